#pragma once

#include "core/physics/Simulation.h"
#include "core/timeline/ImpactLog.h"
#include "core/timeline/MotionLog.h"

#include <functional>

namespace carom {

/// Asked now and then during a long computation; false breaks it off, to be taken up again later.
using KeepGoing = std::function<bool()>;
/// How often KeepGoing is asked, in steps of the exact simulation. A dearer step counts as several.
inline constexpr int stepsBetweenQuestions = 16;
/// Breaks off after about so many of the engine's steps, and so at the same point on every computer.
KeepGoing withinSteps(std::int64_t steps);

/// A time after which even an impact at zero comes.
inline constexpr double beforeStart = -1;

struct HistoryBudget {
    std::size_t checkpointBytes = 160'000'000;
    std::size_t loggedParticipants = 150'000;
    std::uint64_t leastEventsBetweenCheckpoints = 500;
    std::size_t loggedPoints = 400'000; ///< The capacity of the MotionLog.
};

/// A scene's whole run, readable at any time in any order, always with the same result to the bit. Going back is a
/// replay from a checkpoint; checkpoints are thinned out as they reach their budget.
class Timeline {
public:
    explicit Timeline(const ScenePointer& scene, HistoryBudget budget = {}, const Changes& changes = {});

    /// Keeps what it knows of the run up to the first change that differs, and goes back to before that if it has to.
    void replaceChanges(const Changes& changes);
    /// Takes a start that differs only in how it looks.
    void relabel(const ScenePointer& scene) { m_simulation.relabel(scene); }

    /// Works towards `time`. False if `keepGoing` broke it off; true once it is there or the run has stopped short.
    bool seek(double time, const KeepGoing& keepGoing = {});
    /// Where the last seek got to.
    double timeReached() const { return m_timeReached; }
    Frame frame() const { return simulation().frameAt(m_simulation.state(), m_timeReached); }
    /// Why the run cannot go beyond timeReached(), if so.
    const std::optional<Problem>& stopReason() const { return m_simulation.stopReason(); }
    /// Whether that reason is a change which gives no valid scene.
    bool stopsAtChange() const { return m_simulation.stopsAtChange(); }

    /// Seeks the first impact later than `after`, or else `limit`. False if `keepGoing` broke it off.
    bool seekNextImpact(double after, double limit, const KeepGoing& keepGoing = {});
    /// Seeks the first ContactMoment later than `after`, or else `limit`. False if `keepGoing` broke it off.
    bool seekNextContactMoment(double after, double limit, const KeepGoing& keepGoing = {});
    /// All that happened in the moment of `time`, which the last seek must have reached.
    std::vector<Impact> impactsAt(double time) const;

    /// The start.
    const Scene& scene() const { return *scenePointer(); }
    const ScenePointer& scenePointer() const { return legs().all().front().scene; }
    const Legs& legs() const { return m_simulation.legs(); }
    /// The leg that frame() belongs to.
    const Leg& leg() const { return m_simulation.leg(); }
    /// The impacts around the time reached.
    const ImpactLog& impactLog() const { return m_impactLog; }
    /// The steps around the time reached; nothing for a run without forces.
    const MotionLog* motionLog() const { return m_motionLog ? &*m_motionLog : nullptr; }
    const std::vector<SimulationState>& checkpoints() const { return m_checkpoints; }
    /// Any seek may replace it, if the run has changes.
    const Simulation& simulation() const { return m_simulation.present(); }

private:
    void goToCheckpointFor(double time);
    void restore(const SimulationState& checkpoint);
    void log(Simulation::Step step);
    /// Runs up to `until`, or only up to the first step of which `halts` says so.
    template <typename Halts>
    bool run(double until, Halts halts, const KeepGoing& keepGoing);
    void keepCheckpoint();

    ChangingSimulation m_simulation;
    ImpactLog m_impactLog;
    std::optional<MotionLog> m_motionLog;
    std::vector<SimulationState> m_checkpoints;
    std::size_t m_checkpointBytes;

    std::uint64_t m_eventsBetweenCheckpoints;
    double m_timeReached = 0;
};

} // namespace carom
