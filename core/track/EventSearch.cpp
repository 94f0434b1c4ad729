#include "core/track/EventSearch.h"

#include "core/scene/SoftContacts.h"
#include "core/scene/track/Threads.h"
#include "core/track/Aloft.h"

#include <algorithm>
#include <numbers>

namespace carom {

using EventKind = TrackEvent::Kind;

TrackEvent EventSearch::first(TrackEvent known)
{
    m_first = known;
    const std::vector<Convoy>& convoys = m_step.grouping().convoys();
    for (const Convoy& convoy : convoys) {
        if (convoy.load.size > 0 && convoy.load.mass > 0) {
            lookWithin(convoy);
        }
    }
    for (const Convoy& convoy : convoys) {
        const std::size_t joint = m_line.reduced(convoy.end - 1);
        if (const auto contact = m_step.contactAhead(joint)) {
            lookAtContact(joint, *contact);
        } else if (m_line.joint(joint).canClose && convoys.size() > 1) {
            lookAtGap(joint);
        }
    }
    // On an even track, nothing lies ahead of a convoy that keeps its velocity.
    const bool isUneven =
        m_line.inclines().size() > 1 || m_line.hasThreads() || m_line.scene().arena.boundary == Boundary::Wrap;
    for (const Convoy& convoy : convoys) {
        if (!convoy.isHeld() && (isUneven || m_step.shift(convoy.first).terms > 2)) {
            lookAhead(convoy);
        }
    }
    const TrackEvent clash = firstClash(m_line, m_step, m_state);
    return clash.share < m_first.share ? clash : m_first;
}

void EventSearch::note(double share, EventKind kind, std::size_t place)
{
    if (share < m_first.share) {
        m_first = {share, kind, m_line.reduced(place)};
    }
}

/// Ends the step when an acceleration, `start` plus `weight` times `change`, has become clearly positive. The margin
/// leaves the next Grouping in no doubt, and lets every step get on in time.
void EventSearch::watchGrowth(double start, const PowerSeries& change, double weight, double slack)
{
    constexpr double margin = 8;
    if (slack > 0) {
        note(change.scaled(-weight, margin * slack - std::min(start, 0.0)).firstFall(), EventKind::None, 0);
    }
}

void EventSearch::watchBreakaway(const Side& side, double direction)
{
    if (const double force = side.load.towards(direction); m_step.isCurved() && std::isfinite(force)) {
        watchGrowth(direction * force / side.load.mass, side.change, direction / side.load.mass, side.load.slack());
    }
}

EventSearch::Side EventSearch::withStation(Side side, std::size_t station) const
{
    side.load = side.load + m_step.grouping().forces(station).load;
    if (m_step.isCurved()) {
        side.change.add(m_step.forceChange(station), 1);
    }
    return side;
}

/// Whether a joint that rests gives way to a load. The vibration of a very stiff one would be too slight to count.
bool EventSearch::canYield(std::size_t joint, double load) const
{
    const Joint& rules = m_line.joint(joint);
    return rules.isSoft() && 2 * load > m_step.grouping().restingSpeed() * rules.impedance &&
           !m_step.grouping().isHardened(m_state, joint);
}

void EventSearch::lookWithin(const Convoy& convoy)
{
    const bool isSingle = convoy.end == convoy.first + 1;
    if (m_step.isCurved() ? isSingle && !convoy.isHeld() : isSingle || !m_line.scene().isSoft()) {
        return;
    }
    m_rightSides.assign(1, {});
    for (std::size_t place = convoy.end; place > convoy.first + (convoy.isHeld() ? 0 : 1); --place) {
        m_rightSides.push_back(withStation(m_rightSides.back(), place - 1));
    }
    if (convoy.isHeld()) {
        watchBreakaway(m_rightSides.back(), 1);
        watchBreakaway(m_rightSides.back(), -1);
    }
    Side left;
    for (std::size_t joint = convoy.first; joint + 1 < convoy.end && !m_step.grouping().isFullRing(); ++joint) {
        left = withStation(left, joint);
        if (!m_line.joint(joint).sticks) {
            lookAtInnerJoint(convoy, joint, left, m_rightSides[convoy.end - joint - 1]);
        }
    }
}

void EventSearch::lookAtInnerJoint(const Convoy& convoy, std::size_t joint, const Side& left, const Side& right)
{
    constexpr double clearly = 4; // Half the margin of watchGrowth().
    const bool yields = canYield(joint, convoy.load.size);
    const double slack = left.load.slack() + right.load.slack();
    double pressing = left.load.acceleration() - right.load.acceleration();
    if (convoy.isHeld()) {
        watchBreakaway(left, -1);
        watchBreakaway(right, 1);
        if (yields) {
            watchBreakaway(left, 1);
            watchBreakaway(right, -1);
        }
    } else {
        pressing = left.load.towards(convoy.direction) / left.load.mass -
                   right.load.towards(convoy.direction) / right.load.mass;
        PowerSeries change = left.change.scaled(1 / left.load.mass);
        change.add(right.change, -1 / right.load.mass);
        watchGrowth(-pressing, change, -1, slack);
        if (yields) {
            watchGrowth(pressing, change, 1, slack);
        }
    }
    if (yields && pressing > clearly * slack) {
        note(0, EventKind::Press, joint);
    }
}

void EventSearch::lookAhead(const Convoy& convoy)
{
    const double direction = convoy.direction;
    const PowerSeries& shift = m_step.shift(convoy.first);
    const double furthest = m_step.range(convoy.first);
    const Arena& arena = m_line.scene().arena;
    const Incline whole = arena.boundary == Boundary::Wrap ? Incline{0, arena.width} : Incline{};
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        const StationForces& forces = m_step.grouping().forces(place);
        const BallIndex ball = m_line.station(place).ball.value_or(0);
        const double x = m_state.bodies[ball].position.x;
        const Incline& incline = forces.hangs() ? whole : m_line.inclines()[forces.incline];
        if (const double way = direction > 0 ? incline.until - x : x - incline.from; way <= furthest) {
            note(shift.scaled(-direction, way).firstFall(), EventKind::Edge, place);
        }
        // Below the horizontal, a thread is always taut.
        if (forces.hangs() && m_line.scene().balls[ball].thread &&
            std::abs(forces.swing) + furthest / forces.threadLength > std::numbers::pi / 2) {
            lookAtThread(convoy, place);
        }
    }
    if (std::abs(shift.factors[1]) <= 2 * shift.greatestChangeOfSlope()) {
        note(shift.derivative().scaled(direction).firstFall(), EventKind::Halt, convoy.first);
    }
}

/// A step also ends where a ball goes aloft, is at the top, or comes down from a start aloft.
void EventSearch::lookAtThread(const Convoy& convoy, std::size_t station)
{
    const Scene& scene = m_line.scene();
    const StationForces& forces = m_step.grouping().forces(station);
    note(m_step.tension(station).scaled(1, tolerance::slack * scene.gravity).firstFall(), EventKind::Slack, station);

    const double swing = convoy.direction * forces.swing;
    const auto noteAt = [&](double later, EventKind kind) {
        const double way = (later - swing) * forces.threadLength;
        note(m_step.shift(station).scaled(-convoy.direction, way).firstFall(), kind, station);
    };
    if (scene.arena.boundary == Boundary::Wrap) {
        noteAt(horizontalSwing, EventKind::AloftInRing);
        return;
    }
    // The margin puts the ball clearly past the horizontal.
    const double margin = tolerance::slack + tolerance::coordinate * std::abs(forces.restX) / forces.threadLength;
    if (swing <= horizontalSwing) {
        noteAt((swing < -horizontalSwing ? -horizontalSwing : horizontalSwing) + margin, EventKind::None);
    }
    noteAt(nextTop(swing + margin, 1), EventKind::None);
}

void EventSearch::lookAtGap(std::size_t joint)
{
    const double gap = m_state.gaps[joint];
    if (gap > 2 * (m_step.range(joint) + m_step.range(joint + 1)) + tolerance::touch * m_line.joint(joint).reach) {
        return;
    }
    if (m_line.closingSpeed(m_state, joint) > 0 &&
        (m_line.joint(joint).isSoft() ? gap <= 0 : m_line.touches(m_state, joint))) {
        note(0, EventKind::Meet, joint);
        return;
    }
    const PowerSeries room = m_step.approach(joint).scaled(-1, gap);
    if (gap >= 0) {
        note(room.firstFall(), EventKind::Meet, joint);
    } else if (const double widest = room.derivative().firstFall(); widest != never) {
        note(widest, room.at(widest) < 0 ? EventKind::Meet : EventKind::None, joint);
    }
}

void EventSearch::lookAtContact(std::size_t joint, std::size_t place)
{
    const ContactState& contact = m_state.contacts[place];
    const PowerSeries approach = m_step.approach(joint);
    const PowerSeries closing = approach.derivative();
    // A contact without a force is waiting for its load, unless nothing is left that could bring one.
    const bool isStuck =
        (contact.force > 0 || (!m_step.isCurved() && m_step.grouping().outsideLoad() == 0)) && closing.isZero();
    if (!contact.isUnloading) {
        note(isStuck ? 0 : closing.firstFall(), EventKind::Turn, place);
        const double room = deepestCompression(m_line.scene(), contact) - contact.compression;
        note(approach.scaled(-1, room).firstFall(), EventKind::TooDeep, place);
        return;
    }
    const PowerSeries& force = m_step.contactForce(place);
    note(force.isZero() ? 0 : force.firstFall(), EventKind::Part, place);
    note(force.scaled(-1, SoftLaw::reloadingForceOf(contact)).firstFall(), EventKind::Reload, place);
    // A contact that leans on a dead one loses its force dent by dent, and would never quite part.
    if (contact.force <= tolerance::velocityNoise * contact.peakForce &&
        std::abs(m_line.closingSpeed(m_state, joint)) <= m_step.grouping().restingSpeed()) {
        note(0, EventKind::Settle, place);
    }
    // The steep line is elastic, so under a load a lossy contact would vibrate on it for ever.
    if (m_line.joint(joint).restitution < 1 && closing.factors[0] <= 0) {
        const double widest = isStuck ? 0 : closing.scaled(-1).firstFall();
        if (widest != never && force.at(widest) < m_step.grouping().bearingForce(m_state, joint)) {
            note(widest, EventKind::Settle, place);
        }
    }
}

} // namespace carom
