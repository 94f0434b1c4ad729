#include "core/track/TrackSimulation.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/track/Aloft.h"
#include "core/track/ReachMeters.h"
#include "core/track/VelocityChanges.h"

#include <algorithm>
#include <utility>

namespace carom {

TrackSimulation::TrackSimulation(ScenePointer scene, const RunSoFar& past)
    : ForceSimulation(std::move(scene), past), m_line(*m_scene), m_step(m_line), m_search(m_line, m_step, m_state),
      m_rigidHits(m_line, m_state), m_contacts(m_line, m_step.grouping(), m_state), m_afterwards(m_line)
{
    for (const Push& push : m_scene->pushes) {
        m_pushEdges.insert(m_pushEdges.end(), {push.from, push.until});
    }
    std::erase_if(m_pushEdges, [&](double edge) { return edge <= past.now.seconds; });
    std::ranges::sort(m_pushEdges);
    m_pushEdges.erase(std::ranges::unique(m_pushEdges).begin(), m_pushEdges.end());
    m_state.pushes = pushesAt(*m_scene, past.now.seconds);
    measureGaps();
    m_contacts.resumeAll();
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
    ForceSimulation::restore(state);
    m_rigidHits.abandon();
}

ForceSimulation::Plan TrackSimulation::plan()
{
    // A step without an event ends early, so that rounding cannot hide one that lies at its very end.
    constexpr double plainShare = 0.9;
    m_step.begin(m_state);
    const auto shareAt = [this](double time) { return std::max(Instant{time} - m_state.now, 0.0) / m_step.duration(); };
    TrackEvent timed;
    if (m_state.pushEdgesPassed < m_pushEdges.size()) {
        timed = {shareAt(m_pushEdges[m_state.pushEdgesPassed]), TrackEvent::Kind::Push};
    }
    if (const SpringRelease* spring = nextSpring()) {
        const double share = shareAt(spring->time);
        timed = share < timed.share ? TrackEvent{share, TrackEvent::Kind::Spring} : timed;
    }
    const TrackEvent first = m_search.first(timed);
    m_next = first.share <= 1 ? first : TrackEvent{plainShare};
    return {m_next.share * m_step.duration(), m_next.kind != TrackEvent::Kind::None};
}

Simulation::Step TrackSimulation::advance()
{
    m_step.apply(m_next.share, m_state);
    if (m_next.kind == TrackEvent::Kind::None) {
        return conclude();
    }
    updateReachMeters(m_line, m_state, nullptr);
    sumUpState();
    return Step::Working;
}

Simulation::Step TrackSimulation::handleEvent()
{
    using enum TrackEvent::Kind;
    const std::size_t place = m_next.place;
    switch (m_next.kind) {
    case None:
        break;
    case Meet:
        return m_rigidHits.isBouncing() ? bounce() : meet(place);
    case Press:
        m_contacts.touchAt(place);
        break;
    case Turn:
        return conclude(m_contacts.turn(place, m_next.share > 0));
    case Reload:
        m_contacts.reload(place);
        break;
    case Settle:
        return conclude(m_contacts.settle(place));
    case Part:
        return conclude(m_contacts.part(place));
    case TooDeep:
        return stop(m_contacts.tooSoft(place));
    case Halt:
        bringToRest(m_line, m_state, m_step.grouping().convoyAt(place));
        markStop(place, true);
        break;
    case Edge:
        crossEdge(place);
        break;
    case Slack:
        return stopAt(Problem::Kind::SlackThread, {place});
    case AloftInRing:
        return stopAt(Problem::Kind::AloftInRing, {place});
    case Clash:
        return stopAt(Problem::Kind::AloftCollision, {place, m_next.other});
    case Push:
        passPushEdge();
        break;
    case Spring:
        return passSpring(*nextSpring());
    }
    return conclude();
}

Simulation::Step TrackSimulation::meet(std::size_t joint)
{
    if (!m_line.touches(m_state, joint)) {
        m_state.gaps[joint] = 0; // The root's error, after a long flight.
    }
    const double restingSpeed = m_step.grouping().restingSpeed();
    if (const double closing = m_line.closingSpeed(m_state, joint); closing <= restingSpeed) {
        levelAround(m_line, m_state, joint, std::max(restingSpeed, -closing));
        markStop(m_line.velocity(m_state, joint) == 0 && m_step.grouping().convoyAt(joint).isHeld() ? joint + 1 : joint,
                 false);
        return conclude();
    }
    if (m_line.joint(joint).isSoft() && !m_step.grouping().isHardened(m_state, joint)) {
        m_contacts.touchAt(joint);
        return conclude();
    }
    // Couplers go first, so that the result does not depend on the direction of the track.
    for (std::size_t place = 0; place < m_line.size(); ++place) {
        const Joint& rules = m_line.joint(place);
        if (rules.sticks && !rules.isSoft() && m_line.touches(m_state, place) &&
            m_line.closingSpeed(m_state, place) > restingSpeed) {
            return conclude(m_rigidHits.couple(place));
        }
    }
    m_rigidHits.beginBounce(joint, m_step.grouping());
    return bounce();
}

Simulation::Step TrackSimulation::bounce()
{
    if (m_rigidHits.work()) {
        stayAtEvent();
        return Step::Working;
    }
    std::optional<Problem> jam = m_rigidHits.jam();
    return jam ? stop(std::move(*jam)) : conclude(m_rigidHits.finishBounce());
}

Simulation::Step TrackSimulation::passSpring(const SpringRelease& spring)
{
    const std::size_t first = m_line.placeOf(spring.first);
    const std::size_t second = m_line.placeOf(spring.second);
    if (isAloft(m_line, m_state, first) && isAloft(m_line, m_state, second)) {
        return stopAt(Problem::Kind::AloftCollision, {first, second});
    }
    std::optional<Impact> impact = releaseSpring();
    return impact ? conclude(std::move(impact)) : Step::Stopped;
}

std::optional<TouchingPair> TrackSimulation::pairAt(const SpringRelease& spring) const
{
    for (std::size_t joint = 0; joint < m_line.size(); ++joint) {
        const SoftContact& place = m_line.joint(joint).place;
        if (place.other && std::minmax(place.ball, *place.other) == std::minmax(spring.first, spring.second) &&
            m_state.gaps[joint] <= allowedOverlap(m_line.joint(joint).reach, m_state.bodies[place.ball].position)) {
            return m_line.pairAt(m_state, joint);
        }
    }
    return std::nullopt;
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
    if (rests || (mayTurn && (!forces.hangs() || std::abs(forces.swing) > tolerance::faintSwing))) {
        m_state.lastContactMoment = {m_state.now.seconds,
                                     rests ? ContactMoment::Stage::Rest : ContactMoment::Stage::Turning,
                                     m_line.station(heaviest).ball.value_or(0)};
    }
}

Simulation::Step TrackSimulation::conclude(std::optional<Impact> impact)
{
    updateReachMeters(m_line, m_state, impact ? &*impact : nullptr);
    if (impact) {
        ++m_state.workAtThisInstant;
    } else if (const std::optional<std::size_t> joint = updatePartedJoints(m_line, m_state)) {
        sumUpState();
        return stopAt(Problem::Kind::AloftCollision, {*joint, *joint + 1});
    }
    if (const Step step = finish(std::move(impact)); step != Step::Working || !isRattling()) {
        return step;
    }
    Problem jam{Problem::Kind::Jam};
    for (const Impact::Participant& participant : m_impact.participants) {
        jam.balls.push_back(participant.ball);
    }
    return stop(std::move(jam));
}

/// Whether very many steps have passed, and hardly any time.
bool TrackSimulation::isRattling()
{
    if (m_state.workAtThisInstant < tolerance::rattlesBeforeJam) {
        return false;
    }
    m_state.workAtThisInstant = 0;
    const double elapsed = m_state.now - std::exchange(m_state.workCountedSince, m_state.now);
    return elapsed * m_line.scales().speed < m_line.smallestRadius();
}

Simulation::Step TrackSimulation::stopAt(Problem::Kind kind, std::initializer_list<std::size_t> stations)
{
    std::vector<BallIndex> balls;
    for (const std::size_t station : stations) {
        if (const std::optional<BallIndex> ball = m_line.station(station).ball) {
            balls.push_back(*ball);
        }
    }
    std::ranges::sort(balls);
    return stop({kind, std::move(balls)});
}

/// A time within a step is reached on a copy, which the run never goes on from.
Frame TrackSimulation::frameAt(const SimulationState& state, double time) const
{
    if (time <= endOfMoment(state.now.seconds)) {
        return withoutRounding(frameOf(state, time), state);
    }
    std::optional<TrackStep> own;
    if (!isPlannedFrom(state)) {
        own.emplace(m_line).begin(state);
    }
    const TrackStep& step = own ? *own : m_step;
    const double share = (Instant{time} - state.now) / step.duration();
    if (state.contacts.empty() && !m_line.hasOutsideForces()) { // Carts that coast change nothing but their places.
        Frame frame = frameOf(state, time);
        for (BallIndex ball = 0; ball < frame.balls.size(); ++ball) {
            frame.balls[ball].position.x += step.shift(m_line.placeOf(ball)).at(share);
        }
        return withoutRounding(std::move(frame), state);
    }
    SimulationState later = state;
    step.apply(share, later);
    return withoutRounding(frameOf(later, time), later);
}

/// Sums up a frame of that state, without what rounding has left of values that are zero by the laws.
Frame TrackSimulation::withoutRounding(Frame frame, const SimulationState& state) const
{
    double lightest = limits::maxMass;
    for (BallIndex ball = 0; ball < frame.balls.size(); ++ball) {
        auto& [position, velocity] = frame.balls[ball];
        position = wrapped(m_scene->arena, position);
        velocity = m_line.isGainOfRounding(state, velocity.x, frame.time) ? Vec2{} : velocity;
        lightest = std::min(lightest, m_scene->balls[ball].mass);
    }
    // A pendulum that is back at its height has gained nothing, whatever the sums of many steps have left.
    const auto dropUpTo = [](double& value, double noise) { value = std::abs(value) > noise ? value : 0; };
    const double energy = m_line.scales().energy;
    Totals& totals = frame.totals;
    dropUpTo(totals.momentumFromOutside.x, tolerance::velocityNoise * std::sqrt(2 * energy) * std::sqrt(lightest));
    dropUpTo(totals.potentialEnergy, tolerance::velocityNoise * energy);
    dropUpTo(totals.energyConverted, tolerance::epsilon * energy);
    totals.workDone = withoutNoise(totals.workDone, energy);
    sumUp(*m_scene, frame);
    return frame;
}

} // namespace carom
