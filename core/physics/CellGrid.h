#pragma once

#include "core/physics/Body.h"
#include "core/scene/Scene.h"

#include <array>
#include <functional>
#include <span>

namespace carom {

/// Sorts bodies into cells wider than a ball, so that each can only meet those in the nine cells around it. The
/// outermost cells reach to infinity. A few giants, which would make the cells too wide for the rest, stand in a list
/// of their own and reach further.
class CellGrid {
public:
    /// From one cell to the next.
    struct Step {
        int columns;
        int rows;
    };

    void rebuild(const Arena& arena, std::span<const Body> bodies, Instant now);
    void place(BallIndex ball, Vec2 position);

    /// When the body leaves its cell for another.
    Instant crossingTime(BallIndex ball, const Body& body) const;
    Step cross(BallIndex ball, const Body& body);

    /// Calls `visit(other, shift)`, where `shift` carries the other ball across the edges of a wrap-around arena.
    /// If one ball is another's neighbour, the other is its neighbour too.
    template <typename Visit>
    void forEachNeighbour(BallIndex ball, Visit visit) const
    {
        Found found;
        visitFound(ball, found, gatherAround(ball, found), visit);
    }
    /// Likewise, but it may leave out those that were neighbours before the ball took that step.
    template <typename Visit>
    void forEachNewNeighbour(BallIndex ball, Step step, Visit visit) const
    {
        Found found;
        visitFound(ball, found, gatherAhead(ball, step, found), visit);
    }

private:
    static constexpr std::uint32_t slotsPerCell = 3; ///< Also a mask for the counts that fit.

    struct Axis {
        double origin = 0;
        double size = 1;
        int count = 1;
        double cellSize = 1;

        int cellOf(double coordinate) const;
        int lapOf(int cell) const { return cell < 0 ? -1 : (cell >= count ? 1 : 0); }
        double crossingDelay(int cell, double coordinate, double speed) const;
    };
    struct Entry {
        int column = 0;
        int row = 0;
        int extraReach = 0; ///< Cells; more than none makes a giant.
    };
    /// With more balls than slots, they are all in the overflow list whose number is in the first slot.
    struct alignas(16) Cell {
        std::array<BallIndex, slotsPerCell> balls{};
        std::uint32_t count = 0;
    };

    /// A border of empty cells spares most balls any test for the edge.
    std::size_t cellAt(int column, int row) const
    {
        return static_cast<std::size_t>(row + 1) * (m_columns.count + 2) + column + 1;
    }

    using Visitor = std::function<void(BallIndex, Vec2)>;
    using Found = std::array<BallIndex, 9 * slotsPerCell + 1>;

    bool isUsual(const Entry& entry) const
    {
        const bool atEdge =
            entry.column == 0 || entry.row == 0 || entry.column + 1 == m_columns.count || entry.row + 1 == m_rows.count;
        return entry.extraReach == 0 && (!m_wraps || !atEdge);
    }

    // These two serve the usual case, without a branch that depends on a cell. They give -1 in any other.
    int gatherAround(BallIndex ball, Found& found) const;
    int gatherAhead(BallIndex ball, Step step, Found& found) const;

    template <typename Visit>
    void visitFound(BallIndex ball, const Found& found, int count, Visit& visit) const
    {
        for (int k = 0; k < count; ++k) {
            visit(found[k], Vec2{});
        }
        if (count < 0 || !m_giants.empty()) [[unlikely]] {
            const Visitor slowly = std::ref(visit);
            if (count < 0) {
                visitCells(ball, slowly);
            }
            visitGiants(ball, slowly);
        }
    }
    void visitCells(BallIndex ball, const Visitor& visit) const;
    void visitGiants(BallIndex ball, const Visitor& visit) const;

    std::span<const BallIndex> ballsIn(const Cell& cell) const
    {
        return cell.count > slotsPerCell ? std::span<const BallIndex>(m_overflows[cell.balls[0]])
                                         : std::span(cell.balls).first(cell.count);
    }
    void link(BallIndex ball, int column, int row);
    void unlink(BallIndex ball);

    Axis m_columns;
    Axis m_rows;
    bool m_wraps = false;
    std::vector<Cell> m_cells;
    std::vector<Entry> m_entries;
    std::vector<BallIndex> m_giants;
    std::vector<std::vector<BallIndex>> m_overflows;
    std::vector<BallIndex> m_freeOverflows;
};

} // namespace carom
