#pragma once

#include "core/physics/Body.h"
#include "core/scene/Scene.h"

#include <span>

namespace carom {

/// Sorts bodies into cells wider than any ball, so that each can only meet those in the nine cells around it.
/// The outermost cells reach to infinity.
class CellGrid {
public:
    void rebuild(const Arena& arena, std::span<const Body> bodies, Instant now);
    void place(BallIndex ball, Vec2 position);

    /// When the body leaves its cell for another.
    Instant crossingTime(BallIndex ball, const Body& body) const;
    void cross(BallIndex ball, const Body& body);

    /// Calls `visit(other, shift)`, where `shift` carries the other ball across the edges of a wrap-around arena.
    template <typename Visit>
    void forEachNeighbour(BallIndex ball, Visit visit) const
    {
        const Entry& entry = m_entries[ball];
        for (int row = entry.row - 1; row <= entry.row + 1; ++row) {
            const int rowLap = m_rows.lapOf(row);
            for (int column = entry.column - 1; column <= entry.column + 1; ++column) {
                const int columnLap = m_columns.lapOf(column);
                if (!m_wraps && (rowLap != 0 || columnLap != 0)) {
                    continue;
                }
                const Vec2 shift{columnLap * m_columns.size, rowLap * m_rows.size};
                const std::size_t cell = cellAt(column - columnLap * m_columns.count, row - rowLap * m_rows.count);
                for (BallIndex other = m_heads[cell]; other != none; other = m_entries[other].next) {
                    if (other != ball) {
                        visit(other, shift);
                    }
                }
            }
        }
    }

private:
    static constexpr BallIndex none = ~BallIndex{0};

    struct Axis {
        double origin = 0;
        double size = 1;
        int count = 1;

        int cellOf(double coordinate) const;
        int lapOf(int cell) const { return cell < 0 ? -1 : (cell >= count ? 1 : 0); }
        double crossingDelay(int cell, double coordinate, double speed) const;
    };
    struct Entry {
        int column = 0;
        int row = 0;
        BallIndex next = none;
    };

    std::size_t cellAt(int column, int row) const { return static_cast<std::size_t>(row) * m_columns.count + column; }
    void link(BallIndex ball, int column, int row);
    void unlink(BallIndex ball);

    Axis m_columns;
    Axis m_rows;
    bool m_wraps = false;
    std::vector<BallIndex> m_heads;
    std::vector<Entry> m_entries;
};

} // namespace carom
