#include "core/text/working/Mover.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Rounding.h"

namespace carom {

Mover::Mover(Working& working, const Scene& scene, const Impact& impact, BallIndex ball)
{
    const Impact::Participant& own = participantOf(impact, ball);
    const bool mayBeCoupled = scene.track && impact.contacts.size() == 1 && own.after != own.before;
    QStringList numbers;
    double total = 0;
    for (const Impact::Participant& other : impact.participants) {
        if (other.ball == ball || (mayBeCoupled && other.before == own.before && other.after == own.after)) {
            numbers << QString::number(other.ball + 1);
            total += scene.balls[other.ball].mass;
        }
    }
    number = numbers.join('+');
    using enum Working::Origin;
    mass = working.scalar(symbol("m"), numbers.size() > 1 ? roundedToDigits(total, 15) : total, Dimension::Mass, Typed);

    const Vec2 start = scene.balls[ball].velocity;
    const double speed = maxNorm(own.before);
    const auto component = [&](const QString& axis, double Vec2::* part) {
        const bool isTyped = own.before.*part == start.*part;
        return working.scalar(symbol("v", axis), own.before.*part, Dimension::Speed, isTyped ? Typed : Measured,
                              isTyped ? 0 : speed);
    };
    x = component(scene.track ? "" : "x", &Vec2::x);
    y = component("y", &Vec2::y);
    velocity =
        working.vector(symbol("\\vec{v}"), own.before, Dimension::Speed, own.before == start ? Typed : Measured, speed);
}

} // namespace carom
