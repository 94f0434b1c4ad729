#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/Layers.h"
#include "ui/drawing/Shapes.h"

#include <QPainter>

namespace carom {

namespace {

/// The force that `source` exerts on `target`, along `normal` from the pose's centre.
void paintForce(QPainter& painter, ArenaContext& context, const Pose& pose, Vec2 normal, double force,
                std::optional<BallIndex> target, std::optional<BallIndex> source)
{
    const Scene& scene = context.scene();
    const double size =
        scene.track ? context.track.unit / context.style.unit : (scene.ballCount() > mostBallsWithForces ? 0.5 : 1);
    const QColor color = target ? context.style.legible(scene.balls[*target].color) : context.style.muted;
    const Vec2 root = pose.centre;
    const Vec2 way = pose.turned(Camera::directionToPixels(normal));
    const Vec2 tip = root + way * (size * context.forceArrow(force));
    drawForceArrow(painter, root + way * context.style.unit, tip, color, context.style, 5.5 * size);
    context.labels.avoidLine(root, tip);
    if (scene.ballCount() <= mostBallsWithForces && !context.isThumbnail) {
        const auto indexOf = [&](std::optional<BallIndex> ball) -> QString {
            return ball ? QString::number(*ball + 1)
                        : "\\text{" + barrierAt(scene, target ? -normal : normal).index + '}';
        };
        const QString index =
            context.frame().contacts.size() > 1 ? indexOf(source) + u'→' + indexOf(target) : indexOf(target);
        const QString value =
            withUnit(formatReading(scene.track ? force * normal.x : force, 1e3 * context.typicalForce), units::force);
        // In the plane the label stays clear of the ball that the arrow lies on.
        const double clear = scene.track || !target ? 0 : 2 * context.radiusOf(*target);
        context.labels.add({MathBox::formula("F_{" + index + "} = \\text{" + value + '}',
                                             context.style.scaledFont(scene.track ? size : 4.0 / 3, true)),
                            color, clamped(root + way * std::max(length(tip - root), clear), context.camera.picture()),
                            way});
    }
}

bool hidesPushOn(const ArenaContext& context, BallIndex ball)
{
    const std::vector<Push>& pushes = context.scene().pushes;
    for (std::size_t place = 0; place < pushes.size(); ++place) {
        if (pushes[place].ball == ball && context.lab.options().hidden().hides(u"push", place)) {
            return true;
        }
    }
    return false;
}

/// It ends at the cart's back, like a hand.
void paintPush(QPainter& painter, ArenaContext& context, BallIndex ball, double force)
{
    const PaintStyle& style = context.style;
    const Pose pose = context.poseOf(ball);
    const Vec2 way = pose.along * std::copysign(1.0, force);
    const Vec2 tip = pose.centre - way * context.radiusOf(ball);
    const bool isHidden = hidesPushOn(context, ball);
    const Vec2 root =
        tip - way * (isHidden ? 40 * style.unit : std::max(context.forceArrow(std::abs(force)), 14 * style.unit));
    const QColor color = style.legible(context.scene().balls[ball].color);
    if (!context.isNear(tip, 0)) {
        return;
    }
    drawForceArrow(painter, root, tip, color, style, 5.5 * context.track.unit / style.unit);
    context.labels.avoidLine(root, tip);
    if (context.scene().ballCount() <= mostBallsWithForces && !context.isThumbnail) {
        context.labels.add(
            {MathBox::formula("F = \\text{" +
                                  withUnit(isHidden ? QStringLiteral("?") : formatGiven(force), units::force) + '}',
                              style.scaledFont(context.track.unit / style.unit, true)),
             color, (root + tip) / 2 + pose.up() * (8 * style.unit), pose.up() - way * 0.5});
    }
}

} // namespace

void paintForces(QPainter& painter, ArenaContext& context)
{
    for (BallIndex ball = 0; ball < context.frame().pushes.size(); ++ball) {
        if (const double force = context.frame().pushes[ball]; force != 0) {
            paintPush(painter, context, ball, force);
        }
    }
    for (const SoftContact& contact : context.frame().contacts) {
        const double reach = context.scene().balls[contact.ball].radius - contact.compression / (contact.other ? 2 : 1);
        Pose root = context.poseOf(contact.ball);
        root.centre += root.turned(Camera::directionToPixels(contact.normal)) * (reach * context.camera.scale());
        if (!context.isDisc(context.scene().balls[contact.ball])) {
            root.centre = context.track.pixelBeside(root, context.track.forceLevel());
        }
        if (contact.force > 0 && context.isNear(root.centre, 0)) {
            paintForce(painter, context, root, -contact.normal, contact.force, contact.ball, contact.other);
            paintForce(painter, context, root, contact.normal, contact.force, contact.other, contact.ball);
        }
    }
}

} // namespace carom
