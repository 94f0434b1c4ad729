#include "core/exact/LonePair.h"

#include "core/exact/clusters/Cluster.h"
#include "core/scene/Geometry.h"

namespace carom {

double findLoneBounce(PairBounce& bounce, const Body& first, const Body& second, Instant now)
{
    bounce.positions = {first.positionAt(now), second.positionAt(now)};
    bounce.before = {first.velocity, second.velocity};
    bounce.after = {first.velocity, second.velocity};
    const Vec2 offset = (bounce.positions[1] - bounce.positions[0]) + Vec2{};
    const Link link{0, 1, unit(offset)};
    const double closing = link.closingSpeed(bounce.before);
    bounce.normal = link.normal;
    bounce.impulse = link.impulseFor((1 + bounce.restitution) * closing, bounce.inverseMasses);
    link.push(bounce.impulse, bounce.inverseMasses, bounce.after);
    return closing;
}

bool bounceLonePair(PairBounce& bounce, const Body& first, const Body& second, Instant now)
{
    const double closing = findLoneBounce(bounce, first, second, now);
    const Vec2 offset = bounce.positions[1] - bounce.positions[0];
    const Link link{0, 1, bounce.normal};

    const double noise = 2 * tolerance::velocityNoise * std::max(maxNorm(first.velocity), maxNorm(second.velocity));
    const auto least = [](Vec2 velocity) { return std::min(std::abs(velocity.x), std::abs(velocity.y)); };
    return areTouching(offset, first.radius + second.radius, bounce.positions[0], bounce.positions[1]) &&
           !first.endsRattlingFlight(now, closing) && !second.endsRattlingFlight(now, closing) &&
           std::min({closing, least(bounce.after[0]), least(bounce.after[1])}) > noise &&
           link.closingSpeed(bounce.after) <= 0;
}

} // namespace carom
