#include "core/scene/Rounding.h"
#include "core/text/Barrier.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

struct ForcePainter : Canvas {
    const ArenaGeometry::Marks& marks = geometry.marks();
    bool hasLabels = scene.ballCount() <= mostBallsWithForces && !context.isThumbnail;

    /// Paints the force that `source` exerts on `target`, along `normal` from the pose's centre.
    void paintForce(const Pose& pose, Vec2 normal, double force, std::optional<BallIndex> target,
                    std::optional<BallIndex> source) const
    {
        const QColor color = target ? inkOf(*target) : style.muted;
        const Vec2 root = pose.centre;
        const Vec2 way = pose.turned(Camera::directionToPixels(normal));
        const Vec2 tip = root + way * (marks.forceArrow * arrows.ofForce(force));
        drawForceArrow(painter, root + way * style.unit, tip, color, style, 5.5 * marks.forceArrow);
        labels.avoidLine(root, tip);
        if (hasLabels) {
            const auto indexOf = [&](std::optional<BallIndex> ball) -> QString {
                return ball ? QString::number(*ball + 1)
                            : "\\text{" + barrierAt(scene, target ? -normal : normal).index + '}';
            };
            const QString index =
                frame.contacts.size() > 1 ? indexOf(source) + u'→' + indexOf(target) : indexOf(target);
            const double value = withoutNoise(geometry.valueOf(normal * force), 1e3 * arrows.typicalForce());
            const double clear = target ? marks.forceTextClearance * geometry.radiusOf(*target) : 0;
            addValue("F_{" + index + '}', readouts.result(Dimension::Force, value, arrows.typicalForce()), color,
                     root + way * std::max(length(tip - root), clear), way, marks.forceText);
        }
    }

    void paintContact(const SoftContact& contact) const
    {
        const Ball& given = scene.balls[contact.ball];
        const double reach = given.radius - contact.compression / (contact.other ? 2 : 1);
        Pose root = geometry.poseOf(contact.ball);
        root.centre += root.turned(Camera::directionToPixels(contact.normal)) * (reach * camera.scale());
        root.centre = geometry.forceRootAt(given, root);
        if (contact.force > 0 && camera.sees(root.centre)) {
            paintForce(root, -contact.normal, contact.force, contact.ball, contact.other);
            paintForce(root, contact.normal, contact.force, contact.other, contact.ball);
        }
    }

    /// A push ends at the cart's back, like a hand.
    void paintPush(BallIndex ball, double force) const
    {
        bool isHidden = false;
        for (std::size_t place = 0; place < scene.pushes.size(); ++place) {
            isHidden = isHidden || (scene.pushes[place].ball == ball && readouts.hidden().hides(u"push", place));
        }
        const Pose pose = geometry.poseOf(ball);
        const Vec2 way = pose.along * std::copysign(1.0, force);
        const Vec2 tip = pose.centre - way * geometry.radiusOf(ball);
        const Vec2 root =
            tip - way * (isHidden ? 40 * style.unit : std::max(arrows.ofForce(std::abs(force)), 14 * style.unit));
        if (force == 0 || !camera.sees(tip)) {
            return;
        }
        drawForceArrow(painter, root, tip, inkOf(ball), style, 5.5 * marks.forceArrow);
        labels.avoidLine(root, tip);
        if (hasLabels) {
            addValue("F", readouts.given(Dimension::Force, force, isHidden), inkOf(ball),
                     (root + tip) / 2 + pose.up() * (8 * style.unit), pose.up() - way * 0.5, marks.forceText);
        }
    }
};

} // namespace

void paintForces(const Canvas& canvas)
{
    const ForcePainter forces{canvas};
    for (BallIndex ball = 0; ball < canvas.frame.pushes.size(); ++ball) {
        forces.paintPush(ball, canvas.frame.pushes[ball]);
    }
    for (const SoftContact& contact : canvas.frame.contacts) {
        forces.paintContact(contact);
    }
}

} // namespace carom
