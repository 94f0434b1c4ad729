#include "core/track/TrackFrames.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"

#include <algorithm>

namespace carom {

namespace {

double smallestMomentum(const Scene& scene, double energy)
{
    return scene.balls.empty() ? 0
                               : std::sqrt(2 * energy) * std::sqrt(std::ranges::min(scene.balls, {}, &Ball::mass).mass);
}

} // namespace

TrackFrames::TrackFrames(const TrackLine& line)
    : m_line(line), m_scene(line.scene()), m_energy(line.energy()), m_momentum(smallestMomentum(m_scene, m_energy))
{
}

Frame TrackFrames::withoutRounding(Frame frame, const SimulationState& state) const
{
    for (auto& [position, velocity] : frame.balls) {
        position = wrapped(m_scene.arena, position);
        velocity = m_line.isGainOfRounding(state, velocity.x, frame.time) ? Vec2{} : velocity;
    }
    // A pendulum that is back at its height has gained nothing, whatever the sums of many steps have left.
    Totals& totals = frame.totals;
    if (std::abs(totals.momentumFromOutside.x) <= tolerance::velocityNoise * m_momentum) {
        totals.momentumFromOutside = {};
    }
    totals.potentialEnergy =
        std::abs(totals.potentialEnergy) > tolerance::velocityNoise * m_energy ? totals.potentialEnergy : 0;
    totals.workDone = withoutNoise(totals.workDone, m_energy);
    totals.energyConverted =
        std::abs(totals.energyConverted) > tolerance::epsilon * m_energy ? totals.energyConverted : 0;
    sumUp(m_scene, frame);
    return frame;
}

} // namespace carom
