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

/// m/s²: the most that its weight and its push give the cart there.
double pullOn(const Scene& scene, const SimulationState& state, BallIndex ball)
{
    const Ball& own = scene.balls[ball];
    const double x = state.bodies[ball].position.x;
    const double slope = scene.sections.empty() ? 0 : scene.sections[sectionAt(scene, x)].slope;
    const double sine = own.thread ? std::sin(swingOf(scene, *own.thread, x)) : fromPolar(1, slope).y;
    return scene.gravity * std::abs(sine) + (state.pushes.empty() ? 0 : std::abs(state.pushes[ball]) / own.mass);
}

/// A cart that turns in the moment of another event has gained only what the rounding of the time makes. So have those
/// that move with it.
void dropGainsOfRounding(const Scene& scene, const SimulationState& state, Frame& frame)
{
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Vec2 velocity = frame.balls[ball].velocity;
        if (velocity.x != 0 && withoutNoise(velocity.x, pullOn(scene, state, ball) * frame.time) == 0) {
            for (BallState& other : frame.balls) {
                other.velocity = other.velocity == velocity ? Vec2{} : other.velocity;
            }
        }
    }
}

} // namespace

TrackFrames::TrackFrames(const Scene& scene)
    : m_scene(scene), m_energy(scalesOf(scene).energy), m_momentum(smallestMomentum(scene, m_energy))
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
        frame.balls.push_back({wrapped(m_scene.arena, body.position), body.velocity});
    }
    dropGainsOfRounding(m_scene, state, frame);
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
