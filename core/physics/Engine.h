#pragma once

#include "core/physics/ClusterFinder.h"
#include "core/physics/ClusterResolver.h"
#include "core/physics/EngineState.h"
#include "core/physics/Impact.h"
#include "core/physics/Schedule.h"
#include "core/scene/Problem.h"

#include <memory>

namespace carom {

/// Runs a valid scene from collision to collision. It never learns of frames, so no result depends on them.
class Engine {
public:
    enum class Step : std::uint8_t {
        Impact,  ///< lastImpact() has happened.
        Working, ///< Some work was done, with nothing to tell.
        Arrived, ///< Nothing more happens up to the time asked for.
        Stopped, ///< The run cannot go on; stopReason() tells why.
    };

    explicit Engine(ScenePointer scene);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Does a small piece of the work up to and including the moment `until`.
    Step step(double until);
    /// Steps until it has arrived or stopped, and returns the frame reached.
    Frame runTo(double until);

    const EngineState& state() const { return m_state; }
    /// False in the middle of an impact, when state() would not do as a checkpoint.
    bool isBetweenEvents() const { return !m_resolving && !m_stopReason; }
    void restore(const EngineState& state);

    const Impact& lastImpact() const { return m_impact; }
    const std::optional<Problem>& stopReason() const { return m_stopReason; }

private:
    void moveClockTo(Instant time);
    void rebase(BallIndex ball, Vec2 velocity);
    Step wrapAround(BallIndex ball);
    Step beginImpact(const Event& event);
    Step continueImpact();
    Step finishImpact();
    std::uint32_t rattlesOf(BallIndex ball) const;
    Step releaseSpring(const Spring& spring);
    Step stickTogether();
    Cluster pairCluster(BallIndex first, BallIndex second) const;
    Step commit(const Cluster& cluster, const Resolution& resolution, Impact::Kind kind);
    Step stop(Problem reason);

    ScenePointer m_scene;
    std::vector<Spring> m_springs; ///< In the order of their release.
    EngineState m_state;
    Schedule m_schedule;
    ClusterFinder m_finder;
    ClusterResolver m_resolver;
    std::optional<Problem> m_stopReason;
    Impact m_impact;

    // The impact in hand.
    Event m_event;
    const Cluster* m_cluster = nullptr;
    std::optional<Task> m_resolving;
    double m_closingSpeed = 0;
    bool m_guarded = false;
    std::vector<BallIndex> m_changed;
};

} // namespace carom
