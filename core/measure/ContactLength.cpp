#include "core/measure/ContactLength.h"

#include "core/measure/VelocityChange.h"

#include <algorithm>

namespace carom {
namespace {

/// A point's distance from its flight, over the body's change of velocity.
struct CornerCut {
    double delay = 0; ///< s from the collision, to either side.
    double cut = 0;   ///< s.
    double weight = 0;
};

/// The cut that a bell-shaped force gives, whose standard deviation in time is `spread`. A spring's force and a
/// magnet's give the same at the corner to within a tenth.
double cutOfBell(double delay, double spread)
{
    const double scaled = delay / spread / std::numbers::sqrt2;
    return spread * std::exp(-scaled * scaled) * std::numbers::inv_sqrtpi / std::numbers::sqrt2 -
           delay * std::erfc(scaled) / 2;
}

} // namespace

double contactLengthOf(const MeasuredCollision& collision, const MeasuredMotion& motion,
                       const std::vector<PathScatter>& scatters)
{
    std::vector<CornerCut> cuts;
    double squares = 0;
    double pointNoise = 0;
    double noise = 0;
    for (std::size_t body = 0; body < scatters.size(); ++body) {
        const auto& [before, after] = collision.bodies[body];
        const Vec2 change = velocityChangeOf(collision.bodies[body]);
        const double weight = dot(change, change);
        const auto [times, positions] = partOf(motion.bodies[body], {collision.before.to, collision.after.from});
        for (std::size_t point = 0; point < times.size() && weight > 0; ++point) {
            const double delay = times[point] - collision.time;
            const Vec2 off = positions[point] - (delay < 0 ? before : after).flight.after(delay).position;
            cuts.push_back({std::abs(delay), dot(off, change) / weight, weight});
        }
        squares += weight;
        pointNoise = std::max(pointNoise, maxNorm(scatters[body].noise));
        noise = std::max(
            noise, std::hypot(maxNorm(scatters[body].noise), maxNorm(before.positionError + after.positionError) / 2));
    }
    const double gap = collision.after.from - collision.before.to;
    // A contact must explain the points better than none does, by twice their noise and that of the flights.
    double bestGain = 4 * noise * noise + 1e-12 * squares * gap * gap;
    double best = 0;
    constexpr int tries = 40;
    for (int tried = 0; tried < tries; ++tried) {
        const double spread = gap * std::pow(0.9, tried);
        double gain = 0;
        for (const auto& [delay, cut, weight] : cuts) {
            const double expected = cutOfBell(delay, spread);
            gain += weight * expected * (2 * cut - expected);
        }
        if (gain > bestGain) {
            bestGain = gain;
            best = spread;
        }
    }
    // A spring's force ends 2.3 spreads from its peak. A magnet's tail is skipped too, until it is lost in the noise.
    const double unseen = pointNoise / std::sqrt(4 * squares * static_cast<double>(cuts.size()));
    double spreads = 2.3;
    while (best > 0 && spreads < 3.3 && cutOfBell(spreads * best, best) > unseen) {
        spreads += 0.1;
    }
    return 2 * spreads * best;
}

} // namespace carom
