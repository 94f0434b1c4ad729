#include "core/forces/plane/PlaneSimulation.h"

#include <algorithm>

namespace carom {

PlaneSimulation::PlaneSimulation(ScenePointer scene, const RunSoFar& past)
    : ForceSimulation(std::move(scene), past), m_faces(facesOf(*m_scene)), m_stepper(*m_scene, m_faces),
      m_search(*m_scene, m_faces, tolerance::velocityNoise * m_typicalSpeed),
      m_contacts(*m_scene, m_typicalSpeed, m_state)
{
    if (m_state.contacts.empty() && startsStuck()) {
        beginOrbit();
    }
}

ForceSimulation::Plan PlaneSimulation::plan()
{
    m_stepper.begin(m_state);
    if (m_stepper.rest() == Stepper::Rest::Nearly) {
        m_next = {0, PlaneEvent::Kind::Settle};
        return {0, true};
    }
    const double longest = std::min({m_stepper.longestStep(), m_search.longestStep(m_state), 4 * limits::maxTime});
    m_stepper.tryStep(longest);

    PlaneEvent first;
    if (const SpringRelease* spring = nextSpring()) {
        first = {std::max(Instant{spring->time} - m_state.now, 0.0), PlaneEvent::Kind::Spring};
    }
    first.takeIfEarlier(m_stepper.firstKink());
    if (first.delay > 0) {
        first.takeIfEarlier(m_search.firstTouch(m_state, m_stepper.trial()));
    }
    m_next = first.delay <= longest ? first : PlaneEvent{longest};
    return {m_next.delay, m_next.kind != PlaneEvent::Kind::None};
}

Simulation::Step PlaneSimulation::advance()
{
    if (m_next.delay != m_stepper.trial().duration) {
        m_stepper.tryStep(m_next.delay);
    }
    m_stepper.apply(m_state);
    m_contacts.followWalls(m_faces);
    for (const ContactState& contact : m_state.contacts) {
        for (const BallIndex ball : m_state.landings.empty() ? std::vector<BallIndex>() : ballsOf(contact)) {
            m_state.landings[ball].noteSupport(m_state.bodies[ball].position);
        }
    }
    return finish(std::nullopt);
}

/// Each call does one part: it turns a contact into a bearing one, or takes away the speeds that are left.
std::optional<Impact> PlaneSimulation::settle()
{
    if (const auto hit = std::ranges::find(m_state.contacts, false, &ContactState::isBearing);
        hit != m_state.contacts.end()) {
        return m_contacts.bear(static_cast<std::size_t>(hit - m_state.contacts.begin()));
    }
    for (BallIndex ball = 0; ball < m_scene->ballCount(); ++ball) {
        Vec2& velocity = m_state.bodies[ball].velocity;
        const Vec2 before =
            std::exchange(velocity, {std::abs(velocity.x) > m_stepper.restingSpeedOf(ball) ? velocity.x : 0, 0});
        m_state.totals.momentumFromOutside += (velocity - before) * m_scene->balls[ball].mass;
    }
    return std::nullopt;
}

Simulation::Step PlaneSimulation::handleEvent()
{
    using enum PlaneEvent::Kind;
    std::optional<Impact> impact;
    switch (m_next.kind) {
    case None:
    case Corner:
        break;
    case Touch:
        m_contacts.begin(m_next.place);
        break;
    case Creep:
        m_contacts.stopCreeping(m_next.place);
        break;
    case Turn:
        impact = m_contacts.turn(m_next.contact, m_next.delay > 0);
        break;
    case Reload:
        m_contacts.reload(m_next.contact);
        break;
    case Part:
        impact = m_contacts.part(m_next.contact);
        break;
    case Bear:
        impact = m_contacts.bear(m_next.contact);
        break;
    case Stop:
        m_state.bodies[m_next.place.ball].velocity = {};
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::Rest, m_next.place.ball};
        break;
    case Settle:
        impact = settle();
        break;
    case TooDeep:
        return stop(m_contacts.tooSoft(m_next.contact));
    case Spring:
        impact = releaseSpring();
        break;
    }
    if (m_scene->stick && impact) {
        beginOrbit();
    }
    return finish(std::move(impact));
}

/// A time within a step is reached by a shorter step on a copy, which the run never goes on from.
Frame PlaneSimulation::frameAt(const SimulationState& state, double time) const
{
    const double delay = time > state.now.seconds ? Instant{time} - state.now : 0;
    Frame frame;
    if ((state.contacts.empty() && pullOf(*m_scene) == 0) || delay == 0) {
        frame = frameOf(state, time);
        for (BallIndex ball = 0; ball < frame.balls.size() && (delay > 0 || state.orbit); ++ball) {
            frame.balls[ball] = inFreeFlight(state, ball, time);
        }
    } else {
        SimulationState later = state;
        Stepper stepper(*m_scene, m_faces);
        stepper.begin(later);
        stepper.tryStep(delay);
        stepper.apply(later);
        later.now = {time};
        frame = frameOf(later, time);
    }
    sumUp(*m_scene, frame);
    return frame;
}

} // namespace carom
