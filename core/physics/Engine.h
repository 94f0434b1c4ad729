#pragma once

#include "core/physics/ClusterFinder.h"
#include "core/physics/ClusterResolver.h"
#include "core/physics/Schedule.h"
#include "core/physics/Simulation.h"

namespace carom {

/// Runs a valid scene from collision to collision. It never learns of frames, so no result depends on them.
class Engine final : public Simulation {
public:
    explicit Engine(ScenePointer scene);

    Step step(double until) override;
    bool isBetweenEvents() const override { return !m_resolving && !m_stopReason; }
    void restore(const EngineState& state) override;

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

    std::vector<Spring> m_springs; ///< In the order of their release.
    Schedule m_schedule;
    ClusterFinder m_finder;
    ClusterResolver m_resolver;

    // The impact in hand.
    Event m_event;
    const Cluster* m_cluster = nullptr;
    std::optional<Task> m_resolving;
    double m_closingSpeed = 0;
    bool m_guarded = false;
    std::vector<BallIndex> m_changed;
};

} // namespace carom
