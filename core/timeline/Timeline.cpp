#include "core/timeline/Timeline.h"

#include "core/scene/Traits.h"
#include "core/timeline/SimulationChoice.h"

#include <algorithm>

namespace carom {

namespace {

/// Restoring a checkpoint costs about one event for each ball, so replays may as well be a few times longer.
constexpr std::uint64_t eventsPerBallBetweenCheckpoints = 10;

std::size_t bytesPerCheckpoint(const Scene& scene)
{
    const std::size_t perBall =
        sizeof(Body) + (traitsOf(scene).hasForces ? sizeof(ContactState) + sizeof(ReachMeter) : 0);
    return 2 * sizeof(SimulationState) + scene.balls.size() * perBall;
}

} // namespace

KeepGoing withinSteps(std::int64_t steps)
{
    return [left = steps]() mutable { return (left -= stepsBetweenQuestions) > 0; };
}

Timeline::Timeline(ScenePointer scene, HistoryBudget budget)
    : m_scene(std::move(scene)), m_simulation(simulationFor(m_scene)), m_impactLog(budget.loggedParticipants),
      m_checkpoints{m_simulation->state()},
      m_checkpointLimit(std::max<std::size_t>(2, budget.checkpointBytes / bytesPerCheckpoint(*m_scene))),
      m_eventsBetweenCheckpoints(
          std::max(budget.leastEventsBetweenCheckpoints, eventsPerBallBetweenCheckpoints * m_scene->ballCount()))
{
    m_impactLog.restart(frame(), 0);
    if (traitsOf(*m_scene).hasForces) {
        m_motionLog.emplace(budget.loggedPoints, usesWholeTrack(*m_scene)).restart(m_simulation->state());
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
    const SimulationState& state = m_simulation->state();
    const auto isFound = [&](Simulation::Step = {}) {
        return state.lastContactMoment && state.lastContactMoment->time > endOfMoment(after);
    };
    // A search that was broken off goes on where it is.
    if (isFound() || state.now.seconds <= after || state.now.seconds > endOfMoment(limit)) {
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
    const SimulationState& present = m_simulation->state();
    if (present.now.seconds > endOfMoment(time) || checkpoint.events > present.events + m_eventsBetweenCheckpoints) {
        m_simulation->restore(checkpoint);
        if (!m_impactLog.includes(checkpoint.impacts) || checkpoint.now.seconds < m_impactLog.from()) {
            m_impactLog.restart(m_simulation->frameAt(checkpoint, checkpoint.now.seconds), checkpoint.impacts);
        }
        if (m_motionLog && !m_motionLog->includes(checkpoint)) {
            m_motionLog->restart(checkpoint);
        }
    }
}

template <typename Halts>
bool Timeline::run(double until, Halts halts, const KeepGoing& keepGoing)
{
    const int workPerStep = m_simulation->workPerStep();
    for (int work = 0;;) {
        const Simulation::Step step = m_simulation->step(until);
        m_timeReached = step == Simulation::Step::Arrived ? until : m_simulation->state().now.seconds;
        if (step == Simulation::Step::Impact) {
            m_impactLog.add(m_simulation->lastImpact());
        }
        m_impactLog.extendTo(m_timeReached);
        if (m_motionLog) {
            m_motionLog->add(m_simulation->state());
            m_motionLog->extendTo(*m_simulation, m_timeReached);
        }
        keepCheckpoint();
        if (step == Simulation::Step::Arrived || step == Simulation::Step::Stopped || halts(step)) {
            return true;
        }
        for (work += workPerStep; work >= stepsBetweenQuestions; work -= stepsBetweenQuestions) {
            if (keepGoing && !keepGoing()) {
                return false;
            }
        }
    }
}

void Timeline::keepCheckpoint()
{
    if (m_simulation->state().events < m_checkpoints.back().events + m_eventsBetweenCheckpoints ||
        !m_simulation->isBetweenEvents()) {
        return;
    }
    if (m_checkpoints.size() == m_checkpointLimit) {
        const std::size_t kept = (m_checkpoints.size() + 1) / 2;
        for (std::size_t k = 1; k < kept; ++k) {
            m_checkpoints[k] = std::move(m_checkpoints[2 * k]);
        }
        m_checkpoints.erase(m_checkpoints.begin() + static_cast<std::ptrdiff_t>(kept), m_checkpoints.end());
        m_eventsBetweenCheckpoints *= 2;
    }
    m_checkpoints.push_back(m_simulation->state());
}

} // namespace carom
