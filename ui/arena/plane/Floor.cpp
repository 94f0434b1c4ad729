#include "ui/arena/layers/Grid.h"
#include "ui/arena/plane/PlaneLayers.h"

namespace carom {

namespace {

struct FloorPainter : Canvas {
    /// The numbers stand outside the arena, or at the edge of the picture when the floor reaches it.
    void paintGrid(const QRectF& floor) const
    {
        painter.setFont(style.scaledFont(0.88));
        const std::vector<GridLine> columns = gridLines(*this, &Vec2::x);
        const std::vector<GridLine> rows = gridLines(*this, &Vec2::y);
        for (const GridLine& line : columns) {
            drawGridLine(*this, line, {line.pixel, floor.top()}, {line.pixel, floor.bottom()});
        }
        for (const GridLine& line : rows) {
            drawGridLine(*this, line, {floor.left(), line.pixel}, {floor.right(), line.pixel});
        }
        // The axes' letters come first, so that a number gives way to them.
        const QFont forNumbers = painter.font();
        QFont forLetters = style.scaledFont(1, true);
        forLetters.setItalic(true);
        painter.setFont(forLetters);
        const double inset = 14 * style.unit;
        drawGridNumber(*this, {0, "x"}, {floor.right() - inset, floor.bottom()}, {0, 1});
        drawGridNumber(*this, {0, "y"}, {floor.left(), floor.top() + inset}, {-1, 0});
        painter.setFont(forNumbers);
        for (const GridLine& line : columns) {
            drawGridNumber(*this, line, {line.pixel, floor.bottom()}, {0, 1});
        }
        for (const GridLine& line : rows) {
            // Where both axes' numbers stand inside the picture, one in the corner could be taken for either's.
            if (line.pixel < camera.picture().bottom() - inset) {
                drawGridNumber(*this, line, {floor.left(), line.pixel}, {-1, 0});
            }
        }
    }

    void paintBoundary() const
    {
        const QRectF outline = camera.outline(scene.arena);
        if (scene.arena.boundary == Boundary::Walls) {
            const int thickness = qRound(4 * style.unit);
            const QRect inside = outline.toRect();
            for (const QRect& wall : QRegion(inside + QMargins(1, 1, 1, 1) * thickness) - inside) {
                painter.fillRect(wall, blend(style.ink, style.paper, 0.2));
            }
        } else if (scene.arena.boundary == Boundary::Wrap) {
            setPenAndBrush(style.pen(style.muted, 2, Qt::DashLine), Qt::NoBrush);
            painter.drawRect(outline);
        }
    }

    void paint() const
    {
        const QRect picture = camera.picture().toAlignedRect();
        const QRectF floor = geometry.floor();
        for (const QRect& outside : QRegion(picture) - floor.toRect()) {
            painter.fillRect(outside, style.surround);
        }
        painter.fillRect(floor.toRect(), style.paper);
        if (readouts.shows(Option::Grid) && !floor.isEmpty()) {
            paintGrid(floor);
        }
        paintBoundary();
        if (!context.isCrowd()) {
            paintScaleKey(*this);
        }
    }
};

} // namespace

void paintFloor(const Canvas& canvas)
{
    FloorPainter{canvas}.paint();
}

} // namespace carom
