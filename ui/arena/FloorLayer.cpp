#include "core/scene/Rounding.h"
#include "core/text/Formatting.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

/// Calls `visit` with each multiple of `step` in a range, and whether it is one that gets a number.
template <typename Visit>
void forGridLines(double from, double to, double step, int numberEvery, Visit visit)
{
    const double first = std::ceil(from / step - 1e-3);
    const double count = std::min(std::floor(to / step + 1e-3) - first, 500.0);
    for (int line = 0; line <= count; ++line) {
        visit((first + line) * step, std::fmod(first + line, numberEvery) == 0);
    }
}

void paintGrid(QPainter& painter, ArenaContext& context, const QRectF& floor)
{
    const PaintStyle& style = context.style;
    const Camera& camera = context.camera;
    const Vec2 least = camera.toMetres(toVec(floor.bottomLeft()));
    const Vec2 most = camera.toMetres(toVec(floor.topRight()));
    const double step = context.gridStep();
    const auto text = [](double value) { return formatNumber(value, 10); };
    painter.setFont(style.scaledFont(0.88));
    const QFontMetricsF metrics = painter.fontMetrics();
    const double widest = metrics.horizontalAdvance(text(roundedToStep(most.x, step) + step) + "000");
    const bool halves = step / powerOfTenAtMost(step) > 4;
    const int every =
        widest > 2 * step * camera.scale() ? (halves ? 4 : 5) : (halves || widest > step * camera.scale() ? 2 : 1);

    const auto drawLine = [&](QPointF from, QPointF to, bool numbered) {
        const int width = qRound(style.unit);
        const QPoint corner =
            (QPointF(std::min(from.x(), to.x()), std::min(from.y(), to.y())) - QPointF(width, width) / 2).toPoint();
        painter.fillRect(QRect(corner, QSize(qRound(std::abs(to.x() - from.x())) + width,
                                             qRound(std::abs(to.y() - from.y())) + width)),
                         numbered ? style.faint : blend(style.faint, style.paper, 0.5));
    };
    // The numbers stand outside the arena, or at the edge of the picture when the arena reaches beyond it.
    const auto drawNumber = [&](double value, Vec2 anchor, Vec2 side) {
        QRectF rect(0, 0, metrics.horizontalAdvance(text(value)), metrics.ascent());
        const QMarginsF half(rect.width() / 2 + 2, rect.height() / 2 + 2, rect.width() / 2 + 2, rect.height() / 2 + 2);
        const Vec2 offset{side.x * (half.left() + 6 * style.unit), side.y * (half.top() + 5 * style.unit)};
        rect.moveCenter(toPoint(clamped(anchor + offset, camera.picture().marginsRemoved(half))));
        painter.setPen(style.muted);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text(value));
        context.labels.reserve(rect);
    };
    forGridLines(least.x, most.x, step, every, [&](double x, bool numbered) {
        const double pixel = camera.toPixels({x, 0}).x;
        drawLine({pixel, floor.top()}, {pixel, floor.bottom()}, numbered);
        if (numbered) {
            drawNumber(x, {pixel, floor.bottom()}, {0, 1});
        }
    });
    if (!context.scene().track) {
        forGridLines(least.y, most.y, step, every, [&](double y, bool numbered) {
            const double pixel = camera.toPixels({0, y}).y;
            drawLine({floor.left(), pixel}, {floor.right(), pixel}, numbered);
            if (numbered) {
                drawNumber(y, {floor.left(), pixel}, {-1, 0});
            }
        });
    }
}

void paintBoundary(QPainter& painter, const ArenaContext& context, const QRectF& outline)
{
    const PaintStyle& style = context.style;
    painter.setBrush(Qt::NoBrush);
    switch (context.scene().arena.boundary) {
    case Boundary::Walls: {
        const double half = 2 * style.unit;
        painter.setPen(QPen(blend(style.ink, style.paper, 0.2), 2 * half, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(outline.adjusted(-half, -half, half, half));
        break;
    }
    case Boundary::Wrap:
        painter.setPen(style.pen(style.muted, 2, Qt::DashLine));
        painter.drawRect(outline);
        break;
    case Boundary::Open:
        painter.setPen(style.pen(style.faint, 1));
        painter.drawRect(outline);
        break;
    }
}

void paintTrack(QPainter& painter, const ArenaContext& context, const QRectF& floor)
{
    const double y = context.camera.toPixels(context.scene().arena.centre()).y;
    if (y >= floor.top() && y <= floor.bottom()) {
        painter.setPen(QPen(context.style.faint, 8 * context.style.unit, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(floor.left(), y), QPointF(floor.right(), y));
    }
}

} // namespace

void paintFloor(QPainter& painter, ArenaContext& context)
{
    const QRectF outline = context.camera.outline(context.scene().arena);
    const QRectF floor = outline & context.camera.picture();
    painter.fillRect(context.camera.picture().toAlignedRect(), context.style.surround);
    painter.fillRect(floor.toRect(), context.style.paper);
    if (context.shows(Option::Grid) && !floor.isEmpty()) {
        paintGrid(painter, context, floor);
    }
    if (context.scene().track) {
        paintTrack(painter, context, floor);
    }
    paintBoundary(painter, context, outline);
    if (!context.isCrowd()) {
        paintScale(painter, context);
    }
}

} // namespace carom
