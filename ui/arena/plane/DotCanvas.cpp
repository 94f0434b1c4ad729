#include "ui/arena/plane/DotCanvas.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace carom {

namespace {

/// A dot that reaches no further than so many pixels is one pixel.
constexpr double singlePixelReach = 1.25;

/// Pixels that are blended together, in loops that the compiler turns into vector instructions.
constexpr int stripLength = 4;
using Strip = std::array<std::uint32_t, stripLength>;

/// `covers` are in 256ths.
inline void blendStrip(std::uint32_t* pixels, std::uint32_t color, const Strip& covers)
{
    // Two channels are mixed at a time.
    constexpr std::uint32_t lanes = 0x00ff00ff;
    for (int k = 0; k < stripLength; ++k) {
        const auto mix = [cover = covers[k]](std::uint32_t ours, std::uint32_t theirs) {
            return ((ours & lanes) * cover + (theirs & lanes) * (256 - cover)) & ~lanes;
        };
        pixels[k] = mix(color, pixels[k]) >> 8U | mix(color >> 8U, pixels[k] >> 8U);
    }
}

} // namespace

void DotCanvas::begin(const QRectF& area, const QPainter& painter)
{
    m_area = area.toAlignedRect();
    m_sharpness = std::clamp(painter.deviceTransform().m11(), 1.0, 4.0);
    m_size = m_area.size() * m_sharpness;
    // A strip may reach beyond the right edge.
    if (const QSize padded = m_size + QSize(stripLength, 0); m_image.size() != padded) {
        m_image = QImage(padded, QImage::Format_ARGB32_Premultiplied);
    }
    m_image.fill(Qt::transparent);
    m_pixels = reinterpret_cast<std::uint32_t*>(m_image.bits());
}

void DotCanvas::add(Vec2 centre, double radius, Rgb color)
{
    centre = (centre - Vec2{static_cast<double>(m_area.left()), static_cast<double>(m_area.top())}) * m_sharpness -
             Vec2{0.5, 0.5};
    const double reach = radius * m_sharpness + 0.5;
    const int width = m_size.width();
    const std::ptrdiff_t stride = width + stripLength;
    const int height = m_size.height();
    if (!m_pixels || width == 0 || centre.x <= -reach || centre.y <= -reach || centre.x >= width + reach ||
        centre.y >= height + reach) {
        return;
    }
    if (reach < singlePixelReach) {
        const int row = std::clamp(static_cast<int>(centre.y + 1), 0, height - 1);
        m_pixels[row * stride + std::clamp(static_cast<int>(centre.x + 1), 0, width - 1)] = color | 0xff000000U;
        return;
    }
    // Equal dots get boxes of one size wherever they are, so that the processor can predict the loops.
    const int side = static_cast<int>(2 * reach) + 1;
    const int left = std::max(0, static_cast<int>(centre.x - reach + 1));
    const int top = std::max(0, static_cast<int>(centre.y - reach + 1));
    // Near the rim, the depth inside it is close to this times the difference of the squares.
    const auto perSquare = static_cast<float>(256 / (2 * reach - 1));
    for (int x = left; x < std::min(left + side, width); x += stripLength) {
        std::array<float, stripLength> rooms{};
        for (int k = 0; k < stripLength; ++k) {
            const float across = static_cast<float>(x - centre.x) + static_cast<float>(k);
            rooms[k] = (static_cast<float>(reach * reach) - across * across) * perSquare;
        }
        for (int y = top; y < std::min(top + side, height); ++y) {
            const float taken = static_cast<float>((y - centre.y) * (y - centre.y)) * perSquare;
            Strip covers{};
            for (int k = 0; k < stripLength; ++k) {
                covers[k] = std::clamp(static_cast<int>(rooms[k] - taken), 0, 256);
            }
            blendStrip(m_pixels + y * stride + x, color | 0xff000000U, covers);
        }
    }
}

void DotCanvas::drawTo(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(m_area, m_image, QRect({}, m_size));
    painter.restore();
}

} // namespace carom
