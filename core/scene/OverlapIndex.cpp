#include "core/scene/OverlapIndex.h"

#include "core/scene/Geometry.h"

#include <algorithm>

namespace carom {

namespace {

std::int64_t cellOf(double coordinate, double cellSize)
{
    constexpr double farthest = 1e18; // Fits the integer.
    return static_cast<std::int64_t>(std::clamp(std::floor(coordinate / cellSize), -farthest, farthest));
}

std::uint64_t keyOf(std::int64_t column, std::int64_t row)
{
    return (static_cast<std::uint64_t>(column) << 32U) + static_cast<std::uint64_t>(row);
}

} // namespace

OverlapIndex::OverlapIndex(const Scene& scene, std::optional<BallIndex> except) : OverlapIndex(scene.rules())
{
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (ball != except) {
            insert(ball, scene.balls[ball].position, scene.balls[ball].radius);
        }
    }
}

void OverlapIndex::insert(BallIndex ball, Vec2 position, double radius)
{
    const double cellSize = std::ldexp(4.0, std::ilogb(radius));
    const Vec2 inside = wrapped(m_arena, position);
    m_grids[cellSize].emplace(keyOf(cellOf(inside.x, cellSize), cellOf(inside.y, cellSize)),
                              Disk{inside, radius, ball});
}

std::optional<BallIndex> OverlapIndex::obstacle(Vec2 position, double radius) const
{
    for (const auto& [cellSize, grid] : m_grids) {
        for (const Vec2 image : images(m_arena, position, radius + cellSize / 2)) {
            if (const auto found = obstacleIn(grid, cellSize, image, radius)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::optional<BallIndex> OverlapIndex::obstacleIn(const Grid& grid, double cellSize, Vec2 position, double radius)
{
    const auto search = [&](Grid::const_iterator first, Grid::const_iterator last) -> std::optional<BallIndex> {
        const auto found = std::find_if(first, last, [&](const Grid::value_type& entry) {
            const double reach = radius + entry.second.radius;
            return reach - length(entry.second.position - position) > allowedOverlap(reach, position);
        });
        return found == last ? std::nullopt : std::optional(found->second.ball);
    };

    const double range = radius + cellSize / 2;
    const double cellsAcross = 2 * range / cellSize + 1;
    if (cellsAcross * cellsAcross > static_cast<double>(grid.size())) {
        return search(grid.begin(), grid.end());
    }
    for (auto column = cellOf(position.x - range, cellSize); column <= cellOf(position.x + range, cellSize); ++column) {
        for (auto row = cellOf(position.y - range, cellSize); row <= cellOf(position.y + range, cellSize); ++row) {
            const auto [first, last] = grid.equal_range(keyOf(column, row));
            if (const auto found = search(first, last)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace carom
