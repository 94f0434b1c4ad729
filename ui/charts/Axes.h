#pragma once

#include "ui/charts/AxisRange.h"
#include "ui/drawing/PaintStyle.h"

#include <QRectF>

namespace carom {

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
