#pragma once

#include "core/scene/Limits.h"
#include "core/scene/Scene.h"

#include <algorithm>
#include <array>
#include <limits>

namespace carom {

/// The gap, in metres, up to which things at `position` that meet at distance `reach` count as touching.
inline double touchingGap(double reach, Vec2 position)
{
    return tolerance::touch * reach + tolerance::coordinate * maxNorm(position);
}

/// Whether two balls at `position` and `otherPosition` touch, whose centres are `offset` apart.
inline bool areTouching(Vec2 offset, double reach, Vec2 position, Vec2 otherPosition)
{
    const double range = reach + std::max(touchingGap(reach, position), touchingGap(reach, otherPosition));
    return dot(offset, offset) <= range * range;
}

/// A quick bound: a ball that is further from another than their contact distance times this does not touch it.
inline double touchingSlack(double radius, Vec2 position)
{
    return 1 + 4 * touchingGap(radius, position) / radius;
}

/// The overlap, in metres, that rounding can explain.
inline double allowedOverlap(double reach, Vec2 position)
{
    return tolerance::overlap * reach + 4 * tolerance::coordinate * maxNorm(position);
}

struct WallGap {
    Vec2 normal; ///< From the ball into the wall.
    double gap;  ///< m; negative when the ball reaches into the wall.
};

inline std::array<WallGap, 4> wallGaps(const Arena& arena, Vec2 position, double radius)
{
    constexpr double absent = std::numeric_limits<double>::infinity();
    return {{{{-1, 0}, arena.boundary == Boundary::OneWall ? absent : position.x - radius},
             {{1, 0}, arena.width - radius - position.x},
             {{0, -1}, position.y - radius},
             {{0, 1}, arena.height - radius - position.y}}};
}

/// Whether no part of a ball is inside the arena, which only an open one allows.
inline bool hasLeft(const Arena& arena, Vec2 position, double radius)
{
    return position.x < -radius || position.x > arena.width + radius || position.y < -radius ||
           position.y > arena.height + radius;
}

/// The shortest way from one point to another, across the edges of a wrap-around arena if need be.
Vec2 separation(const Arena& arena, Vec2 from, Vec2 to);
/// The same point inside a wrap-around arena; other arenas leave it alone.
Vec2 wrapped(const Arena& arena, Vec2 position);
/// The nearest position at which a ball is clear of the walls.
Vec2 confined(const Arena& arena, Vec2 position, double radius);
/// Every place at which a ball shows: up to four in a wrap-around arena, otherwise one.
std::vector<Vec2> images(const Arena& arena, Vec2 position, double radius);
bool touch(const Arena& arena, const Ball& a, const Ball& b);

} // namespace carom
