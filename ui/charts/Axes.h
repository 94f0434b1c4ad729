#pragma once

#include "core/text/numbers/DisplayUnit.h"
#include "ui/drawing/PaintStyle.h"

#include <QRectF>

namespace carom {

/// A range of values in SI units, with ticks that are round in the unit in which it is shown.
struct AxisRange {
    double least = 0;
    double most = 1;
    double step = 0; ///< In `unit`. An axis without a step has no ticks.
    DisplayUnit unit{};
    QString title{}; ///< Rich text.

    /// Holds zero and both values with some air, in at most about `steps` steps. It reaches up to `fallback` if both
    /// are zero.
    static AxisRange around(double lowest, double highest, double fallback, double steps, const DisplayUnit& unit = {});
    /// Chooses the finest round step that gives at most so many.
    void divide(double steps);

    /// From 0 at `least` to 1 at `most`.
    double shareOf(double value) const { return (value - least) / (most - least); }
    double valueAt(double share) const { return least + share * (most - least); }
    /// The nearest value that is round in the unit, and finer than that share of the range.
    double rounded(double value, double share) const;
    std::vector<double> ticks() const;
    /// A tick or a rounded value in the unit, with all its digits and without the symbol.
    QString numberAt(double value) const;
    /// Makes the title of a rich-text symbol and the unit.
    void entitle(const QString& symbol);
};

/// A chart on paper must do without colours and be fit to draw in: it has a ruled grid, arrows and dashed curves.
enum class Medium : std::uint8_t { Screen, Paper };

/// A chart's two axes, and where they lie in its picture.
struct Axes {
    AxisRange across;
    AxisRange up;
    QRectF area; ///< The plot, in pixels.
    Medium medium = Medium::Screen;

    QPointF pixelOf(double x, double y) const
    {
        return {area.left() + across.shareOf(x) * area.width(), area.bottom() - up.shareOf(y) * area.height()};
    }
    /// Pixels that the numbers of the upright axis need.
    double widthOfNumbers(const PaintStyle& style) const;
    /// Draws the grid and the two axes' lines.
    void drawGrid(QPainter& painter, const PaintStyle& style) const;
    /// Draws the ticks' numbers and the title of the level axis. On screen that title stands among the
    /// numbers at the picture's right edge, and on paper at the arrow's tip.
    void draw(QPainter& painter, const PaintStyle& style, double pictureWidth) const;
};

/// The thin grey line of squared paper.
QPen rulingPen();

} // namespace carom
