#include "core/text/Formatting.h"
#include "ui/arena/Layers.h"
#include "ui/drawing/Shapes.h"

#include <QCoreApplication>
#include <QPainter>

namespace carom {

namespace {

QString indexOf(std::optional<BallIndex> ball)
{
    return ball ? QString::number(*ball + 1) : "\\text{" + QCoreApplication::translate("Arena", "wall") + '}';
}

/// The force that `source` exerts on `target`, along `normal` from `root`.
void paintForce(QPainter& painter, ArenaContext& context, Vec2 root, Vec2 normal, double force,
                std::optional<BallIndex> target, std::optional<BallIndex> source)
{

    const Scene& scene = context.scene();
    const double size =
        scene.track ? context.track.unit / context.style.unit : (scene.ballCount() > mostBallsWithForces ? 0.5 : 1);
    const QColor color = target ? context.style.legible(scene.balls[*target].color) : context.style.muted;
    const Vec2 way = Camera::directionToPixels(normal);
    const Vec2 tip = root + way * (size * context.forceArrow(force));
    drawForceArrow(painter, root + way * context.style.unit, tip, color, context.style, 5.5 * size);
    context.labels.avoidLine(root, tip);
    if (scene.ballCount() <= mostBallsWithForces && !context.isThumbnail) {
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

} // namespace

void paintForces(QPainter& painter, ArenaContext& context)
{
    for (const SoftContact& contact : context.frame().contacts) {
        const double reach = context.scene().balls[contact.ball].radius - contact.compression / (contact.other ? 2 : 1);
        Vec2 root = context.camera.toPixels(context.frame().balls[contact.ball].position + contact.normal * reach);
        root.y = context.scene().track ? context.track.forceLevel() : root.y;
        if (contact.force > 0 && context.isNear(root, 0)) {
            paintForce(painter, context, root, -contact.normal, contact.force, contact.ball, contact.other);
            paintForce(painter, context, root, contact.normal, contact.force, contact.other, contact.ball);
        }
    }
}

} // namespace carom
