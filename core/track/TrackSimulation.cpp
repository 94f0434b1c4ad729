#include "core/track/TrackSimulation.h"

#include "core/forces/WorkWatch.h"
#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Stiffness.h"
#include "core/track/Aloft.h"
#include "core/track/ReachMeters.h"

#include <algorithm>
#include <utility>

namespace carom {

TrackSimulation::TrackSimulation(ScenePointer scene)
    : Simulation(std::move(scene)), m_line(*m_scene), m_frames(m_line), m_releaseOrder(releaseOrder(*m_scene)),
      m_step(m_line), m_search(m_line, m_step, m_state), m_rigidHits(m_line, m_state),
      m_contacts(m_line, m_step.grouping(), m_state), m_afterwards(m_line)
{
    for (const Push& push : m_scene->pushes) {
        m_pushEdges.insert(m_pushEdges.end(), {push.from, push.until});
    }
    std::erase(m_pushEdges, 0.0);
    std::ranges::sort(m_pushEdges);
    m_pushEdges.erase(std::ranges::unique(m_pushEdges).begin(), m_pushEdges.end());
    m_state.pushes = pushesAt(*m_scene, 0);
    measureGaps();
    m_contacts.resume();
    updatePartedJoints(m_line, m_state); // A contact that is in the way stops the run after its first step.
    startReachMeters(m_line, m_state);
}

void TrackSimulation::measureGaps()
{
    m_state.gaps.assign(m_line.size(), never);
    for (std::size_t place = 0; place < m_line.size(); ++place) {
        const Joint& joint = m_line.joint(place);
        if (!joint.canClose) {
            continue;
        }
        const double gap = m_line.gapByPositions(m_state, place, m_scene->arena.width / 2 - joint.reach);
        const Vec2 position = m_state.bodies[joint.place.ball].position;
        // A train that was saved after a long run has drifted by more than a touch.
        const bool holds = joint.sticks && m_line.closingSpeed(m_state, place) == 0;
        m_state.gaps[place] =
            gap > (holds ? allowedOverlap(joint.reach, position) : touchingGap(joint.reach, position)) ? gap : 0;
    }
}

void TrackSimulation::restore(const SimulationState& state)
{
    m_state = state;
    m_next.reset();
    m_isAtEvent = false;
    m_rigidHits.abandon();
    m_stopReason.reset();
}

int TrackSimulation::workPerStep() const
{
    return 1 + static_cast<int>(m_scene->ballCount() / 5);
}

TrackSimulation::Step TrackSimulation::step(double until)
{
    if (m_stopReason) {
        return Step::Stopped;
    }
    if (m_rigidHits.isBouncing()) {
        return bounce();
    }
    const TrackEvent event = m_next ? *m_next : m_next.emplace(plan());
    if (!m_isAtEvent && (m_state.now + event.share * m_step.duration()).seconds > endOfMoment(until)) {
        return Step::Arrived;
    }
    if (!m_isAtEvent && event.share > 0 && event.kind != TrackEvent::Kind::None) {
        m_step.apply(event.share, m_state);
        m_isAtEvent = true;
        ++m_state.events;
        sumUpState(*m_scene, m_state);
        updateReachMeters(m_line, m_state, nullptr);
        return Step::Working;
    }
    return handle(event);
}

TrackEvent TrackSimulation::plan()
{
    // A step without an event ends early, so that rounding cannot hide one that lies at its very end.
    constexpr double plainShare = 0.9;
    m_step.begin(m_state);
    const auto shareAt = [this](double time) { return std::max(Instant{time} - m_state.now, 0.0) / m_step.duration(); };
    TrackEvent timed;
    if (m_state.pushEdgesPassed < m_pushEdges.size()) {
        timed = {shareAt(m_pushEdges[m_state.pushEdgesPassed]), TrackEvent::Kind::Push};
    }
    if (m_state.springsReleased < m_releaseOrder.size()) {
        const double share = shareAt(m_scene->springs[m_releaseOrder[m_state.springsReleased]].time);
        timed = share < timed.share ? TrackEvent{share, TrackEvent::Kind::Spring} : timed;
    }
    const TrackEvent first = m_search.first(timed);
    return first.share <= 1 ? first : TrackEvent{plainShare};
}

TrackSimulation::Step TrackSimulation::handle(const TrackEvent& event)
{
    using enum TrackEvent::Kind;
    switch (event.kind) {
    case None:
        m_step.apply(event.share, m_state);
        break;
    case Meet:
        return meet(event.place);
    case Press:
        m_contacts.touch(event.place);
        break;
    case Turn:
        return finish(m_contacts.turn(event.place));
    case Reload:
        m_contacts.reload(event.place);
        break;
    case Settle:
        return finish(m_contacts.settle(event.place));
    case Part:
        return finish(m_contacts.part(event.place));
    case TooDeep:
        return stop(
            {Problem::Kind::TooSoft, ballsOf(m_line.joint(event.place).place), stiffnessAfterTooSoft(*m_scene)});
    case Halt:
        bringToRest(m_line, m_state, m_step.grouping().convoyAt(event.place));
        markStop(event.place, true);
        break;
    case Edge:
        crossEdge(event.place);
        break;
    case Slack:
        return stop({Problem::Kind::SlackThread, ballsAt({event.place})});
    case AloftInRing:
        return stop({Problem::Kind::AloftInRing, ballsAt({event.place})});
    case Clash:
        return stop({Problem::Kind::AloftCollision, ballsAt({event.place, event.other})});
    case Push:
        passPushEdge();
        break;
    case Spring:
        return releaseSpring();
    }
    return finish(std::nullopt);
}

TrackSimulation::Step TrackSimulation::meet(std::size_t joint)
{
    if (!m_line.touches(m_state, joint)) {
        m_state.gaps[joint] = 0; // The root's error, after a long flight.
    }
    const double restingSpeed = m_step.grouping().restingSpeed();
    if (const double closing = m_line.closingSpeed(m_state, joint); closing <= restingSpeed) {
        levelAround(m_line, m_state, joint, std::max(restingSpeed, -closing));
        markStop(m_line.velocity(m_state, joint) == 0 && m_step.grouping().convoyAt(joint).isHeld() ? joint + 1 : joint,
                 false);
        return finish(std::nullopt);
    }
    if (m_line.joint(joint).isSoft() && !m_step.grouping().isHardened(m_state, joint)) {
        m_contacts.touch(joint);
        return finish(std::nullopt);
    }
    // Couplers go first, so that the result does not depend on the direction of the track.
    for (std::size_t place = 0; place < m_line.size(); ++place) {
        const Joint& rules = m_line.joint(place);
        if (rules.sticks && !rules.isSoft() && m_line.touches(m_state, place) &&
            m_line.closingSpeed(m_state, place) > restingSpeed) {
            return finish(m_rigidHits.couple(place));
        }
    }
    m_isAtEvent = true;
    m_rigidHits.beginBounce(joint, m_step.grouping());
    return bounce();
}

TrackSimulation::Step TrackSimulation::bounce()
{
    if (m_rigidHits.work()) {
        return Step::Working;
    }
    std::optional<Problem> jam = m_rigidHits.jam();
    return jam ? stop(std::move(*jam)) : finish(m_rigidHits.finishBounce());
}

TrackSimulation::Step TrackSimulation::releaseSpring()
{
    const SpringRelease& spring = m_scene->springs[m_releaseOrder[m_state.springsReleased]];
    const std::size_t first = m_line.placeOf(spring.first);
    const std::size_t second = m_line.placeOf(spring.second);
    if (isAloft(m_line, m_state, first) && isAloft(m_line, m_state, second)) {
        return stop({Problem::Kind::AloftCollision, ballsAt({first, second})});
    }
    std::optional<Impact> impact = m_rigidHits.release(spring);
    if (!impact) {
        return stop({Problem::Kind::SpringApart, ballsOf({spring.first, spring.second})});
    }
    ++m_state.springsReleased;
    return finish(std::move(impact));
}

/// A push that just stops its carts leaves them at rest, and not with what the rounding of its times makes.
void TrackSimulation::passPushEdge()
{
    m_state.pushes = pushesAt(*m_scene, m_pushEdges[m_state.pushEdgesPassed++]);
    const Grouping& grouping = m_step.grouping();
    for (const Convoy& convoy : grouping.convoys()) {
        double force = 0;
        for (std::size_t place = convoy.first; place < convoy.end; ++place) {
            force += std::abs(grouping.forces(place).push);
        }
        const double momentum = convoy.isHeld() ? 0 : convoy.load.mass * m_line.velocity(m_state, convoy.first);
        if (momentum != 0 && withoutNoise(momentum, force * m_state.now.seconds) == 0) {
            bringToRest(m_line, m_state, convoy);
        }
    }
}

/// An edge belongs to the section on its right, so a cart that goes left is put on the number just below it.
void TrackSimulation::crossEdge(std::size_t station)
{
    const Grouping& grouping = m_step.grouping();
    const Convoy& convoy = grouping.convoyAt(station);
    const StationForces& forces = grouping.forces(station);
    const double width = m_scene->arena.width;
    const bool wraps = m_scene->arena.boundary == Boundary::Wrap;
    const Incline incline = forces.hangs() ? Incline{0, width} : m_line.inclines()[forces.incline];
    Body& body = m_state.bodies[m_line.station(station).ball.value_or(0)];
    if (convoy.direction > 0) {
        body.position.x = wraps && incline.until == width ? 0 : incline.until;
    } else {
        body.position.x = std::nextafter(wraps && incline.from == 0 ? width : incline.from, -never);
    }
    // In a rough valley it would otherwise go to and fro endlessly often.
    if (!forces.hangs() && body.velocity.x != 0 && std::abs(body.velocity.x) < grouping.restingSpeed() &&
        convoy.direction * convoy.load.towards(convoy.direction) > 0) {
        bringToRest(m_line, m_state, convoy);
        markStop(station, false);
    }
}

/// Notes the moment if the station's convoy has just come to rest or turns, other than within a collision.
void TrackSimulation::markStop(std::size_t station, bool mayTurn)
{
    constexpr double faintSwing = 1e-4; // Radians.
    const Convoy& moved = m_step.grouping().convoyAt(station);
    const std::optional<ContactMoment>& last = m_state.lastContactMoment;
    if (moved.isHeld() || m_line.velocity(m_state, station) != 0 || m_step.grouping().outsideLoad() == 0 ||
        (last && m_state.now.seconds <= endOfMoment(last->time)) ||
        m_line.contactAt(m_state, moved.first + m_line.size() - 1) || m_line.contactAt(m_state, moved.end - 1)) {
        return;
    }
    std::size_t heaviest = moved.first;
    for (std::size_t place = moved.first; place < moved.end; ++place) {
        heaviest = m_line.station(place).mass > m_line.station(heaviest).mass ? place : heaviest;
    }
    m_afterwards.divide(m_state);
    const StationForces& forces = m_afterwards.forces(heaviest);
    const bool rests = m_afterwards.convoyAt(heaviest).isHeld();
    if (rests || (mayTurn && (!forces.hangs() || std::abs(forces.swing) > faintSwing))) {
        m_state.lastContactMoment = {m_state.now.seconds,
                                     rests ? ContactMoment::Stage::Rest : ContactMoment::Stage::Turning,
                                     m_line.station(heaviest).ball.value_or(0)};
    }
}

TrackSimulation::Step TrackSimulation::finish(std::optional<Impact> impact)
{
    m_isAtEvent = false;
    m_next.reset();
    ++m_state.events;
    sumUpState(*m_scene, m_state);
    updateReachMeters(m_line, m_state, impact ? &*impact : nullptr);
    if (!impact) {
        if (const std::optional<std::size_t> joint = updatePartedJoints(m_line, m_state)) {
            return stop({Problem::Kind::AloftCollision, ballsAt({*joint, *joint + 1})});
        }
        if (isVibratingTooFast(m_state, m_line.speed())) {
            return stop({Problem::Kind::Vibration, ballsInContact(m_state)});
        }
        return isRattling() ? stop({Problem::Kind::Jam}) : Step::Working;
    }
    ++m_state.workAtThisInstant;
    m_impact = std::move(*impact);
    for (ContactState& contact : m_state.contacts) {
        const auto isIts = [&](const Impact::Participant& own) {
            return own.ball == contact.ball || own.ball == contact.other;
        };
        contact.isAlone = contact.isAlone && std::ranges::none_of(m_impact.participants, isIts);
    }
    m_impact.number = m_state.impacts++;
    m_impact.time = m_state.now.seconds;
    m_impact.totalsAfter = m_state.totals;
    m_state.lastImpactTime = m_impact.time;
    m_state.lastContactMoment = {m_impact.time, ContactMoment::Stage::Parting};
    return Step::Impact;
}

/// Whether very many steps have passed, and hardly any time.
bool TrackSimulation::isRattling()
{
    if (m_state.workAtThisInstant < tolerance::rattlesBeforeJam) {
        return false;
    }
    m_state.workAtThisInstant = 0;
    const double elapsed = m_state.now - std::exchange(m_state.workCountedSince, m_state.now);
    return elapsed * m_line.speed() < m_line.smallestRadius();
}

std::vector<BallIndex> TrackSimulation::ballsAt(std::initializer_list<std::size_t> stations) const
{
    std::vector<BallIndex> balls;
    for (const std::size_t station : stations) {
        if (const std::optional<BallIndex> ball = m_line.station(station).ball) {
            balls.push_back(*ball);
        }
    }
    std::ranges::sort(balls);
    return balls;
}

TrackSimulation::Step TrackSimulation::stop(Problem reason)
{
    if (reason.balls.empty()) {
        for (const Impact::Participant& participant : m_impact.participants) {
            reason.balls.push_back(participant.ball);
        }
    }
    m_stopReason = std::move(reason);
    return Step::Stopped;
}

BallState TrackSimulation::ballAt(const SimulationState& state, BallIndex ball, double time) const
{
    const Body& body = state.bodies[ball];
    return time <= state.now.seconds ? BallState{wrapped(m_scene->arena, body.position), body.velocity}
                                     : frameAt(state, time).balls[ball];
}

/// A time within a step is reached on a copy, which the run never goes on from.
Frame TrackSimulation::frameAt(const SimulationState& state, double time) const
{
    if (time <= endOfMoment(state.now.seconds)) {
        return m_frames.of(state, time);
    }
    SimulationState later = state;
    TrackStep step(m_line);
    step.begin(later);
    step.apply((Instant{time} - state.now) / step.duration(), later);
    return m_frames.of(later, time);
}

} // namespace carom
