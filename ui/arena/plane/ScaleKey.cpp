#include "ui/arena/layers/Grid.h"
#include "ui/arena/plane/PlaneLayers.h"

namespace carom {

namespace {

struct ScaleKeyPainter : Canvas {
    /// The key goes by the balls' starting places, so that it does not jump about during a run.
    bool startsUnderBall(Vec2 start) const
    {
        const QRectF key = QRectF(toPoint(start), toPoint(start)).marginsAdded(QMarginsF(0, 8, 210, 8) * style.unit);
        return std::ranges::any_of(scene.balls, [&](const Ball& ball) {
            const Vec2 centre = camera.toPixels(ball.position);
            return length(clamped(centre, key) - centre) < ball.radius * camera.scale();
        });
    }

    void paint() const
    {
        // The grid's numbers and the labelled arrows of a few balls are their own key.
        if (context.isThumbnail || (readouts.shows(Option::Grid) && scene.ballCount() <= mostBallsWithSpeeds)) {
            return;
        }
        const QRectF floor = geometry.floor();
        const QRectF room = floor.isEmpty() ? camera.picture() : floor;
        Vec2 start = toVec(room.bottomLeft()) + Vec2{14, -10} * style.unit;
        start.x += floor.left() <= camera.picture().left() ? 40 * style.unit : 0;
        start.y -= floor.bottom() >= camera.picture().bottom() ? 16 * style.unit : 0;
        const Vec2 upper{start.x, room.top() + 12 * style.unit};
        start = !context.isCrowd() && startsUnderBall(start) && !startsUnderBall(upper) ? upper : start;

        const auto caption = [&](double pixels, const QString& text) {
            const MathBox box = MathBox::plain(text, style.scaledFont(0.88));
            const QRectF taken(start.x - 5 * style.unit, start.y - 8 * style.unit,
                               pixels + box.width() + 20 * style.unit, 16 * style.unit);
            if (context.isCrowd()) {
                painter.fillRect(taken, withAlpha(style.paper, 0.9));
            }
            painter.setPen(style.muted);
            box.draw(painter, toPoint(start + Vec2{pixels + 5 * style.unit, 4 * style.unit}));
            labels.reserve(taken);
            return taken.width();
        };

        const double metres = context.gridStep();
        const Vec2 end = start + Vec2{metres * camera.scale(), 0};
        const Vec2 tick{0, 3 * style.unit};
        const double width = caption(end.x - start.x, rulerNumber(rulerUnit(*this), metres));
        painter.setPen(style.pen(style.muted, 1.5));
        painter.drawPolyline(toPolygon({start - tick, start + tick, start, end, end + tick, end - tick}));

        if (readouts.shows(Option::VelocityArrows) && !context.isConstructing()) {
            start.x += width;
            const double speed = readouts.roundAtLeast(Dimension::Speed, 26 * style.unit / arrows.pixelsPerSpeed());
            const Vec2 arrow = arrows.ofVelocity({speed, 0});
            caption(arrow.x, readingIn(scene, Dimension::Speed, speed));
            drawArrow(painter, start, start + arrow, style.pen(style.muted, 1.5));
        }
    }
};

} // namespace

void paintScaleKey(const Canvas& canvas)
{
    ScaleKeyPainter{canvas}.paint();
}

} // namespace carom
