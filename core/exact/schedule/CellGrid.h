#pragma once

#include "core/exact/schedule/Event.h"
#include "core/exact/schedule/WallCells.h"
#include "core/physics/AlignedVector.h"
#include "core/physics/Body.h"

#include <array>
#include <span>

namespace carom {

/// Sorts bodies into cells wider than a ball, so that each can only meet those in the nine cells around it. The
/// cells overlap by what they have to spare, so a ball crosses less often, and may do so a little early. The
/// outermost cells reach to infinity. A few giants, which would make the cells too wide for the rest, stand in a list
/// of their own and reach further.
class CellGrid {
public:
    static constexpr std::uint32_t slotsPerCell = 3; ///< A power of two less one, so it also masks a count.
    static constexpr std::size_t mostGiants = 16;    ///< Every ball is tested against every giant.
    static constexpr std::size_t mostNeighbours = std::size_t{9} * slotsPerCell + mostGiants;
    /// Cell widths by which a ball may miss the border at which it is said to cross.
    static constexpr double crossingError = 1.0 / 128;

    struct Neighbours {
        static constexpr std::size_t room = 64; ///< Enough to pad any list.
        std::array<BallIndex, room> balls;
        std::size_t count;
    };
    struct Axis {
        double origin = 0;
        double size = 1;
        int count = 1;
        double cellSize = 1;

        int cellOf(double coordinate) const;
        /// The range of a cell, `margin` further out. The outermost cells reach to infinity.
        std::pair<double, double> bordersOf(int cell, double margin) const
        {
            return {cell == 0 ? -never : origin + cellSize * cell - margin,
                    cell + 1 == count ? never : origin + cellSize * (cell + 1) + margin};
        }
        int lapOf(int cell) const { return cell < 0 ? -1 : (cell >= count ? 1 : 0); }
        double crossingDelay(int cell, double coordinate, double speed, double overlap) const;
    };

    /// The faces must outlive the use. The cells suit a density of `crowding` times the mean.
    void rebuild(const Arena& arena, std::span<const WallFace> faces, std::span<const Body> bodies, Instant now,
                 double crowding = 1);
    void place(BallIndex ball, Vec2 position);
    const Axis& columns() const { return m_columns; }
    const Axis& rows() const { return m_rows; }
    /// m that a cell reaches beyond its borders.
    double overlap() const { return m_overlap; }
    std::pair<int, int> cellOf(BallIndex ball) const { return {m_entries[ball].column, m_entries[ball].row}; }

    /// When the body leaves its cell for another.
    Event nextCrossing(BallIndex ball, const Body& body) const;
    /// Whether the body is already in the part that its cell shares with the next.
    bool mayCross(const Event& crossing, const Body& body, Instant now) const;
    void cross(const Event& crossing, const Body& body);
    /// Whether the ball cannot reach a boundary or a drawn wall before it leaves its cell.
    bool isInland(BallIndex ball) const { return m_entries[ball].inland; }
    /// The drawn walls that it can.
    std::span<const WallFace* const> wallsNear(BallIndex ball) const
    {
        const Entry& entry = m_entries[ball];
        return entry.extraReach > 0 || m_walls.isEmpty() ? m_walls.all() : m_walls.in(entry.column, entry.row);
    }
    /// Lists the sides and the drawn walls that are at most `range` from the ball, which may be a twentieth of its
    /// radius.
    void findWallsInRange(const Rules& rules, BallIndex ball, Vec2 position, double radius, double range,
                          std::vector<WallTouch>& touches) const;

    /// Lists the ball's neighbours, without a branch that depends on a cell. Gives up on a giant, a crowded cell, and
    /// the outermost cells of an arena without walls; the list is then empty.
    bool gather(BallIndex ball, Neighbours& neighbours) const;
    /// Calls `visit(other, shift)`, where `shift` carries the other ball across the edges of a wrap-around arena.
    /// If one ball is another's neighbour, the other is its neighbour too.
    template <typename Visit>
    void forEachNeighbour(BallIndex ball, Visit visit) const;

    void prefetchEntry(BallIndex ball) const { prefetch(&m_entries[ball]); }
    void prefetchCells(BallIndex ball) const;

private:
    struct Entry {
        int column = 0;
        int row = 0;
        int extraReach = 0;   ///< Cells; more than none makes a giant.
        bool isInner = false; ///< Its cell is not among the outermost.
        bool inland = false;  ///< No drawn wall is near either.
    };
    /// With more balls than slots, they are all in the overflow list whose number is in the first slot.
    struct alignas(16) Cell {
        std::array<BallIndex, slotsPerCell> balls{};
        std::uint32_t count = 0;

        /// The ball's slot, 0, 1 or 2, found without a branch.
        std::size_t slotOf(BallIndex ball) const
        {
            return static_cast<std::size_t>(balls[0] != ball) << static_cast<unsigned>(balls[1] != ball);
        }
    };

    /// A border of empty cells spares most balls any test for the edge.
    std::size_t cellAt(int column, int row) const
    {
        return static_cast<std::size_t>(row + 1) * (m_columns.count + 2) + column + 1;
    }

    template <typename Visit>
    void visitGiants(BallIndex ball, Visit& visit) const;

    std::span<const BallIndex> ballsIn(const Cell& cell) const
    {
        return cell.count > slotsPerCell ? std::span<const BallIndex>(m_overflows[cell.balls[0]])
                                         : std::span(cell.balls).first(cell.count);
    }
    void link(BallIndex ball, int column, int row);
    void unlink(BallIndex ball);

    Axis m_columns;
    Axis m_rows;
    double m_overlap = 0; ///< m.
    bool m_wraps = false;
    bool m_hasWalls = false;
    WallCells m_walls;
    AlignedVector<Cell> m_cells;
    AlignedVector<Entry> m_entries;
    std::vector<BallIndex> m_giants;
    std::vector<std::vector<BallIndex>> m_overflows;
    std::vector<BallIndex> m_freeOverflows;
};

template <typename Visit>
void CellGrid::forEachNeighbour(BallIndex ball, Visit visit) const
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
    visitGiants(ball, visit);
}

template <typename Visit>
void CellGrid::visitGiants(BallIndex ball, Visit& visit) const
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

} // namespace carom
