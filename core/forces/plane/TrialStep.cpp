#include "core/forces/plane/TrialStep.h"

namespace carom {

Vec2 RelativePath::shiftAt(double time) const
{
    const double share = time / duration;
    return startVelocity * time + (bend[0] + (bend[1] + (bend[2] + bend[3] * share) * share) * share) * (share * share);
}

Vec2 RelativePath::velocityAt(double time) const
{
    const double share = time / duration;
    return startVelocity +
           (bend[0] * 2 + (bend[1] * 3 + (bend[2] * 4 + bend[3] * (5 * share)) * share) * share) * (share / duration);
}

Vec2 TrialStep::shiftOf(BallIndex ball, std::optional<BallIndex> other) const
{
    if (!other) {
        return startVelocities[ball] * duration + deviations[ball].shift;
    }
    return (startVelocities[ball] - startVelocities[*other]) * duration +
           (deviations[ball].shift - deviations[*other].shift);
}

RelativePath TrialStep::pathOf(BallIndex ball, std::optional<BallIndex> other) const
{
    RelativePath path{startVelocities[ball], duration, deviations[ball].bend};
    if (other) {
        path.startVelocity -= startVelocities[*other];
        for (std::size_t power = 0; power < path.bend.size(); ++power) {
            path.bend[power] -= deviations[*other].bend[power];
        }
    }
    return path;
}

double TrialStep::rangeOf(BallIndex ball, double time) const
{
    double range = maxNorm(startVelocities[ball]) * time;
    if (deviations[ball].isPushed) {
        for (const Vec2 factor : deviations[ball].bend) {
            range += maxNorm(factor);
        }
    }
    return range;
}

} // namespace carom
