#include "core/measure/SimulatedRecording.h"

#include "core/scene/Random.h"
#include "core/scene/Rounding.h"

#include <algorithm>

namespace carom {
namespace {

struct SimulatedHit {
    std::array<double, 2> masses;     ///< kg.
    std::array<double, 2> velocities; ///< m/s just before.
    double restitution;
    double time; ///< s.
};

/// m from the place of the hit, `delay` s after it. A cart stays where friction stops it.
double wayAfter(double velocity, double delay)
{
    constexpr double slowing = 0.02; // m/s².
    const double moving = std::min(delay, std::abs(velocity) / slowing);
    return velocity == 0 ? 0 : velocity * moving - std::copysign(slowing, velocity) * moving * moving / 2;
}

RecordedRun recordedRunOf(const SimulatedHit& hit, Random& random)
{
    constexpr int rate = 50;                // Hz.
    constexpr std::array places{0.8, 0.96}; // m, of the carts' middles as they touch.
    const auto& [masses, velocities, restitution, time] = hit;
    const double centre = (masses[0] * velocities[0] + masses[1] * velocities[1]) / (masses[0] + masses[1]);
    RecordedValues values(3);
    for (int row = 0; row <= 2 * rate; ++row) {
        values[0].push_back(static_cast<double>(row) / rate);
        const double delay = values[0].back() - time;
        for (const std::size_t body : {0U, 1U}) {
            const double before = velocities.at(body);
            const double way = wayAfter(delay < 0 ? before : centre - restitution * (before - centre), delay);
            // Three even draws add up to nearly normal noise, here of 0.5 mm.
            double noise = 0;
            for (int draw = 0; draw < 3; ++draw) {
                noise += random.between(-0.0005, 0.0005);
            }
            values[1 + body].push_back(roundedToStep(places.at(body) + way + noise, 1e-4));
        }
    }
    return {{}, std::make_shared<const RecordedValues>(std::move(values)), {masses[0], masses[1]}};
}

} // namespace

Recording simulatedRecording()
{
    constexpr std::array<SimulatedHit, 4> hits{{{{0.25, 0.5}, {0.6, 0}, 0.95, 0.97},
                                                {{0.5, 0.25}, {0.5, 0}, 0.6, 1.03},
                                                {{0.25, 0.25}, {0.7, 0}, 0, 0.95},
                                                {{0.5, 0.25}, {0.45, -0.4}, 0.85, 1.01}}};
    Recording recording{{}, {{"t", "s"}, {"x1", "m"}, {"x2", "m"}}, {}, 0, {{{1}, {2}}}};
    recording.isSimulated = true;
    Random random(1);
    for (const SimulatedHit& hit : hits) {
        recording.runs.push_back(recordedRunOf(hit, random));
    }
    return recording;
}

} // namespace carom
