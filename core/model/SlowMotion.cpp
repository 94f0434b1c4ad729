#include "core/model/SlowMotion.h"

#include "core/scene/Stiffness.h"

namespace carom {

double slowdownFor(const Scene& scene, const Scales& scales, const Frame& frame)
{
    constexpr std::size_t mostBalls = 6;
    constexpr double shortestSeen = 0.1;    // Time units.
    constexpr double gentlest = 0.02;       // Of the scene's speed; dented balls nudge each other many times.
    constexpr double finestOnClock = 1e-10; // Of the time, which has only so many digits.

    double slowdown = 1;
    if (scene.balls.size() > mostBalls) {
        return slowdown;
    }
    for (const SoftContact& contact : frame.contacts) {
        const HeadOnHit hit = hitAt(scene, contact);
        const double duration = hit.contactTime(scene.stiffness);
        const Vec2 relative =
            frame.balls[contact.ball].velocity - (contact.other ? frame.balls[*contact.other].velocity : Vec2{});
        const double speed =
            std::hypot(dot(relative, contact.normal), contact.peakForce / std::sqrt(scene.stiffness * hit.reducedMass));
        if (duration < shortestSeen * scales.timeUnit && duration > finestOnClock * frame.time &&
            speed > gentlest * scales.speed) {
            slowdown = std::max(slowdown, scales.timeUnit / duration);
        }
    }
    return slowdown;
}

} // namespace carom
