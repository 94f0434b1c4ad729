#include "ui/arena/layers/Grid.h"

#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"

#include <QFontMetricsF>
#include <QPainter>

namespace carom {

std::vector<GridLine> gridLines(const ArenaContext& context, double Vec2::* axis, const QFont& font)
{
    constexpr double mostLines = 500;
    const Camera& camera = context.camera;
    const Vec2 least = camera.toMetres(toVec(context.floor().bottomLeft()));
    const Vec2 most = camera.toMetres(toVec(context.floor().topRight()));
    const double step = context.gridStep();
    const auto text = [](double value) { return withUnit(formatNumber(value, 10), units::length); };
    const double widest = QFontMetricsF(font).horizontalAdvance(text(roundedToStep(most.x, step) + step) + "00");
    // The numbered lines are a round length apart too, and far enough for their numbers.
    const double apart = niceAtLeast(std::max(1.6 * widest / camera.scale(), step));
    const double every = std::round((std::abs(std::remainder(apart / step, 1)) > 0.1 ? 2 : 1) * apart / step);

    const double first = std::ceil(least.*axis / step - 1e-3);
    const double count = std::min(std::floor(most.*axis / step + 1e-3) - first, mostLines);
    std::vector<GridLine> lines;
    for (int line = 0; line <= count; ++line) {
        const double value = (first + line) * step;
        lines.push_back(
            {camera.toPixels({value, value}).*axis, std::fmod(first + line, every) == 0 ? text(value) : QString()});
    }
    return lines;
}

void drawGridLine(QPainter& painter, const ArenaContext& context, const GridLine& line, const QRectF& extent)
{
    const PaintStyle& style = context.style;
    const int width = qRound(style.unit);
    const QRect pixels((extent.topLeft() - QPointF(width, width) / 2).toPoint(),
                       extent.size().toSize() + QSize(width, width));
    painter.fillRect(pixels, blend(style.faint, style.paper, line.number.isEmpty() ? 0.6 : 0.2));
}

void drawGridNumber(QPainter& painter, ArenaContext& context, const GridLine& line, Vec2 anchor, Vec2 side)
{
    const QFontMetricsF metrics(painter.font());
    QRectF rect(0, 0, metrics.horizontalAdvance(line.number), metrics.ascent());
    const QMarginsF half = QMarginsF(rect.width(), rect.height(), rect.width(), rect.height()) / 2 + 3;
    const Vec2 offset{side.x * (half.left() + 5 * context.style.unit), side.y * (half.top() + 4 * context.style.unit)};
    const Vec2 centre = clamped(anchor + offset, context.camera.picture().marginsRemoved(half));
    rect.moveCenter(toPoint(centre));
    // Pushed along its axis, it would stand at the wrong line.
    if (line.number.isEmpty() || std::abs(cross(centre - anchor, side)) > 6 * context.style.unit ||
        context.labels.isTaken(rect + QMarginsF(6, 2, 6, 2) * context.style.unit)) {
        return;
    }
    painter.setPen(context.style.muted);
    painter.drawText(toPoint(centre + Vec2{-rect.width(), metrics.capHeight()} / 2), line.number);
    context.labels.reserve(rect);
}

} // namespace carom
