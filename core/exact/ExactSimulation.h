#pragma once

// The exact simulation jumps from event to event. The Schedule keeps each ball's next Event in an EventQueue; it finds
// neighbours in the CellGrid, estimates their times with RoughSearch and gets them exactly from ContactTimes. At a
// contact, ClusterFinder collects the balls and walls that touch, BounceResolver gives their new velocities, and
// ImpactRecording adds the result to the totals. The resolver runs Reflections until they end, WedgeSearch finds a jam,
// or CollapseWatch calls for the InelasticLimit; ImpulseSolver and its LinkEquations do the sums. LonePair is the
// shortcut for two balls that touch nothing else. The search for events is in schedule/, and the resolver in clusters/.

#include "core/exact/LonePair.h"
#include "core/exact/clusters/BounceResolver.h"
#include "core/exact/clusters/ClusterFinder.h"
#include "core/exact/schedule/Schedule.h"
#include "core/physics/Simulation.h"

namespace carom {

/// Runs a valid scene from collision to collision. It never learns of frames, so no result depends on them.
class ExactSimulation final : public Simulation {
public:
    /// Quick paths for the usual events of a gas. They change no bit of any result.
    enum class Shortcuts : std::uint8_t { None, WithoutVectors, All };

    explicit ExactSimulation(ScenePointer scene, Shortcuts shortcuts = Shortcuts::All, const RunSoFar& past = {});

    Step step(double until) override;
    bool isBetweenEvents() const override { return !m_resolving && !m_stopReason; }
    void restore(const SimulationState& state) override;

private:
    void moveClockTo(Instant time);
    void rebase(BallIndex ball, Vec2 velocity);
    Step wrapAround(BallIndex ball);
    bool isClearOfBoundary(BallIndex ball) const;
    bool bounceAlone(const Event& event);
    Step beginImpact(const Event& event);
    Step continueImpact();
    std::uint32_t rattlesOf(BallIndex ball) const;
    std::uint32_t collapsesOf(BallIndex ball) const;
    std::uint32_t collapsesAfter(BallIndex ball, const Resolution& resolution) const;
    Step passSpring(const SpringRelease& spring);
    Step stickTogether();
    Step commit(const Cluster& cluster, const Resolution& resolution, Impact::Kind kind);

    Shortcuts m_shortcuts;
    std::uint64_t m_eventsAtStart;
    bool m_isLossy;
    Schedule m_schedule;
    ClusterFinder m_finder;
    BounceResolver m_resolver;

    // The impact that is being resolved.
    PairBounce m_pairBounce;
    Event m_event;
    const Cluster* m_cluster = nullptr;
    std::optional<Resumable> m_resolving;
    double m_closingSpeed = 0;
    std::vector<BallIndex> m_changed;
};

} // namespace carom
