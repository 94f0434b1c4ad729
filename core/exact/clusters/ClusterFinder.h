#pragma once

#include "core/exact/clusters/Cluster.h"
#include "core/exact/schedule/CellGrid.h"

namespace carom {

/// Collects everything that touches a ball, directly or through other moving balls.
class ClusterFinder {
public:
    /// The scene must outlive the finder.
    explicit ClusterFinder(const Scene& scene);

    /// 1/kg; zero for a fixed ball.
    double inverseMassOf(BallIndex ball) const { return m_inverseMasses[ball]; }
    void prefetchFor(const Event& event) const
    {
        // This takes no index, since a scene without balls has a next event too.
        prefetch(m_inverseMasses.data() + event.ball);
        prefetch(m_inverseMasses.data() + event.partner);
    }
    /// The result is in an order that depends on the balls alone, not on the grid, and lasts until the next call.
    /// Things that are `extraGap` times their contact distance further apart count as touching too.
    const Cluster& find(std::span<const Body> bodies, const CellGrid& grid, Instant now, BallIndex ball,
                        BallIndex partner, double extraGap = 0);

private:
    void include(BallIndex ball);
    void renumber(std::span<const Body> bodies);

    const Scene& m_scene;
    std::vector<double> m_inverseMasses; ///< A copy, since the scene's balls are too wide for the cache.
    Cluster m_cluster;
    std::vector<bool> m_included;
    std::vector<WallTouch> m_walls;
};

} // namespace carom
