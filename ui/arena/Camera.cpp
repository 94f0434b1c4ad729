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
        m_focus = m_region == wanted ? m_focus : Focus();
        m_region = wanted;
    } else if (!visible().contains(wanted)) {
        m_region.include(wanted.least);
        m_region.include(wanted.most);
    }
}

void Camera::frame(const QRectF& picture, const QRectF& room, bool isClosed)
{
    m_picture = picture;
    if (m_holdsStill) {
        return;
    }
    m_isClosed = isClosed;
    m_pixelCentre = toVec(room.center());
    m_roomSize = {std::max(room.width(), 1.0), std::max(room.height(), 1.0)};
    m_fittingScale = m_roomSize.x / m_region.size().x;
    if (!isLevel()) {
        m_fittingScale = std::min(m_fittingScale, m_roomSize.y / m_region.size().y);
    }
    m_scale = m_movedByUser ? allowedScale(m_scale) : m_fittingScale / m_focus.share;
    m_centre = m_movedByUser ? allowedCentre(m_centre, m_scale, m_isClosed) : m_region.centre() + m_focus.offset;
}

void Camera::fit()
{
    m_movedByUser = false;
    m_focus = {};
}

double Camera::allowedScale(double scale) const
{
    // Some floor around a box lets a hand pull its sides outwards.
    const double farthest = m_isClosed ? 0.5 : 0.1;
    return std::clamp(scale, farthest * m_fittingScale, limits::maxSizeRatio / 10 * m_fittingScale);
}

Vec2 Camera::allowedCentre(Vec2 centre, double scale, bool staysInRegion) const
{
    const Vec2 slack = (m_region.size() - (staysInRegion ? m_roomSize / scale : Vec2{})) / 2;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double middle = m_region.centre().*axis;
        const double reach = slack.*axis * scale < 0.5 ? 0 : slack.*axis; // Less than a pixel is rounding.
        centre.*axis = std::clamp(centre.*axis, middle - reach, middle + reach);
    }
    return centre;
}

void Camera::moveByUser(Vec2 centre, double scale)
{
    m_centre = allowedCentre(centre, scale, m_isClosed);
    m_scale = scale;
    m_movedByUser = m_scale != m_fittingScale || m_centre != m_region.centre();
    m_focus = {};
}

void Camera::zoom(double factor, Vec2 aroundPixel)
{
    double scale = allowedScale(m_scale * factor);
    // A box halts at the size at which it fits, so that the wheel finds its way back there.
    const bool passesFit = (m_scale - m_fittingScale) * (scale - m_fittingScale) < 0;
    if ((m_isClosed && passesFit) || std::abs(scale - m_fittingScale) * maxNorm(m_region.size()) < 0.01) {
        scale = m_fittingScale;
    }
    moveByUser(toMetres(aroundPixel) - directionToPixels(aroundPixel - m_pixelCentre) / scale, scale);
}

void Camera::pan(Vec2 pixels)
{
    moveByUser(m_centre - directionToPixels(pixels) / m_scale, m_scale);
}

Camera::Focus Camera::focusOn(const Region& part, double mostScale, bool staysInRegion) const
{
    const double scale =
        allowedScale(std::min({mostScale, m_roomSize.x / part.size().x, m_roomSize.y / part.size().y}));
    if (scale <= m_fittingScale) {
        return {};
    }
    const Vec2 centre = staysInRegion ? allowedCentre(part.centre(), scale, true) : part.centre();
    return {centre - m_region.centre(), m_fittingScale / scale};
}

} // namespace carom
