#pragma once

#include "core/physics/CellGrid.h"
#include "core/physics/Cluster.h"

namespace carom {

/// Collects everything that touches a ball, directly or through other moving balls.
class ClusterFinder {
public:
    /// The result is in an order that depends on the balls alone, not on the grid, and lasts until the next call.
    const Cluster& find(const Scene& scene, std::span<const Body> bodies, const CellGrid& grid, Instant now,
                        BallIndex ball, BallIndex partner);

private:
    void include(BallIndex ball);
    void renumber(const Scene& scene, std::span<const Body> bodies);

    Cluster m_cluster;
    std::vector<bool> m_included;
};

} // namespace carom
