#include "ui/arena/Grid.h"
#include "ui/arena/Layers.h"

#include <QPainter>

namespace carom {

namespace {

constexpr double railThickness = 6;

void paintRuler(QPainter& painter, ArenaContext& context)
{
    const TrackLayout& track = context.track;
    const double under = track.rail + railThickness * track.unit;
    painter.setFont(context.style.scaledFont(std::min(0.88 * track.unit / context.style.unit, 1.05)));
    for (const GridLine& line : gridLines(context, &Vec2::x, painter.font())) {
        if (context.shows(Option::Grid)) {
            drawGridLine(painter, context, {line.pixel, {}}, {line.pixel, 0, 0, track.rail});
        }
        const double tick = (line.number.isEmpty() ? 3 : 5) * track.unit;
        painter.fillRect(QRectF(line.pixel - context.style.unit / 2, under, context.style.unit, tick).toRect(),
                         context.style.muted);
        drawGridNumber(painter, context, line, {line.pixel, under + 3 * track.unit}, {0, 1});
    }
}

void markPositiveDirection(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    const MathBox text = MathBox::plain(QCoreApplication::translate("Arena", "positive direction"), style.font);
    const Vec2 tip = toVec(context.camera.picture().topRight()) + Vec2{-10, 13} * style.unit;
    const Vec2 tail = tip - Vec2{26 * style.unit, 0};
    const Vec2 origin = tail + Vec2{-text.width() - 6 * style.unit, 4.5 * style.unit};
    const QRectF place(QPointF(origin.x, 0), toPoint(tip + Vec2{0, 9 * style.unit}));
    if (std::ranges::any_of(context.track.flags, [&](const TrackLayout::Flag& flag) {
            return flag.labelPlace && flag.labelPlace->intersects(place);
        })) {
        return; // For the moment in which a cart's label passes by.
    }
    drawArrow(painter, tail, tip, style.pen(style.muted, 1.4), ArrowHead::Open);
    text.draw(painter, toPoint(origin));
    context.labels.reserve(place);
}

/// An end stop, or the line across which carts wrap around.
void paintEnds(QPainter& painter, const ArenaContext& context)
{
    const PaintStyle& style = context.style;
    const TrackLayout& track = context.track;
    const QRectF outline = context.camera.outline(context.scene().arena);
    const double top = track.rail - 52 * track.unit;
    for (const auto& [x, outward] : {std::pair(outline.left(), -1.0), std::pair(outline.right(), 1.0)}) {
        if (context.scene().arena.boundary == Boundary::Walls) {
            const QRectF stop(QPointF(x, top),
                              QPointF(x + outward * 9 * track.unit, track.rail + railThickness * track.unit));
            painter.fillRect(stop.normalized(), blend(style.ink, style.paper, 0.2));
        } else if (context.scene().arena.boundary == Boundary::Wrap) {
            painter.setPen(style.pen(style.muted, 2, Qt::DashLine));
            painter.drawLine(QPointF(x, top), QPointF(x, track.rail));
        }
    }
}

} // namespace

void paintRail(QPainter& painter, ArenaContext& context)
{
    const QRectF floor = context.floor();
    if (!context.isThumbnail && !floor.isEmpty()) {
        paintRuler(painter, context);
        markPositiveDirection(painter, context);
    }
    painter.fillRect(
        QRectF(floor.left(), context.track.rail, floor.width(), railThickness * context.track.unit).toRect(),
        blend(context.style.muted, context.style.paper, 0.3));
    paintEnds(painter, context);
}

} // namespace carom
