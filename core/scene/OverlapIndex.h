#pragma once

#include "core/scene/Scene.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace carom {

/// Tells which ball is in the way of another, without testing them all. Balls of like size share a hashed grid.
class OverlapIndex {
public:
    /// Holds the drawn walls, and no ball yet.
    explicit OverlapIndex(const Rules& rules) : m_arena(rules.arena), m_faces(facesOf(rules)) {}
    /// Holds every ball of the scene but `except`.
    explicit OverlapIndex(const Scene& scene, std::optional<BallIndex> except = {});

    void insert(BallIndex ball, Vec2 position, double radius);
    /// A ball that a disk there would overlap by more than rounding.
    std::optional<BallIndex> obstacle(Vec2 position, double radius) const;
    /// A drawn wall that it would overlap, or null.
    const WallFace* wallThrough(Vec2 position, double radius) const { return faceThrough(m_faces, position, radius); }
    bool hasRoom(Vec2 position, double radius) const
    {
        return !obstacle(position, radius) && !wallThrough(position, radius);
    }

private:
    struct Disk {
        Vec2 position;
        double radius;
        BallIndex ball;
    };
    using Grid = std::unordered_multimap<std::uint64_t, Disk>;

    static std::optional<BallIndex> obstacleIn(const Grid& grid, double cellSize, Vec2 position, double radius);

    Arena m_arena;
    std::vector<WallFace> m_faces;
    std::map<double, Grid> m_grids; ///< By cell size: the power of two just above the diameters it holds.
};

} // namespace carom
