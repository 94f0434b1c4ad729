#include "core/exact/schedule/CellGrid.h"

#include <algorithm>
#include <cstring>

namespace carom {

namespace {

/// Makes balls neighbours well before rounding could let them touch.
constexpr double cellMargin = 1.01;
/// Testing all pairs of so few balls is quicker than crossing cells.
constexpr std::size_t fewBalls = 8;
/// Found by benchmark: smaller cells mean fewer neighbours, but more crossings.
constexpr double ballsPerCell = 0.7;
/// The least width of a cell, in diameters of the widest ball. What is not needed of a cell's width lets the cells
/// overlap.
constexpr double leastCellWidth = 1.15;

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
    const double usual = rankedAt(radii, radii.size() - 1 - std::min(CellGrid::mostGiants, radii.size() / 8));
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

double CellGrid::Axis::crossingDelay(int cell, double coordinate, double speed, double overlap) const
{
    const int border = cell + (speed > 0 ? 1 : 0);
    const double delay = (origin + cellSize * border + std::copysign(overlap, speed) - coordinate) / speed;
    return border == 0 || border == count || speed == 0 ? never : (delay + std::abs(delay)) / 2;
}

void CellGrid::rebuild(const Arena& arena, std::span<const WallFace> faces, std::span<const Body> bodies, Instant now,
                       double crowding)
{
    m_wraps = arena.boundary == Boundary::Wrap;
    m_hasWalls = arena.boundary == Boundary::Walls;
    m_columns = {0, arena.width, 1, arena.width};
    m_rows = {0, arena.height, 1, arena.height};
    m_overlap = 0;
    double radius = never;
    if (bodies.size() > fewBalls) {
        radius = usualRadius(bodies);
        if (arena.boundary == Boundary::Open) {
            std::tie(m_columns.origin, m_columns.size) = crowdAlong(&Vec2::x, bodies, now, radius);
            std::tie(m_rows.origin, m_rows.size) = crowdAlong(&Vec2::y, bodies, now, radius);
        }
        const double cells = crowding * static_cast<double>(bodies.size()) / ballsPerCell;
        const double coarseness = tolerance::finestCell * std::max(std::abs(m_columns.origin), std::abs(m_rows.origin));
        const double side = std::max({2 * radius * leastCellWidth, std::sqrt(m_columns.size * m_rows.size / cells),
                                      std::max(m_columns.size, m_rows.size) / cells, coarseness});
        m_overlap = side / 2 - radius * cellMargin - 2 * crossingError * side;
        for (Axis* axis : {&m_columns, &m_rows}) {
            axis->count = std::max(1, static_cast<int>(axis->size / side));
            axis->cellSize = m_wraps ? axis->size / axis->count : std::max(side, axis->size / axis->count);
        }
    }

    // Crossings may be late, and a heap looks a little beyond the radius.
    m_walls.rebuild(*this, faces,
                    std::min(m_overlap + 1.06 * radius, limits::maxCoordinate) +
                        2 * crossingError * std::max(m_columns.cellSize, m_rows.cellSize));
    m_cells.assign(cellAt(0, m_rows.count + 1), {});
    m_entries.assign(bodies.size(), {});
    m_giants.clear();
    m_overflows.clear();
    m_freeOverflows.clear();
    const double narrowest = std::min(m_columns.cellSize, m_rows.cellSize);
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        if (bodies[ball].radius > radius) {
            const double extra = std::ceil(cellMargin * (bodies[ball].radius - radius) / narrowest);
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

void CellGrid::findWallsInRange(const Rules& rules, BallIndex ball, Vec2 position, double radius, double range,
                                std::vector<WallTouch>& touches) const
{
    touches.clear();
    addSidesInRange(rules, position, radius, range, touches);
    for (const WallFace* face : wallsNear(ball)) {
        addIfInRange(*face, position, radius, range, touches);
    }
    dropHiddenTouches(position, radius, touches);
}

Event CellGrid::nextCrossing(BallIndex ball, const Body& body) const
{
    const Entry& entry = m_entries[ball];
    const double toColumn = m_columns.crossingDelay(entry.column, body.position.x, body.velocity.x, m_overlap);
    const double toRow = m_rows.crossingDelay(entry.row, body.position.y, body.velocity.y, m_overlap);
    return {body.since + std::min(toColumn, toRow), toRow < toColumn ? Event::Kind::NewRow : Event::Kind::NewColumn,
            ball, ball};
}

bool CellGrid::mayCross(const Event& crossing, const Body& body, Instant now) const
{
    return (crossing.time - now) * maxNorm(body.velocity) <= 2 * m_overlap;
}

void CellGrid::cross(const Event& crossing, const Body& body)
{
    const Entry entry = m_entries[crossing.ball];
    const auto stepAlong = [&](Event::Kind kind, double speed) {
        return static_cast<int>(crossing.kind == kind) * (2 * static_cast<int>(speed > 0) - 1);
    };
    unlink(crossing.ball);
    link(crossing.ball, entry.column + stepAlong(Event::Kind::NewColumn, body.velocity.x),
         entry.row + stepAlong(Event::Kind::NewRow, body.velocity.y));
}

bool CellGrid::gather(BallIndex ball, Neighbours& neighbours) const
{
    const Entry& entry = m_entries[ball];
    if (!entry.isInner && (!m_hasWalls || entry.extraReach > 0)) {
        neighbours.count = 0;
        return false;
    }
    auto& found = neighbours.balls;
    const Cell* const own = &m_cells[cellAt(entry.column, entry.row)];
    const std::ptrdiff_t up = m_columns.count + 2;
    std::memcpy(found.data(), own, sizeof(Cell));
    // The last ball of its own cell takes its place.
    std::size_t count = std::min(own->count, slotsPerCell) - 1;
    found[own->slotOf(ball)] = own->balls[count];
    std::uint32_t anyCount = own->count;
    for (const std::ptrdiff_t offset :
         {-up - 1, -up, -up + 1, std::ptrdiff_t{-1}, std::ptrdiff_t{1}, up - 1, up, up + 1}) {
        std::memcpy(&found[count], own + offset, sizeof(Cell));
        anyCount |= own[offset].count;
        count += own[offset].count & slotsPerCell;
    }
    bool usual = anyCount <= slotsPerCell;
    if (!m_giants.empty()) {
        const auto add = [&](BallIndex giant, Vec2 shift) {
            usual = usual && shift == Vec2{};
            found[count] = giant;
            count += usual ? 1 : 0;
        };
        visitGiants(ball, add);
    }
    neighbours.count = usual ? count : 0;
    return usual;
}

void CellGrid::prefetchCells(BallIndex ball) const
{
    const Cell* const own = &m_cells[cellAt(m_entries[ball].column, m_entries[ball].row)];
    const std::ptrdiff_t up = m_columns.count + 2;
    for (const Cell* middle : {own - up, own, own + up}) {
        prefetch(middle - 1);
        prefetch(middle + 1);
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
    entry.isInner = column > 0 && row > 0 && column + 1 < m_columns.count && row + 1 < m_rows.count;
    entry.inland = entry.isInner && (m_walls.isEmpty() || m_walls.in(column, row).empty());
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
        cell.balls[cell.slotOf(ball)] = cell.balls[cell.count];
        cell.balls[cell.count] = 0; // An empty slot must not name a ball, which would be prefetched in vain.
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
