#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

/// It goes by the balls' starting places, so that it does not jump about during a run.
bool startsUnderBall(const ArenaContext& context, Vec2 start)
{
    const QRectF key =
        QRectF(toPoint(start), toPoint(start)).marginsAdded(QMarginsF(0, 8, 210, 8) * context.style.unit);
    return std::ranges::any_of(context.scene().balls, [&](const Ball& ball) {
        const Vec2 centre = context.camera.toPixels(ball.position);
        return length(clamped(centre, key) - centre) < ball.radius * context.camera.scale();
    });
}

} // namespace

void paintScale(QPainter& painter, ArenaContext& context)
{
    // The grid's numbers and the labelled arrows of a few balls are their own key.
    if (context.isThumbnail || (context.shows(Option::Grid) && context.scene().ballCount() <= mostBallsWithSpeeds)) {
        return;
    }
    const QRectF floor = context.floor();
    const PaintStyle& style = context.style;
    const QRectF room = floor.isEmpty() ? context.camera.picture() : floor;
    Vec2 start = toVec(room.bottomLeft()) + Vec2{14, -10} * style.unit;
    start.x += floor.left() <= context.camera.picture().left() ? 40 * style.unit : 0;
    start.y -= floor.bottom() >= context.camera.picture().bottom() ? 16 * style.unit : 0;
    const Vec2 upper{start.x, room.top() + 12 * style.unit};
    start = !context.isCrowd() && startsUnderBall(context, start) && !startsUnderBall(context, upper) ? upper : start;

    const auto caption = [&](double pixels, const QString& text) {
        const MathBox box = MathBox::plain(text, style.scaledFont(0.88));
        const QRectF taken(start.x - 5 * style.unit, start.y - 8 * style.unit, pixels + box.width() + 20 * style.unit,
                           16 * style.unit);
        if (context.isCrowd()) {
            painter.fillRect(taken, withAlpha(style.paper, 0.9));
        }
        painter.setPen(style.muted);
        box.draw(painter, toPoint(start + Vec2{pixels + 5 * style.unit, 4 * style.unit}));
        context.labels.reserve(taken);
        return taken.width();
    };

    const double metres = context.gridStep();
    const Vec2 end = start + Vec2{metres * context.camera.scale(), 0};
    const Vec2 tick{0, 3 * style.unit};
    const double width = caption(end.x - start.x, withUnit(formatNumber(metres), units::length));
    painter.setPen(style.pen(style.muted, 1.5));
    painter.drawPolyline(QPolygonF{toPoint(start - tick), toPoint(start + tick), toPoint(start), toPoint(end),
                                   toPoint(end + tick), toPoint(end - tick)});

    if (context.shows(Option::VelocityArrows) && context.constructedImpacts().empty()) {
        start.x += width;
        const double speed = niceAtLeast(26 * style.unit / context.velocityArrow({1, 0}).x);
        const Vec2 arrow = context.velocityArrow({speed, 0});
        caption(arrow.x, withUnit(formatNumber(speed), units::speed));
        drawArrow(painter, start, start + arrow, style.pen(style.muted, 1.5));
    }
}

} // namespace carom
