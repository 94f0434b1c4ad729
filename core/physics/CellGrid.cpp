#include "core/physics/CellGrid.h"

#include "core/physics/ContactTimes.h"

#include <algorithm>

namespace carom {

int CellGrid::Axis::cellOf(double coordinate) const
{
    return static_cast<int>(std::clamp((coordinate - origin) / size * count, 0.0, count - 1.0));
}

double CellGrid::Axis::crossingDelay(int cell, double coordinate, double speed) const
{
    const double least = cell == 0 ? -never : origin + size * cell / count;
    const double most = cell == count - 1 ? never : origin + size * (cell + 1) / count;
    return exitDelay(coordinate, speed, least, most);
}

void CellGrid::rebuild(const Arena& arena, std::span<const Body> bodies, Instant now)
{
    Vec2 least;
    Vec2 most{arena.width, arena.height};
    double largest = 0;
    for (const Body& body : bodies) {
        largest = std::max(largest, body.radius);
        if (arena.boundary == Boundary::Open) {
            const Vec2 position = body.positionAt(now);
            least = {std::min(least.x, position.x), std::min(least.y, position.y)};
            most = {std::max(most.x, position.x), std::max(most.y, position.y)};
        }
    }
    // About one ball to a cell. The margin makes balls neighbours well before rounding could let them touch.
    constexpr double margin = 1.01;
    constexpr std::size_t fewBalls = 12; // Testing all pairs is quicker than crossing cells.
    const Vec2 size = most - least;
    const auto balls = static_cast<double>(bodies.size());
    const double cellSize =
        bodies.size() <= fewBalls
            ? never
            : std::max({2 * largest * margin, std::sqrt(size.x * size.y / balls), maxNorm(size) / balls});
    const auto cellsAlong = [&](double side) { return std::max(1, static_cast<int>(side / cellSize)); };
    m_columns = {least.x, size.x, cellsAlong(size.x)};
    m_rows = {least.y, size.y, cellsAlong(size.y)};
    m_wraps = arena.boundary == Boundary::Wrap;

    m_heads.assign(cellAt(0, m_rows.count), none);
    m_entries.assign(bodies.size(), {});
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        const Vec2 position = bodies[ball].positionAt(now);
        link(ball, m_columns.cellOf(position.x), m_rows.cellOf(position.y));
    }
}

void CellGrid::place(BallIndex ball, Vec2 position)
{
    unlink(ball);
    link(ball, m_columns.cellOf(position.x), m_rows.cellOf(position.y));
}

Instant CellGrid::crossingTime(BallIndex ball, const Body& body) const
{
    const Entry& entry = m_entries[ball];
    return body.since + std::min(m_columns.crossingDelay(entry.column, body.position.x, body.velocity.x),
                                 m_rows.crossingDelay(entry.row, body.position.y, body.velocity.y));
}

void CellGrid::cross(BallIndex ball, const Body& body)
{
    const Entry entry = m_entries[ball];
    unlink(ball);
    if (m_columns.crossingDelay(entry.column, body.position.x, body.velocity.x) <=
        m_rows.crossingDelay(entry.row, body.position.y, body.velocity.y)) {
        link(ball, entry.column + (body.velocity.x > 0 ? 1 : -1), entry.row);
    } else {
        link(ball, entry.column, entry.row + (body.velocity.y > 0 ? 1 : -1));
    }
}

void CellGrid::link(BallIndex ball, int column, int row)
{
    BallIndex& head = m_heads[cellAt(column, row)];
    m_entries[ball] = {column, row, head};
    head = ball;
}

void CellGrid::unlink(BallIndex ball)
{
    const Entry& entry = m_entries[ball];
    BallIndex* slot = &m_heads[cellAt(entry.column, entry.row)];
    while (*slot != ball) {
        slot = &m_entries[*slot].next;
    }
    *slot = entry.next;
}

} // namespace carom
