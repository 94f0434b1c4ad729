#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

struct GridLine {
    double pixel;
    QString number; ///< It has its unit, and is empty where there is no room for one.
};

/// The one unit of all numbers on the grid and along the rail.
DisplayUnit rulerUnit(const Canvas& canvas);
/// The position that the rulers call 0. Beside a measurement it is the zero of body 1, as in its charts.
Vec2 rulerZero(const Canvas& canvas);
/// The number of a mark at so many metres, with the unit.
QString rulerNumber(const DisplayUnit& unit, double metres);

/// The lines at the multiples of the grid's step that cross the floor, along x or y. Their numbers fit in the
/// painter's font.
std::vector<GridLine> gridLines(const Canvas& canvas, double Vec2::* axis);
/// A line with a number is the darker.
void drawGridLine(const Canvas& canvas, const GridLine& line, QPointF from, QPointF to);
/// Writes an upright line's number under that level, but inside the picture.
void drawGridNumber(const Canvas& canvas, const GridLine& line, double level);

} // namespace carom
