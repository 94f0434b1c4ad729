#pragma once

#include "core/scene/plane/Walls.h"

#include <span>

namespace carom {

class CellGrid;

/// For each cell of a CellGrid, the drawn walls that a ball in it can reach.
class WallCells {
public:
    /// `reach` is the metres beyond a cell's borders. The faces must outlive the use.
    void rebuild(const CellGrid& grid, std::span<const WallFace> faces, double reach);

    bool isEmpty() const { return m_all.empty(); }
    std::span<const WallFace* const> all() const { return m_all; }
    /// There must be walls.
    std::span<const WallFace* const> in(int column, int row) const
    {
        const std::size_t cell = static_cast<std::size_t>(row) * m_columns + column;
        return std::span(m_listed).subspan(m_starts[cell], m_starts[cell + 1] - m_starts[cell]);
    }

private:
    std::size_t m_columns = 0;
    std::vector<const WallFace*> m_all;
    std::vector<const WallFace*> m_listed; ///< Cell after cell.
    std::vector<std::uint32_t> m_starts;
};

} // namespace carom
