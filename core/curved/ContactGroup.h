#pragma once

#include "core/exact/clusters/Cluster.h"
#include "core/exact/schedule/CellGrid.h"
#include "core/physics/SimulationState.h"

namespace carom {

/// The balls that an event concerns, with all that they touch or nearly touch.
struct ContactGroup : Cluster {
    /// The geometry of a link.
    struct Touch {
        double gap = 0;                 ///< m.
        double reach = never;           ///< m: the radius of the curve on which its ends would slide; `never` if flat.
        double radius = 0;              ///< m, of the smaller ball.
        const WallFace* face = nullptr; ///< Of a drawn wall.
    };

    std::vector<Touch> touches; ///< For each link.
    /// Lossy balls that lie or rattle on each other. Small gaps then count as closed, and gentle hits do not bounce.
    bool isHeap = false;
};

/// m/s up to which a ball of that radius does not bounce, under a pull of so many m/s².
inline double restingSpeed(double pull, double radius, bool isInHeap)
{
    return std::sqrt(2 * pull * radius * (isInHeap ? tolerance::lastBounceInHeap : tolerance::lastBounce));
}

class GroupFinder {
public:
    /// All three must outlive it.
    GroupFinder(const Scene& scene, const SimulationState& state, const CellGrid& grid);

    /// The result is in an order that depends on the balls alone, and lasts until the next call. It has every ball of
    /// a step that one of its members is in.
    ContactGroup& find(BallIndex ball, BallIndex partner);

    /// 1/kg; zero for a fixed ball.
    double inverseMassOf(BallIndex ball) const { return m_inverseMasses[ball]; }

private:
    struct Found {
        Link link;
        ContactGroup::Touch touch;
    };

    bool makesHeap(BallIndex ball) const;
    void collect(BallIndex ball, BallIndex partner);
    void include(BallIndex ball);
    void addWallsAt(BallIndex ball, Vec2 position);
    double rangeOf(double reach, double radius, Vec2 position) const;
    void renumber();

    const Scene& m_scene;
    const SimulationState& m_state;
    const CellGrid& m_grid;
    std::vector<double> m_inverseMasses;
    ContactGroup m_group;
    std::vector<Found> m_found; ///< With the balls' numbers, and their count for the walls.
    std::vector<std::uint8_t> m_included;
    std::vector<std::uint32_t> m_places; ///< In the group, for each of its balls.
    std::vector<WallTouch> m_walls;
};

} // namespace carom
