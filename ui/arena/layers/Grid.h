#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

struct GridLine {
    double pixel;
    QString number; ///< With its unit; empty where there is no room for one.
};

/// The lines at the multiples of the grid's step that cross the floor, along x or y. Their numbers fit in `font`.
std::vector<GridLine> gridLines(const ArenaContext& context, double Vec2::* axis, const QFont& font);

/// Whole pixels, which are quick and sharp.
void drawGridLine(QPainter& painter, const ArenaContext& context, const GridLine& line, const QRectF& extent);
/// On that side of `anchor`, but inside the picture.
void drawGridNumber(QPainter& painter, ArenaContext& context, const GridLine& line, Vec2 anchor, Vec2 side);

} // namespace carom
