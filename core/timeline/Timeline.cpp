#include "core/timeline/Timeline.h"

#include "core/scene/Traits.h"
#include "core/timeline/SimulationChoice.h"

#include <algorithm>

namespace carom {

namespace {

/// Restoring a checkpoint costs about one event for each ball, so replays may as well be a few times longer.
constexpr std::uint64_t eventsPerBallBetweenCheckpoints = 10;

std::size_t bytesOf(const SimulationState& checkpoint, bool hasForces)
{
    const std::size_t perBall = sizeof(Body) + (hasForces ? sizeof(ContactState) + sizeof(ReachMeter) : 0) +
                                (checkpoint.takeover ? sizeof(Ball) : 0);
    return 2 * sizeof(SimulationState) + checkpoint.bodies.size() * perBall;
}

} // namespace

KeepGoing withinSteps(std::int64_t steps)
{
    return [left = steps]() mutable { return (left -= stepsBetweenQuestions) > 0; };
}

Timeline::Timeline(const ScenePointer& scene, HistoryBudget budget, const Changes& changes)
    : m_simulation(scene, changes), m_impactLog(budget.loggedParticipants), m_checkpoints{m_simulation.state()},
      m_checkpointBytes(budget.checkpointBytes),
      m_eventsBetweenCheckpoints(
          std::max(budget.leastEventsBetweenCheckpoints, eventsPerBallBetweenCheckpoints * scene->ballCount()))
{
    m_impactLog.restart(m_simulation);
    if (traitsOf(*scene).hasForces) {
        m_motionLog.emplace(budget.loggedPoints, usesWholeTrack(*scene) || (scene->isSoft() && pullOf(*scene) > 0))
            .restart(m_simulation);
    }
}

void Timeline::replaceChanges(const Changes& changes)
{
    // A drag while the clock stands replaces its last change again and again, which then needs no replay.
    const SimulationState& recent = m_simulation.lastHandover().stateBefore;
    const bool isAfterRecent =
        m_simulation.state().takeover && m_simulation.state().takeover == m_simulation.lastHandover().takeover;
    const ChangingSimulation::Fork fork = m_simulation.replaceChanges(changes);
    while (!fork.isAfter(m_checkpoints.back())) {
        m_checkpoints.pop_back();
    }
    if (!fork.isAfter(m_simulation.state())) {
        restore(isAfterRecent && fork.isAfter(recent) ? recent : m_checkpoints.back());
        m_timeReached = m_simulation.state().now.seconds;
    }
    m_impactLog.cutBackTo(m_simulation.state());
    if (m_motionLog) {
        m_motionLog->cutBackTo(m_simulation);
    }
}

bool Timeline::seek(double time, const KeepGoing& keepGoing)
{
    goToCheckpointFor(time);
    return run(time, [](Simulation::Step) { return false; }, keepGoing);
}

bool Timeline::seekNextImpact(double after, double limit, const KeepGoing& keepGoing)
{
    const double earliest = endOfMoment(after);
    const auto next = [&] { return m_impactLog.firstAfter(earliest); };
    const bool logKnows = m_impactLog.from() <= std::max(after, 0.0) && after <= m_impactLog.until();
    if (!logKnows) {
        goToCheckpointFor(std::max(after, 0.0));
    }
    const auto isLaterImpact = [&](Simulation::Step step) {
        return step == Simulation::Step::Impact && m_timeReached > earliest;
    };
    if ((!logKnows || next() == m_impactLog.impacts().size()) && !run(limit, isLaterImpact, keepGoing)) {
        return false;
    }
    return next() == m_impactLog.impacts().size() ||
           seek(std::min(limit, m_impactLog.impacts()[next()].time), keepGoing);
}

bool Timeline::seekNextContactMoment(double after, double limit, const KeepGoing& keepGoing)
{
    const auto isFound = [&](Simulation::Step = {}) {
        const std::optional<ContactMoment>& last = m_simulation.state().lastContactMoment;
        return last && last->time > endOfMoment(after);
    };
    // A search that was broken off goes on where it is.
    if (const double now = m_simulation.state().now.seconds; isFound() || now <= after || now > endOfMoment(limit)) {
        goToCheckpointFor(std::max(after, 0.0));
    }
    if (!run(limit, isFound, keepGoing)) {
        return false;
    }
    return !isFound() || seek(std::min(limit, m_timeReached));
}

std::vector<Impact> Timeline::impactsAt(double time) const
{
    const auto first = std::ranges::lower_bound(m_impactLog.impacts(), startOfMoment(time), {}, &Impact::time);
    return {first, std::ranges::upper_bound(m_impactLog.impacts(), endOfMoment(time), {}, &Impact::time)};
}

void Timeline::goToCheckpointFor(double time)
{
    // It must lie before the whole moment, so that the replay brings that moment's impacts into the impact log.
    const auto later =
        std::partition_point(m_checkpoints.begin() + 1, m_checkpoints.end(),
                             [&](const SimulationState& state) { return state.now.seconds < startOfMoment(time); });
    const SimulationState& checkpoint = *(later - 1);
    const SimulationState& present = m_simulation.state();
    if (m_simulation.now() > endOfMoment(time) || checkpoint.events > present.events + m_eventsBetweenCheckpoints) {
        restore(checkpoint);
    }
}

void Timeline::restore(const SimulationState& checkpoint)
{
    m_simulation.restore(checkpoint);
    if (!m_impactLog.includes(checkpoint)) {
        m_impactLog.restart(m_simulation);
    }
    if (m_motionLog && !m_motionLog->includes(checkpoint)) {
        m_motionLog->restart(m_simulation);
    }
}

void Timeline::log(Simulation::Step step)
{
    if (step == Simulation::Step::Impact) {
        m_impactLog.add(simulation().lastImpact(), leg());
    } else if (step == Simulation::Step::Changed) {
        m_impactLog.addLastChange(m_simulation);
    }
    m_impactLog.extendTo(m_timeReached);
    if (m_motionLog) {
        step == Simulation::Step::Changed ? m_motionLog->addLastChange(m_simulation)
                                          : m_motionLog->add(m_simulation.state());
        m_motionLog->extendTo(simulation(), m_timeReached);
    }
}

template <typename Halts>
bool Timeline::run(double until, Halts halts, const KeepGoing& keepGoing)
{

    for (int work = 0;;) {
        const Simulation::Step step = m_simulation.step(until);
        m_timeReached = step == Simulation::Step::Arrived ? until : m_simulation.now();
        log(step);
        keepCheckpoint();
        if (step == Simulation::Step::Arrived || step == Simulation::Step::Stopped || halts(step)) {
            return true;
        }
        for (work += step == Simulation::Step::Changed ? stepsBetweenQuestions : simulation().workPerStep();
             work >= stepsBetweenQuestions; work -= stepsBetweenQuestions) {
            if (keepGoing && !keepGoing()) {
                return false;
            }
        }
    }
}

void Timeline::keepCheckpoint()
{
    if (m_simulation.state().events < m_checkpoints.back().events + m_eventsBetweenCheckpoints ||
        !simulation().isBetweenEvents()) {
        return;
    }
    if (m_checkpoints.size() >=
        std::max<std::size_t>(2, m_checkpointBytes / bytesOf(m_simulation.state(), m_motionLog.has_value()))) {
        const std::size_t kept = (m_checkpoints.size() + 1) / 2;
        for (std::size_t k = 1; k < kept; ++k) {
            m_checkpoints[k] = std::move(m_checkpoints[2 * k]);
        }
        m_checkpoints.erase(m_checkpoints.begin() + static_cast<std::ptrdiff_t>(kept), m_checkpoints.end());
        m_eventsBetweenCheckpoints *= 2;
    }
    m_checkpoints.push_back(m_simulation.state());
}

} // namespace carom
