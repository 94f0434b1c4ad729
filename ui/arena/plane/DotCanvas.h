#pragma once

#include "core/scene/Scene.h"

#include <QImage>

class QPainter;

namespace carom {

/// Draws very many small discs by writing their pixels, which is some twenty times as fast as QPainter's ellipses.
class DotCanvas {
public:
    /// For a radius of more pixels, QPainter is the quicker.
    static constexpr double largestRadius = 24;

    /// Clears the canvas, which then covers `area` of the painter's picture.
    void begin(const QRectF& area, const QPainter& painter);
    void add(Vec2 centre, double radius, Rgb color);
    void drawTo(QPainter& painter) const;

private:
    QImage m_image;
    std::uint32_t* m_pixels = nullptr; ///< The image's pixels and size are kept at hand for the inner loop.
    QSize m_size;
    QRect m_area;
    double m_sharpness = 1;
};

} // namespace carom
