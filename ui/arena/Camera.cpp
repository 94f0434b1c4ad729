#include "ui/arena/Camera.h"

#include "core/scene/Limits.h"

namespace carom {

QRectF Camera::outline(const Arena& arena) const
{
    const QRectF bounds = m_picture.adjusted(-100, -100, 100, 100);
    return {toPoint(clamped(toPixels({0, arena.height}), bounds)),
            toPoint(clamped(toPixels({arena.width, 0}), bounds))};
}

void Camera::aimAt(const Region& wanted, bool afresh)
{
    constexpr double mostSlack = 3;
    if (afresh || isLevel() != (wanted.size().y == 0) ||
        maxNorm(m_region.size()) > mostSlack * maxNorm(wanted.size())) {
        m_region = wanted;
    } else if (!visible().contains(wanted)) {
        m_region.include(wanted.least);
        m_region.include(wanted.most);
    }
}

void Camera::frame(const QRectF& picture, const QRectF& room)
{
    m_picture = picture;
    m_pixelCentre = toVec(room.center());
    m_fittingScale = std::max(room.width(), 1.0) / m_region.size().x;
    if (!isLevel()) {
        m_fittingScale = std::min(m_fittingScale, std::max(room.height(), 1.0) / m_region.size().y);
    }
    if (m_movedByUser) {
        zoom(1, m_pixelCentre);
        m_centre.y = isLevel() ? m_region.centre().y : m_centre.y;
    } else {
        m_centre = m_region.centre();
        m_scale = m_fittingScale;
    }
}

void Camera::zoom(double factor, Vec2 aroundPixel)
{
    constexpr double farthest = 0.01;
    const Vec2 fixed = toMetres(aroundPixel);
    m_scale = std::clamp(m_scale * factor, farthest * m_fittingScale, limits::maxSizeRatio / 10 * m_fittingScale);
    m_centre += fixed - toMetres(aroundPixel);
    m_movedByUser = true;
}

void Camera::pan(Vec2 pixels)
{
    m_centre -= directionToPixels(pixels) / m_scale;
    m_movedByUser = true;
}

} // namespace carom
