#pragma once

#include "core/scene/Scene.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace carom {

/// Tells which ball is in the way of another, without testing them all. Balls of like size share a hashed grid.
class OverlapIndex {
public:
    explicit OverlapIndex(const Arena& arena) : m_arena(arena) {}
    /// Holds every ball of the scene but `except`.
    explicit OverlapIndex(const Scene& scene, std::optional<BallIndex> except = {});

    void insert(BallIndex ball, Vec2 position, double radius);
    /// A ball that a disk there would overlap by more than rounding.
    std::optional<BallIndex> obstacle(Vec2 position, double radius) const;

private:
    struct Disk {
        Vec2 position;
        double radius;
        BallIndex ball;
    };
    using Grid = std::unordered_multimap<std::uint64_t, Disk>;

    static std::optional<BallIndex> obstacleIn(const Grid& grid, double cellSize, Vec2 position, double radius);

    Arena m_arena;
    std::map<double, Grid> m_grids; ///< By cell size: the power of two just above the diameters it holds.
};

} // namespace carom
