#include "core/timeline/ChangingSimulation.h"

#include "core/physics/Heights.h"
#include "core/timeline/SimulationChoice.h"

#include <algorithm>

namespace carom {

namespace {

/// The totals of `frame`, with the difference between two scenes of its time booked as the hand's.
Totals totalsAfterChange(const Frame& frame, const Scene& before, const Scene& after)
{
    Totals totals = frame.totals;
    const Totals old = startFrame(before).totals;
    const Totals own = startFrame(after).totals;
    const double lift = potentialEnergyAtStart(after) - potentialEnergyAtStart(before);
    const double work = (own.kineticEnergy - old.kineticEnergy) + (own.elasticEnergy - old.elasticEnergy) + lift;
    // The pressure is this sum over the present perimeter, and its mean so far must stay.
    totals.wallImpulse *= (after.arena.width + after.arena.height) / (before.arena.width + before.arena.height);
    totals.potentialEnergy += lift;
    totals.workDone += work;
    totals.workByHand += work;
    totals.momentumFromOutside += own.momentum - old.momentum;
    totals.momentumByHand += own.momentum - old.momentum;
    return totals;
}

std::vector<BallIndex> ballsTouchedBy(const Change& change, const Scene& before, const Scene& after)
{
    std::vector<BallIndex> touched;
    BallIndex old = 0;
    for (BallIndex ball = 0; ball < after.ballCount(); ++ball, ++old) {
        while (std::ranges::binary_search(change.removed, old)) {
            ++old;
        }
        const auto motionOf = [](const Ball& own) { return std::tie(own.position, own.velocity, own.mass); };
        if (old >= before.ballCount() || before.arena != after.arena ||
            motionOf(before.balls[old]) != motionOf(after.balls[ball])) {
            touched.push_back(ball);
        }
    }
    return touched;
}

std::unique_ptr<Simulation> simulationAfter(const std::shared_ptr<const Takeover>& takeover)
{
    RunSoFar past = takeover->past;
    past.takeover = takeover;
    return simulationFor(takeover->scene, past);
}

} // namespace

ChangingSimulation::ChangingSimulation(const ScenePointer& start, const Changes& changes)
    : m_legs(start, changes), m_present(simulationFor(start))
{
}

Simulation::Step ChangingSimulation::step(double until)
{
    const std::vector<const Change*>& changes = m_legs.changes();
    if (changes.empty()) {
        return m_present->step(until);
    }
    if (m_misfit) {
        return Simulation::Step::Stopped;
    }
    const Change* next = state().changes < changes.size() ? changes[state().changes] : nullptr;
    const bool isDue = next && next->time <= endOfMoment(until);
    const Simulation::Step step = m_present->step(isDue ? next->time : until);
    if (step == Simulation::Step::Impact) {
        bookHeldBalls();
    }
    return isDue && step == Simulation::Step::Arrived ? make(*next) : step;
}

Simulation::Step ChangingSimulation::make(const Change& change)
{
    m_handover.before = m_present->frameAt(state(), change.time);
    const Scene before = sceneAt(*leg().scene, m_handover.before);
    // On another kind of computer a run may differ by rounding, and so have no room where the hand found some.
    auto result = applied(edits::inTurn({edits::letGo(leg().held), edits::givingWay(edits::make(change))}), before);
    if (auto* problem = std::get_if<Problem>(&result)) {
        m_misfit = std::move(*problem);
        return Simulation::Step::Stopped;
    }

    const auto after = std::make_shared<const Scene>(std::get<Scene>(std::move(result)));
    RunSoFar past = state();
    past.takeover.reset();
    past.now = state().notBeforeNow(change.time);
    past.totals = totalsAfterChange(m_handover.before, before, *after);
    past.events += 10 + 2 * before.balls.size(); // About as much work as so many events.
    ++past.changes;
    if (past.lastContactMoment && !change.removed.empty()) {
        past.lastContactMoment->ball = 0; // Only its time is still of use, and its ball may be gone.
    }
    m_handover.time = std::min(past.now.seconds, endOfMoment(change.time));
    m_handover.stateBefore = state();
    m_handover.touched = ballsTouchedBy(change, before, *after);
    m_legs.note(after, past.changes, past.impacts);

    // The moment of a change shows what the hand has made. What that sets off at once belongs to the next moment.
    m_present = simulationAfter(std::make_shared<const Takeover>(Takeover{after, past}));
    if (m_present->step(change.time) != Simulation::Step::Arrived) {
        past.now = {endOfMoment(endOfMoment(endOfMoment(endOfMoment(change.time))))};
        m_present = simulationAfter(std::make_shared<const Takeover>(Takeover{after, past}));
    }
    m_handover.takeover = state().takeover;
    return Simulation::Step::Changed;
}

void ChangingSimulation::bookHeldBalls()
{
    const std::vector<BallIndex>& held = leg().held;
    for (const Impact::Contact& contact : m_present->lastImpact().contacts) {
        if (contact.other && std::ranges::binary_search(held, *contact.other)) {
            m_present->bookToHand(contact.normal * contact.impulse);
        }
    }
}

void ChangingSimulation::restore(const SimulationState& state)
{
    m_misfit.reset();
    if (state.takeover != this->state().takeover) {
        m_present = state.takeover ? simulationAfter(state.takeover) : simulationFor(m_legs.all().front().scene);
    }
    m_present->restore(state);
}

Frame ChangingSimulation::runTo(double until)
{
    Simulation::Step last = Simulation::Step::Working;
    while (last < Simulation::Step::Arrived) {
        last = step(until);
    }
    return m_present->frameAt(state(), last == Simulation::Step::Arrived ? until : now());
}

ChangingSimulation::Fork ChangingSimulation::replaceChanges(const Changes& changes)
{
    Fork fork{changes.sharedWith(m_legs.list())};
    const auto includeNext = [&] {
        fork.time = fork.shared < m_legs.changes().size() ? std::min(fork.time, m_legs.changes()[fork.shared]->time)
                                                          : fork.time;
    };
    includeNext();
    m_legs.replaceChanges(changes);
    includeNext();
    m_misfit.reset();
    return fork;
}

} // namespace carom
