#pragma once

#include "core/exact/clusters/BounceResolver.h"
#include "core/scene/Problem.h"
#include "core/track/Grouping.h"
#include "core/track/VelocityChanges.h"

namespace carom {

/// What takes no time: bounces, couplers and the release of springs. A train takes part as one body, and bounces follow
/// the same rules as in the exact simulation.
class RigidHits {
public:
    RigidHits(const TrackLine& line, SimulationState& state) : m_line(line), m_state(state) {}

    Impact couple(std::size_t joint);
    /// Nothing if its carts do not touch, or cannot part.
    std::optional<Impact> release(const SpringRelease& spring);

    /// Takes up the bounce at a joint, with all that touches it. A long row can take many calls of work().
    void beginBounce(std::size_t joint, const Grouping& grouping);
    bool isBouncing() const { return m_resolver != nullptr; }
    /// False once the result is known.
    bool work();
    std::optional<Problem> jam() const;
    /// Changes the state. Nothing if that only mended rounding.
    std::optional<Impact> finishBounce();
    void abandon();

private:
    void addCouplers(Impact& impact, std::size_t member, double impulseFromLeft) const;
    Impact impactOfPair(Impact::Kind kind, const TrainPair& pair, std::array<double, 2> before, double impulse) const;

    const TrackLine& m_line;
    SimulationState& m_state;
    BounceResolver m_elastic{false};
    BounceResolver m_lossy{true};

    // The bounce in hand.
    BounceResolver* m_resolver = nullptr;
    Cluster m_cluster;
    std::vector<StationRange> m_trains; ///< For each member of the cluster.
    std::vector<TrainPair> m_pairs;     ///< For each link.
    std::optional<Resumable> m_task;
};

} // namespace carom
