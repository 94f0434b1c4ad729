#include "ui/arena/layers/Grid.h"
#include "ui/arena/layers/Layers.h"

#include <QPainter>

namespace carom {

namespace {

/// The numbers stand outside the arena, or at the edge of the picture when the floor reaches it.
void paintGrid(QPainter& painter, ArenaContext& context, const QRectF& floor)
{
    painter.setFont(context.style.scaledFont(0.88));
    const std::vector<GridLine> columns = gridLines(context, &Vec2::x, painter.font());
    const std::vector<GridLine> rows = gridLines(context, &Vec2::y, painter.font());
    for (const GridLine& line : columns) {
        drawGridLine(painter, context, line, {line.pixel, floor.top(), 0, floor.height()});
    }
    for (const GridLine& line : rows) {
        drawGridLine(painter, context, line, {floor.left(), line.pixel, floor.width(), 0});
    }
    // The axes' letters come first, so that a number gives way to them.
    const QFont forNumbers = painter.font();
    QFont forLetters = context.style.scaledFont(1, true);
    forLetters.setItalic(true);
    painter.setFont(forLetters);
    const double inset = 14 * context.style.unit;
    drawGridNumber(painter, context, {0, "x"}, {floor.right() - inset, floor.bottom()}, {0, 1});
    drawGridNumber(painter, context, {0, "y"}, {floor.left(), floor.top() + inset}, {-1, 0});
    painter.setFont(forNumbers);
    for (const GridLine& line : columns) {
        drawGridNumber(painter, context, line, {line.pixel, floor.bottom()}, {0, 1});
    }
    for (const GridLine& line : rows) {
        // Where both axes' numbers stand inside the picture, one in the corner could be taken for either's.
        if (line.pixel < context.camera.picture().bottom() - inset) {
            drawGridNumber(painter, context, line, {floor.left(), line.pixel}, {-1, 0});
        }
    }
}

void paintBoundary(QPainter& painter, const ArenaContext& context)
{
    const PaintStyle& style = context.style;
    const QRectF outline = context.camera.outline(context.scene().arena);
    if (context.scene().arena.boundary == Boundary::Walls) {
        const int thickness = qRound(4 * style.unit);
        const QRect inside = outline.toRect();
        for (const QRect& wall : QRegion(inside + QMargins(1, 1, 1, 1) * thickness) - inside) {
            painter.fillRect(wall, blend(style.ink, style.paper, 0.2));
        }
    } else if (context.scene().arena.boundary == Boundary::Wrap) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(style.pen(style.muted, 2, Qt::DashLine));
        painter.drawRect(outline);
    }
}

} // namespace

void paintFloor(QPainter& painter, ArenaContext& context)
{
    const QRect picture = context.camera.picture().toAlignedRect();
    if (context.scene().track) {
        painter.fillRect(picture, context.style.paper);
        paintRail(painter, context);
        return;
    }
    const QRectF floor = context.floor();
    for (const QRect& outside : QRegion(picture) - floor.toRect()) {
        painter.fillRect(outside, context.style.surround);
    }
    painter.fillRect(floor.toRect(), context.style.paper);
    if (context.shows(Option::Grid) && !floor.isEmpty()) {
        paintGrid(painter, context, floor);
    }
    paintBoundary(painter, context);
    if (!context.isCrowd()) {
        paintScale(painter, context);
    }
}

} // namespace carom
