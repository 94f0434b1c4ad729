#include "core/track/TrackFrames.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"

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
    : m_line(line), m_scene(line.scene()), m_energy(scalesOf(m_scene).energy),
      m_momentum(smallestMomentum(m_scene, m_energy))
{
}

Frame TrackFrames::of(const SimulationState& state, double time) const
{
    Frame frame{time,
                {},
                state.totals,
                state.lastImpactTime,
                state.springsReleased,
                {},
                state.lastContact,
                state.lastContactMoment,
                state.pushes};
    for (const Body& body : state.bodies) {
        frame.balls.push_back({wrapped(m_scene.arena, body.position),
                               m_line.isGainOfRounding(state, body.velocity.x, time) ? Vec2{} : body.velocity});
    }
    for (const ContactState& contact : state.contacts) {
        SoftContact& shown = frame.contacts.emplace_back(static_cast<const SoftContact&>(contact));
        shown.elapsed = std::max(state.now - contact.start, 0.0);
        shown.compression = std::max(shown.compression, shown.force / stiffnessAt(m_scene, shown)); // Against rounding.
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
