#include "core/exact/schedule/WallCells.h"

#include "core/exact/schedule/CellGrid.h"

#include <numeric>

namespace carom {
namespace {

/// Calls `visit(column, row)` for each cell within `reach` of the face along both axes.
template <typename Visit>
void forEachCellNear(const CellGrid& grid, const WallFace& face, double reach, Visit visit)
{
    const CellGrid::Axis& rows = grid.rows();
    const auto [lowest, highest] = std::minmax(face.from.y, face.to.y);
    for (int row = rows.cellOf(lowest - reach); row <= rows.cellOf(highest + reach); ++row) {
        const auto xAt = [&](double y, double ifLevel) {
            const double share = (y - face.from.y) / (face.to.y - face.from.y);
            return lowest == highest ? ifLevel : std::lerp(face.from.x, face.to.x, std::clamp(share, 0.0, 1.0));
        };
        const auto [bottom, top] = rows.bordersOf(row, reach);
        const auto [left, right] = std::minmax({xAt(bottom, face.from.x), xAt(top, face.to.x)});
        for (int column = grid.columns().cellOf(left - reach); column <= grid.columns().cellOf(right + reach);
             ++column) {
            visit(column, row);
        }
    }
}

} // namespace

void WallCells::rebuild(const CellGrid& grid, std::span<const WallFace> faces, double reach)
{
    m_all.clear();
    if (faces.empty()) {
        return;
    }
    m_columns = grid.columns().count;
    m_starts.assign(m_columns * grid.rows().count + 1, 0);
    for (const WallFace& face : faces) {
        m_all.push_back(&face);
        forEachCellNear(grid, face, reach, [&](int column, int row) { ++m_starts[row * m_columns + column]; });
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_listed.resize(m_starts.back());
    // Backwards, so that each cell has its walls in their order.
    for (std::size_t place = faces.size(); place-- > 0;) {
        forEachCellNear(grid, faces[place], reach,
                        [&](int column, int row) { m_listed[--m_starts[row * m_columns + column]] = &faces[place]; });
    }
}

} // namespace carom
