#include "core/forces/plane/PlaneSimulation.h"

#include "core/forces/WorkWatch.h"
#include "core/physics/FlightPaths.h"
#include "core/scene/Geometry.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Stiffness.h"

#include <utility>

namespace carom {

namespace {

/// Balls that touch and neither close nor part hold together; that is also how a saved pair goes on circling.
bool startsCoupled(const Scene& scene)
{
    if (!scene.stick || !touch(scene.arena, scene.balls[0], scene.balls[1])) {
        return false;
    }
    const Ball& a = scene.balls[0];
    const Ball& b = scene.balls[1];
    const double reach = a.radius + b.radius;
    return std::abs(dot(b.velocity - a.velocity, unit(b.position - a.position))) <=
           allowedOverlap(reach, a.position) / reach * (maxNorm(a.velocity) + maxNorm(b.velocity));
}

} // namespace

PlaneSimulation::PlaneSimulation(ScenePointer scene)
    : Simulation(std::move(scene)), m_speed(scalesOf(*m_scene).speed), m_releaseOrder(releaseOrder(*m_scene)),
      m_stepper(*m_scene), m_search(*m_scene, tolerance::velocityNoise * m_speed),
      m_contacts(*m_scene, m_speed, m_state)
{
    m_contacts.resume();
    if (m_state.contacts.empty() && startsCoupled(*m_scene)) {
        couple();
    }
}

void PlaneSimulation::restore(const SimulationState& state)
{
    m_state = state;
    m_next.reset();
    m_isAtEvent = false;
    m_stopReason.reset();
}

int PlaneSimulation::workPerStep() const
{
    return 2 + static_cast<int>(m_scene->ballCount() / 3);
}

PlaneSimulation::Step PlaneSimulation::step(double until)
{
    if (m_stopReason) {
        return Step::Stopped;
    }
    if (m_state.orbit) {
        return Step::Arrived;
    }
    const PlaneEvent event = m_next ? *m_next : m_next.emplace(plan());
    if (!m_isAtEvent && (m_state.now + event.delay).seconds > endOfMoment(until)) {
        return Step::Arrived;
    }
    m_state.events += 1 + m_state.bodies.size() / 25; // So that checkpoints are about equally far apart in work.
    if (!m_isAtEvent && event.delay > 0) {
        m_stepper.apply(event.delay == m_trial->duration ? *m_trial : m_stepper.tryStep(event.delay), m_state);
        m_isAtEvent = event.kind != PlaneEvent::Kind::None;
        m_next = m_isAtEvent ? m_next : std::nullopt;
        return finish(std::nullopt);
    }
    m_isAtEvent = false;
    m_next.reset();
    return handle(event);
}

PlaneEvent PlaneSimulation::plan()
{
    m_stepper.begin(m_state);
    const double longest = std::min({m_stepper.longestStep(), m_search.longestStep(m_state), 4 * limits::maxTime});
    m_trial = &m_stepper.tryStep(longest);

    PlaneEvent first;
    if (const SpringRelease* spring = nextSpring()) {
        first = {std::max(Instant{spring->time} - m_state.now, 0.0), PlaneEvent::Kind::Spring};
    }
    first.takeIfEarlier(m_stepper.firstKink(*m_trial));
    if (first.delay > 0) {
        first.takeIfEarlier(m_search.firstTouch(m_state, *m_trial));
    }
    return first.delay <= longest ? first : PlaneEvent{longest};
}

PlaneSimulation::Step PlaneSimulation::handle(const PlaneEvent& event)
{
    using enum PlaneEvent::Kind;
    std::optional<Impact> impact;
    switch (event.kind) {
    case None:
        break;
    case Touch:
        m_contacts.touch(event.place);
        break;
    case Creep:
        m_contacts.stopCreeping(event.place);
        break;
    case Turn:
        impact = m_contacts.turn(event.contact, event.delay > 0);
        break;
    case Reload:
        m_state.contacts[event.contact].isUnloading = false;
        break;
    case Part:
        impact = m_contacts.part(event.contact);
        break;
    case TooDeep:
        return stop(
            {Problem::Kind::TooSoft, ballsOf(m_state.contacts[event.contact]), stiffnessAfterTooSoft(*m_scene)});
    case Spring:
        impact = m_contacts.release(*nextSpring());
        if (!impact) {
            return stop({Problem::Kind::SpringApart, ballsOf({nextSpring()->first, nextSpring()->second})});
        }
        break;
    }
    if (m_scene->stick && impact) {
        couple();
    }
    return finish(std::move(impact));
}

PlaneSimulation::Step PlaneSimulation::finish(std::optional<Impact> impact)
{
    sumUpState(*m_scene, m_state);
    if (!impact) {
        return isVibratingTooFast(m_state, m_speed) ? stop({Problem::Kind::Vibration, ballsInContact(m_state)})
                                                    : Step::Working;
    }
    m_impact = std::move(*impact);
    m_impact.number = m_state.impacts++;
    m_impact.time = m_state.now.seconds;
    m_impact.totalsAfter = m_state.totals;
    m_state.lastImpactTime = m_impact.time;
    return Step::Impact;
}

const SpringRelease* PlaneSimulation::nextSpring() const
{
    return m_state.springsReleased < m_releaseOrder.size() ? &m_scene->springs[m_releaseOrder[m_state.springsReleased]]
                                                           : nullptr;
}

void PlaneSimulation::couple()
{
    const auto stateOf = [this](BallIndex ball) {
        return BallState{m_state.bodies[ball].position, m_state.bodies[ball].velocity};
    };
    m_knownOrbit = m_state.orbit.emplace(*m_scene, std::array{stateOf(0), stateOf(1)}, m_state.now);
}

PlaneSimulation::Step PlaneSimulation::stop(Problem reason)
{
    m_stopReason = std::move(reason);
    return Step::Stopped;
}

BallState PlaneSimulation::ballAt(const SimulationState& state, BallIndex ball, double time) const
{
    if (state.orbit) {
        return state.orbit->stateAt(ball, state.notBeforeNow(time));
    }
    return time <= state.now.seconds ? BallState{state.bodies[ball].position, state.bodies[ball].velocity}
                                     : frameAt(state, time).balls[ball];
}

/// A time within a step is reached by a shorter step on a copy, which the run never goes on from.
Frame PlaneSimulation::frameAt(const SimulationState& state, double time) const
{
    if (state.orbit || time <= state.now.seconds) {
        return frameOf(state, time);
    }
    if (state.contacts.empty()) {
        Frame frame = frameOf(state, time);
        for (BallState& ball : frame.balls) {
            ball.position = wrapped(m_scene->arena, ball.position + ball.velocity * (Instant{time} - state.now));
        }
        return frame;
    }
    SimulationState later = state;
    Stepper stepper(*m_scene);
    stepper.begin(later);
    stepper.apply(stepper.tryStep(Instant{time} - state.now), later);
    later.now = {time};
    return frameOf(later, time);
}

Frame PlaneSimulation::frameOf(const SimulationState& state, double time) const
{
    Frame frame{time,
                {},
                state.totals,
                state.lastImpactTime,
                state.springsReleased,
                {},
                state.lastContact,
                state.lastContactMoment};
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        const Body& body = state.bodies[ball];
        frame.balls.push_back(state.orbit ? state.orbit->stateAt(ball, state.notBeforeNow(time))
                                          : BallState{body.position, body.velocity});
    }
    for (const ContactState& contact : state.contacts) {
        SoftContact& shown = frame.contacts.emplace_back(static_cast<const SoftContact&>(contact));
        shown.elapsed = std::max(state.now - contact.start, 0.0);
        shown.compression = std::max(shown.compression, shown.force / m_scene->stiffness); // Against rounding.
    }
    sumUp(*m_scene, frame);
    return frame;
}

void PlaneSimulation::appendFlight(Path& path, BallIndex ball, const PathPoint& start, double from, double until) const
{
    if (m_knownOrbit && m_knownOrbit->since() <= start.time && until > start.time) {
        appendOrbit(path, *m_knownOrbit, ball, from, until);
    } else {
        appendStraightFlight(path, m_scene->arena, start, from, until);
    }
}

} // namespace carom
