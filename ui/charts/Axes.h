#pragma once

#include "ui/charts/AxisRange.h"
#include "ui/drawing/PaintStyle.h"

#include <QRectF>

namespace carom {

/// A chart's two axes, and where they lie in its picture.
struct Axes {
    AxisRange across;
    AxisRange up;
    QRectF area; ///< Of the plot, in pixels.

    QPointF pixelOf(double x, double y) const
    {
        return {area.left() + across.shareOf(x) * area.width(), area.bottom() - up.shareOf(y) * area.height()};
    }
    /// Pixels that the numbers of the upright axis need.
    double widthOfNumbers(const PaintStyle& style) const;
    void drawGrid(QPainter& painter, const PaintStyle& style) const;
    /// Their numbers, and the rich-text title of the level one at the picture's right edge.
    void draw(QPainter& painter, const PaintStyle& style, double pictureWidth, const QString& titleAcross) const;
};

} // namespace carom
