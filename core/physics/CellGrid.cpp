#include "core/physics/CellGrid.h"

#include "core/physics/ContactTimes.h"

#include <algorithm>
#include <cstring>

namespace carom {

namespace {

/// Makes balls neighbours well before rounding could let them touch.
constexpr double margin = 1.01;
/// Testing all pairs of so few is quicker than crossing cells.
constexpr std::size_t fewBalls = 8;
/// Every ball is tested against every giant.
constexpr std::size_t mostGiants = 16;
/// Found by benchmark: smaller cells mean fewer neighbours, but more crossings.
constexpr double ballsPerCell = 0.5;

double rankedAt(std::vector<double>& values, std::size_t rank)
{
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
}

/// The radius that the cells must hold: the largest, unless a few are far larger than the rest.
double usualRadius(std::span<const Body> bodies)
{
    std::vector<double> radii;
    radii.reserve(bodies.size());
    for (const Body& body : bodies) {
        radii.push_back(body.radius);
    }
    const double largest = std::ranges::max(radii);
    const double usual = rankedAt(radii, radii.size() - 1 - std::min(mostGiants, radii.size() / 8));
    return largest > 2 * usual ? usual : largest;
}

/// Where nearly all balls of an open arena are along one axis; stragglers share the outermost cells.
std::pair<double, double> crowdAlong(double Vec2::* axis, std::span<const Body> bodies, Instant now, double leastSize)
{
    std::vector<double> places;
    places.reserve(bodies.size());
    for (const Body& body : bodies) {
        places.push_back(body.positionAt(now).*axis);
    }
    const std::size_t stragglers = bodies.size() / 200;
    const double least = rankedAt(places, stragglers);
    const double most = rankedAt(places, places.size() - 1 - stragglers);
    return {least, std::max(most - least, leastSize)};
}

} // namespace

int CellGrid::Axis::cellOf(double coordinate) const
{
    return static_cast<int>(std::clamp((coordinate - origin) / cellSize, 0.0, count - 1.0));
}

double CellGrid::Axis::crossingDelay(int cell, double coordinate, double speed) const
{
    const int border = cell + (speed > 0 ? 1 : 0);
    return border == 0 || border == count || speed == 0
               ? never
               : std::max(0.0, (origin + cellSize * border - coordinate) / speed);
}

void CellGrid::rebuild(const Arena& arena, std::span<const Body> bodies, Instant now)
{
    m_wraps = arena.boundary == Boundary::Wrap;
    m_columns = {0, arena.width, 1, arena.width};
    m_rows = {0, arena.height, 1, arena.height};
    double radius = never;
    if (bodies.size() > fewBalls) {
        radius = usualRadius(bodies);
        if (arena.boundary == Boundary::Open) {
            std::tie(m_columns.origin, m_columns.size) = crowdAlong(&Vec2::x, bodies, now, radius);
            std::tie(m_rows.origin, m_rows.size) = crowdAlong(&Vec2::y, bodies, now, radius);
        }
        const double cells = static_cast<double>(bodies.size()) / ballsPerCell;
        // Far from the origin, cells must also stay wider than the rounding of a position.
        const double coarseness = 1e-9 * std::max(std::abs(m_columns.origin), std::abs(m_rows.origin));
        const double side = std::max({2 * radius * margin, std::sqrt(m_columns.size * m_rows.size / cells),
                                      std::max(m_columns.size, m_rows.size) / cells, coarseness});
        for (Axis* axis : {&m_columns, &m_rows}) {
            axis->count = std::max(1, static_cast<int>(axis->size / side));
            axis->cellSize = m_wraps ? axis->size / axis->count : std::max(side, axis->size / axis->count);
        }
    }

    m_cells.assign(cellAt(0, m_rows.count + 1), {});
    m_entries.assign(bodies.size(), {});
    m_giants.clear();
    m_overflows.clear();
    m_freeOverflows.clear();
    const double narrowest = std::min(m_columns.cellSize, m_rows.cellSize);
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        if (bodies[ball].radius > radius) {
            const double extra = std::ceil(margin * (bodies[ball].radius - radius) / narrowest);
            m_entries[ball].extraReach =
                static_cast<int>(std::clamp(extra, 1.0, 2.0 * std::max(m_columns.count, m_rows.count)));
            m_giants.push_back(ball);
        }
        const Vec2 position = bodies[ball].positionAt(now);
        link(ball, m_columns.cellOf(position.x), m_rows.cellOf(position.y));
    }
}

void CellGrid::place(BallIndex ball, Vec2 position)
{
    const int column = m_columns.cellOf(position.x);
    const int row = m_rows.cellOf(position.y);
    if (column != m_entries[ball].column || row != m_entries[ball].row) {
        unlink(ball);
        link(ball, column, row);
    }
}

Instant CellGrid::crossingTime(BallIndex ball, const Body& body) const
{
    const Entry& entry = m_entries[ball];
    return body.since + std::min(m_columns.crossingDelay(entry.column, body.position.x, body.velocity.x),
                                 m_rows.crossingDelay(entry.row, body.position.y, body.velocity.y));
}

CellGrid::Step CellGrid::cross(BallIndex ball, const Body& body)
{
    const Entry entry = m_entries[ball];
    const bool sideways = m_columns.crossingDelay(entry.column, body.position.x, body.velocity.x) <=
                          m_rows.crossingDelay(entry.row, body.position.y, body.velocity.y);
    const int step = (sideways ? body.velocity.x : body.velocity.y) > 0 ? 1 : -1;
    const Step taken{sideways ? step : 0, sideways ? 0 : step};
    unlink(ball);
    link(ball, entry.column + taken.columns, entry.row + taken.rows);
    return taken;
}

int CellGrid::gatherAround(BallIndex ball, Found& found) const
{
    const Entry& entry = m_entries[ball];
    if (!isUsual(entry)) {
        return -1;
    }
    const Cell* const own = &m_cells[cellAt(entry.column, entry.row)];
    const std::ptrdiff_t up = m_columns.count + 2;
    std::memcpy(found.data(), own, sizeof(Cell));
    // The last ball of its own cell takes its place.
    std::uint32_t count = (own->count - 1) & slotsPerCell;
    found[static_cast<std::size_t>(own->balls[0] != ball) << static_cast<unsigned>(own->balls[1] != ball)] =
        found[count];
    std::uint32_t anyCount = own->count;
    for (const std::ptrdiff_t offset :
         {-up - 1, -up, -up + 1, std::ptrdiff_t{-1}, std::ptrdiff_t{1}, up - 1, up, up + 1}) {
        std::memcpy(&found[count], own + offset, sizeof(Cell));
        anyCount |= own[offset].count;
        count += own[offset].count & slotsPerCell;
    }
    return anyCount > slotsPerCell ? -1 : static_cast<int>(count);
}

int CellGrid::gatherAhead(BallIndex ball, Step step, Found& found) const
{
    const Entry& entry = m_entries[ball];
    if (!isUsual(entry)) {
        return -1;
    }
    const Cell* const ahead = &m_cells[cellAt(entry.column + step.columns, entry.row + step.rows)];
    const std::ptrdiff_t aside = step.rows + step.columns * static_cast<std::ptrdiff_t>(m_columns.count + 2);
    std::uint32_t count = 0;
    std::uint32_t anyCount = 0;
    for (const Cell* cell : {ahead - aside, ahead, ahead + aside}) {
        std::memcpy(&found[count], cell, sizeof(Cell));
        anyCount |= cell->count;
        count += cell->count & slotsPerCell;
    }
    return anyCount > slotsPerCell ? -1 : static_cast<int>(count);
}

void CellGrid::visitCells(BallIndex ball, const Visitor& visit) const
{
    const Entry& entry = m_entries[ball];
    const auto rangeOn = [&](const Axis& axis, int cell) {
        const int beyond = m_wraps ? axis.count : 0;
        return std::pair(std::max(cell - 1 - entry.extraReach, -beyond),
                         std::min(cell + 1 + entry.extraReach, axis.count - 1 + beyond));
    };
    const auto [firstRow, lastRow] = rangeOn(m_rows, entry.row);
    const auto [firstColumn, lastColumn] = rangeOn(m_columns, entry.column);
    for (int row = firstRow; row <= lastRow; ++row) {
        const int rowLap = m_rows.lapOf(row);
        for (int column = firstColumn; column <= lastColumn; ++column) {
            const int columnLap = m_columns.lapOf(column);
            for (const BallIndex other :
                 ballsIn(m_cells[cellAt(column - columnLap * m_columns.count, row - rowLap * m_rows.count)])) {
                if (other != ball) {
                    visit(other, Vec2{columnLap * m_columns.size, rowLap * m_rows.size});
                }
            }
        }
    }
}

void CellGrid::visitGiants(BallIndex ball, const Visitor& visit) const
{
    for (const BallIndex giant : m_giants) {
        const Entry& own = m_entries[ball];
        const Entry& other = m_entries[giant];
        const int reach = 1 + own.extraReach + other.extraReach;
        const int laps = m_wraps ? 1 : 0;
        for (int rowLap = -laps; rowLap <= laps && giant != ball; ++rowLap) {
            for (int columnLap = -laps; columnLap <= laps; ++columnLap) {
                if (std::abs(other.row + rowLap * m_rows.count - own.row) <= reach &&
                    std::abs(other.column + columnLap * m_columns.count - own.column) <= reach) {
                    visit(giant, Vec2{columnLap * m_columns.size, rowLap * m_rows.size});
                }
            }
        }
    }
}

void CellGrid::link(BallIndex ball, int column, int row)
{
    Entry& entry = m_entries[ball];
    entry.column = column;
    entry.row = row;
    if (entry.extraReach > 0) {
        return;
    }
    Cell& cell = m_cells[cellAt(column, row)];
    if (cell.count == slotsPerCell) {
        if (m_freeOverflows.empty()) {
            m_freeOverflows.push_back(static_cast<BallIndex>(m_overflows.size()));
            m_overflows.emplace_back();
        }
        m_overflows[m_freeOverflows.back()].assign(cell.balls.begin(), cell.balls.end());
        cell.balls[0] = m_freeOverflows.back();
        m_freeOverflows.pop_back();
    }
    if (cell.count < slotsPerCell) {
        cell.balls[cell.count] = ball;
    } else {
        m_overflows[cell.balls[0]].push_back(ball);
    }
    ++cell.count;
}

void CellGrid::unlink(BallIndex ball)
{
    const Entry& entry = m_entries[ball];
    if (entry.extraReach > 0) {
        return;
    }
    Cell& cell = m_cells[cellAt(entry.column, entry.row)];
    if (--cell.count < slotsPerCell) {
        cell.balls[cell.balls[0] == ball ? 0 : (cell.balls[1] == ball ? 1 : 2)] = cell.balls[cell.count];
        return;
    }
    std::vector<BallIndex>& overflow = m_overflows[cell.balls[0]];
    std::erase(overflow, ball);
    if (cell.count == slotsPerCell) {
        m_freeOverflows.push_back(cell.balls[0]);
        std::ranges::copy(overflow, cell.balls.begin());
    }
}

} // namespace carom
