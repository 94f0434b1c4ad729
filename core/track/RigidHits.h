#pragma once

#include "core/exact/clusters/BounceResolver.h"
#include "core/scene/Problem.h"
#include "core/track/Grouping.h"

namespace carom {

/// What takes no time: bounces and couplers. A train takes part as one body, and bounces follow
/// the same rules as in the exact simulation.
class RigidHits {
public:
    RigidHits(const TrackLine& line, SimulationState& state) : m_line(line), m_state(state) {}

    Impact couple(std::size_t joint);

    /// Takes up the bounce at a joint, with all that touches it. A long row can take many calls of work().
    void beginBounce(std::size_t joint, const Grouping& grouping);
    bool isBouncing() const { return m_resolver != nullptr; }
    /// Does a piece of the bounce in hand; false once its result is known.
    bool work();
    std::optional<Problem> jam() const;
    /// Enters the result into the state. Gives no impact if that only mended rounding.
    std::optional<Impact> finishBounce();
    void abandon();

private:
    void addCouplers(Impact& impact, std::size_t member, double impulseFromLeft) const;

    const TrackLine& m_line;
    SimulationState& m_state;
    BounceResolver m_elastic{false};
    BounceResolver m_lossy{true};

    // The bounce in hand.
    BounceResolver* m_resolver = nullptr;
    Cluster m_cluster;
    std::vector<StationRange> m_trains; ///< For each member of the cluster.
    std::vector<std::size_t> m_joints;  ///< For each link.
    std::optional<Resumable> m_task;
};

} // namespace carom
