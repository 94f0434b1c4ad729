#include "core/scene/Rounding.h"
#include "core/text/Quantities.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

/// It goes by the balls' starting places, so that it does not jump about during a run.
bool startsUnderBall(const Stage& stage, Vec2 start)
{
    const QRectF key = QRectF(toPoint(start), toPoint(start)).marginsAdded(QMarginsF(0, 8, 210, 8) * stage.look.unit);
    return std::ranges::any_of(stage.scene().balls, [&](const Ball& ball) {
        const Vec2 centre = stage.camera.toPixels(ball.position);
        return length(clamped(centre, key) - centre) < ball.radius * stage.camera.scale();
    });
}

} // namespace

void paintScale(QPainter& painter, Stage& stage)
{
    if (!stage.showsScale) {
        return;
    }
    const QRectF floor = stage.camera.outline(stage.scene().arena) & stage.camera.picture();
    const Look& look = stage.look;
    const QRectF room = floor.isEmpty() ? stage.camera.picture() : floor;
    Vec2 start = toVec(room.bottomLeft()) + Vec2{14, -10} * look.unit;
    start.x += floor.left() <= stage.camera.picture().left() ? 40 * look.unit : 0;
    start.y -= floor.bottom() >= stage.camera.picture().bottom() ? 16 * look.unit : 0;
    const Vec2 upper{start.x, room.top() + 12 * look.unit};
    start = !stage.isCrowd() && startsUnderBall(stage, start) && !startsUnderBall(stage, upper) ? upper : start;

    const auto caption = [&](double pixels, const QString& text) {
        const MathBox box = MathBox::plain(text, look.scaledFont(0.88));
        const QRectF taken(start.x - 5 * look.unit, start.y - 8 * look.unit, pixels + box.width() + 20 * look.unit,
                           16 * look.unit);
        if (stage.isCrowd()) {
            painter.fillRect(taken, withAlpha(look.paper, 0.9));
        }
        painter.setPen(look.muted);
        box.draw(painter, toPoint(start + Vec2{pixels + 5 * look.unit, 4 * look.unit}));
        stage.labels.reserve(taken);
        return taken.width();
    };

    const double metres = stage.gridStep();
    const Vec2 end = start + Vec2{metres * stage.camera.scale(), 0};
    const Vec2 tick{0, 3 * look.unit};
    const double width = caption(end.x - start.x, withUnit(formatNumber(metres), units::length));
    painter.setPen(look.pen(look.muted, 1.5));
    painter.drawPolyline(QPolygonF{toPoint(start - tick), toPoint(start + tick), toPoint(start), toPoint(end),
                                   toPoint(end + tick), toPoint(end - tick)});

    if (stage.shows(Option::VelocityArrows) && stage.constructedImpacts().empty()) {
        start.x += width;
        const double speed = niceAtLeast(26 * look.unit / stage.velocityArrow({1, 0}).x);
        const Vec2 arrow = stage.velocityArrow({speed, 0});
        caption(arrow.x, withUnit(formatNumber(speed), units::speed));
        drawArrow(painter, start, start + arrow, look.pen(look.muted, 1.5));
    }
}

} // namespace carom
