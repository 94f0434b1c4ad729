#include "core/forces/ForceSimulation.h"

#include "core/forces/ContactCycle.h"
#include "core/scene/Geometry.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"

#include <set>
#include <utility>

namespace carom {

ForceSimulation::ForceSimulation(ScenePointer scene, const RunSoFar& past)
    : Simulation(std::move(scene), past), m_typicalSpeed(scalesOf(*m_scene).speed)
{
}

void ForceSimulation::restore(const SimulationState& state)
{
    m_state = state;
    m_plan.reset();
    m_isAtEvent = false;
    m_stopReason.reset();
}

Simulation::Step ForceSimulation::step(double until)
{
    if (m_stopReason) {
        return Step::Stopped;
    }
    if (m_state.orbit) {
        return Step::Arrived;
    }
    const Plan next = m_plan ? *m_plan : m_plan.emplace(plan());
    if (!m_isAtEvent && (m_state.now + next.duration).seconds > endOfMoment(until)) {
        return Step::Arrived;
    }
    m_state.events += 1 + m_state.bodies.size() / 25; // This keeps checkpoints about equally far apart in work.
    const bool moves = !next.endsAtEvent || (!m_isAtEvent && next.duration > 0);
    m_isAtEvent = moves && next.endsAtEvent;
    const Step result = moves ? advance() : handleEvent();
    if (!m_isAtEvent) {
        m_plan.reset();
    }
    return result;
}

void ForceSimulation::sumUpState()
{
    double kinetic = 0;
    Vec2 momentum;
    for (BallIndex ball = 0; ball < m_state.bodies.size(); ++ball) {
        kinetic += kineticEnergy(m_scene->balls[ball].mass, m_state.bodies[ball].velocity);
        momentum += m_state.bodies[ball].velocity * m_scene->balls[ball].mass;
    }
    m_state.totals.kineticEnergy = kinetic;
    m_state.totals.momentum = momentum;
    m_state.totals.elasticEnergy = elasticEnergyIn(*m_scene, m_state.contacts);
}

Simulation::Step ForceSimulation::finish(std::optional<Impact> impact)
{
    if (m_stopReason) {
        return Step::Stopped;
    }
    sumUpState();
    if (impact) {
        m_impact = std::move(*impact);
        m_impact.totalsAfter = m_state.totals;
        for (const Impact::Participant& participant : m_impact.participants) {
            disturbContactsOf(*m_scene, m_state, participant.ball);
        }
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::Parting};
        return announceImpact();
    }
    if (!isVibratingTooFast()) {
        return Step::Working;
    }
    std::set<BallIndex> squeezed;
    for (const ContactState& contact : m_state.contacts) {
        squeezed.insert({contact.ball, contact.other.value_or(contact.ball)});
    }
    return stop({Problem::Kind::Vibration, {squeezed.begin(), squeezed.end()}});
}

/// Counts one step. Stiff balls that are wedged vibrate for ever, and the clock would all but stand still: this tells
/// when a long stretch of steps has neither got on in time nor used up half of the energy.
bool ForceSimulation::isVibratingTooFast()
{
    m_state.workAtThisInstant += 1 + m_state.contacts.size();
    if (m_state.workAtThisInstant <= tolerance::softWorkPerRadius || m_state.contacts.empty()) {
        return false;
    }
    const Totals& totals = m_state.totals;
    const double elapsed = m_state.now - std::exchange(m_state.workCountedSince, m_state.now);
    const double converted =
        totals.energyConverted - std::exchange(m_state.convertedBeforeCount, totals.energyConverted);
    m_state.workAtThisInstant = 0;
    // The sum of converted energy no longer shows what is this little beside it.
    const double left = totals.kineticEnergy + totals.elasticEnergy;
    const bool diesAway = converted > left || left < tolerance::velocityNoise * totals.energyConverted;
    return !diesAway && elapsed * m_typicalSpeed < std::ranges::max(m_state.bodies, {}, &Body::radius).radius;
}

BallState ForceSimulation::ballIn(const SimulationState& state, BallIndex ball) const
{
    const Body& body = state.bodies[ball];
    return state.orbit ? Simulation::ballIn(state, ball)
                       : BallState{wrapped(m_scene->arena, body.position), body.velocity};
}

Frame ForceSimulation::frameOf(const SimulationState& state, double time) const
{
    Frame frame{time, {}, state.totals, state.lastImpactTime, state.springsReleased};
    frame.lastContact = state.lastContact;
    frame.lastContactMoment = state.lastContactMoment;
    frame.pushes = state.pushes;
    frame.landings = state.landings;
    frame.balls.reserve(state.bodies.size());
    for (const Body& body : state.bodies) {
        frame.balls.push_back({body.position, body.velocity});
    }
    for (const ContactState& contact : state.contacts) {
        SoftContact& shown = frame.contacts.emplace_back(static_cast<const SoftContact&>(contact));
        shown.elapsed = std::max(state.now - contact.start, 0.0);
        // Rounding must not leave more force than the compression can give, or the frame would be no valid scene.
        shown.compression = std::max(shown.compression, shown.force / stiffnessAt(*m_scene, shown));
    }
    return frame;
}

} // namespace carom
