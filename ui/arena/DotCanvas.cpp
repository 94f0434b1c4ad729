#include "ui/arena/DotCanvas.h"

#include <QPainter>

#include <algorithm>

namespace carom {

namespace {

/// Pixels; a dot that reaches no further is one pixel.
constexpr double singlePixelReach = 1.25;

} // namespace

void DotCanvas::begin(const QRectF& area, const QPainter& painter)
{
    m_area = area.toAlignedRect();
    m_sharpness = std::clamp(painter.deviceTransform().m11(), 1.0, 4.0);
    if (m_image.size() != m_area.size() * m_sharpness) {
        m_image = QImage(m_area.size() * m_sharpness, QImage::Format_ARGB32_Premultiplied);
    }
    m_image.fill(Qt::transparent);
    m_pixels = reinterpret_cast<std::uint32_t*>(m_image.bits());
    m_size = m_image.size();
}

void DotCanvas::add(Vec2 centre, double radius, Rgb color)
{
    centre = (centre - Vec2{static_cast<double>(m_area.left()), static_cast<double>(m_area.top())}) * m_sharpness -
             Vec2{0.5, 0.5};
    const double reach = radius * m_sharpness + 0.5;
    const int width = m_size.width();
    const int height = m_size.height();
    if (!m_pixels || centre.x <= -reach || centre.y <= -reach || centre.x >= width + reach ||
        centre.y >= height + reach) {
        return;
    }
    if (reach < singlePixelReach) {
        const int row = std::clamp(static_cast<int>(centre.y + 1), 0, height - 1);
        m_pixels[static_cast<std::ptrdiff_t>(row) * width + std::clamp(static_cast<int>(centre.x + 1), 0, width - 1)] =
            color | 0xff000000U;
        return;
    }
    const int left = std::max(0, static_cast<int>(centre.x - reach + 1));
    const int right = std::min(width - 1, static_cast<int>(centre.x + reach));
    const int bottom = std::min(height - 1, static_cast<int>(centre.y + reach));
    // Near the rim, the depth inside it is close to this times the difference of the squares.
    const auto perSquare = static_cast<float>(256 / (2 * reach - 1));
    for (int y = std::max(0, static_cast<int>(centre.y - reach + 1)); y <= bottom; ++y) {
        const auto room = static_cast<float>(reach * reach - (y - centre.y) * (y - centre.y));
        std::uint32_t* const line = m_pixels + static_cast<std::ptrdiff_t>(y) * width;
        for (int x = left; x <= right; ++x) {
            const auto across = static_cast<float>(x - centre.x);
            const auto cover =
                static_cast<std::uint32_t>(std::clamp((room - across * across) * perSquare, 0.0F, 256.0F));
            // Two channels at a time.
            constexpr std::uint32_t lanes = 0x00ff00ff;
            const auto mix = [cover](std::uint32_t ours, std::uint32_t theirs) {
                return (((ours & lanes) * cover + (theirs & lanes) * (256 - cover)) >> 8U) & lanes;
            };
            line[x] = mix(color, line[x]) | (mix((color | 0xff000000U) >> 8U, line[x] >> 8U) << 8U);
        }
    }
}

void DotCanvas::drawTo(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(m_area, m_image);
    painter.restore();
}

} // namespace carom
