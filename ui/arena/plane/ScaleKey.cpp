#include "ui/arena/layers/Grid.h"
#include "ui/arena/plane/PlaneLayers.h"

namespace carom {

void paintScaleKey(const Canvas& canvas)
{
    // The grid's numbers are their own key. So are labelled arrows, and on the screen a tap on any ball labels it.
    const bool hasRuler = canvas.readouts.shows(Option::Grid) && !canvas.context.isCrowd();
    if (canvas.context.isThumbnail ||
        (hasRuler && (canvas.context.showsTools || canvas.scene.ballCount() <= mostBallsWithSpeeds))) {
        return;
    }
    const PaintStyle& style = canvas.style;
    const Camera& camera = canvas.camera;
    const QRectF floor = canvas.geometry.floor();
    const QRectF room = floor.isEmpty() ? camera.picture() : floor;
    Vec2 start = toVec(room.bottomLeft()) + (hasRuler ? Vec2{54, -28} : Vec2{14, -12}) * style.unit;
    // The key goes by the balls' starting places, so that it does not jump about during a run.
    const auto startsUnderBall = [&](Vec2 left) {
        const QRectF key = QRectF(toPoint(left), toPoint(left)).marginsAdded(QMarginsF(0, 8, 210, 8) * style.unit);
        return std::ranges::any_of(canvas.lab.startScene()->balls, [&](const Ball& ball) {
            const Vec2 centre = camera.toPixels(ball.position);
            return length(clamped(centre, key) - centre) < ball.radius * camera.scale();
        });
    };
    const Vec2 upper{start.x, room.top() + 12 * style.unit};
    start = !canvas.context.isCrowd() && startsUnderBall(start) && !startsUnderBall(upper) ? upper : start;

    const auto caption = [&](double pixels, const QString& text) {
        const MathBox box = MathBox::plain(text, style.scaledFont(0.88));
        const QRectF taken(start.x - 5 * style.unit, start.y - 8 * style.unit, pixels + box.width() + 20 * style.unit,
                           16 * style.unit);
        if (canvas.context.isCrowd()) {
            canvas.painter.fillRect(taken, withAlpha(style.paper, 0.9));
        }
        canvas.painter.setPen(style.muted);
        box.draw(canvas.painter, toPoint(start + Vec2{pixels + 5 * style.unit, 4 * style.unit}));
        canvas.labels.reserve(taken);
        return taken.width();
    };

    const double metres = canvas.context.gridStep();
    const Vec2 end = start + Vec2{metres * camera.scale(), 0};
    const Vec2 tick{0, 3 * style.unit};
    const double width = caption(end.x - start.x, rulerNumber(rulerUnit(canvas), metres));
    canvas.painter.setPen(style.pen(style.muted, 1.5));
    canvas.painter.drawPolyline(toPolygon({start - tick, start + tick, start, end, end + tick, end - tick}));

    if (canvas.readouts.shows(Option::VelocityArrows) && !canvas.context.isConstructing()) {
        start.x += width;
        const double speed =
            canvas.readouts.roundAtLeast(Dimension::Speed, 26 * style.unit / canvas.arrows.pixelsPerSpeed());
        const Vec2 arrow = canvas.arrows.ofVelocity({speed, 0});
        caption(arrow.x, readingIn(canvas.scene, Dimension::Speed, speed));
        drawArrow(canvas.painter, start, start + arrow, style.pen(style.muted, 1.5));
    }
}

} // namespace carom
