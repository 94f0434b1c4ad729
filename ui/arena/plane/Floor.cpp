#include "ui/arena/layers/Grid.h"
#include "ui/arena/plane/PlaneLayers.h"

#include <iterator>
#include <vector>

namespace carom {

namespace {

struct FloorPainter : Canvas {
    /// The velocity arrows, which the ruler's numbers make way for.
    std::vector<QLineF> arrowLines = linesOfArrows();
    Cover cover = scene.isFromSide ? Cover::Plain : scene.cover;

    std::vector<QLineF> linesOfArrows() const
    {
        std::vector<QLineF> lines;
        if (readouts.shows(Option::VelocityArrows) && !context.isConstructing()) {
            std::ranges::transform(
                lab.featuredBalls(mostDetailedBalls), std::back_inserter(lines), [&](BallIndex ball) {
                    const Vec2 velocity = geometry.drawnVelocity(ball);
                    return QLineF(toPoint(geometry.rootOf(ball, velocity)), toPoint(geometry.tipOf(ball, velocity)));
                });
        }
        return lines;
    }

    /// Writes along the inside of the floor's edge, unless that place is taken. `origin` is on the baseline.
    void writeOnRuler(const QString& text, QPointF origin, const QRectF& floor) const
    {
        if (text.isEmpty()) {
            return;
        }
        const QFontMetricsF metrics(painter.font());
        const QRectF place(origin.x(), origin.y() - metrics.capHeight(), metrics.horizontalAdvance(text),
                           metrics.capHeight());
        const QRectF around = place + QMarginsF(4, 4, 4, 4) * style.unit;
        if (!floor.contains(place) || labels.isTaken(around)) {
            return;
        }
        labels.reserve(place);
        if (std::ranges::none_of(arrowLines, [&](const QLineF& line) {
                return clipped(toVec(line.p1()), toVec(line.p2()), around).has_value();
            })) {
            painter.drawText(origin, text);
        }
    }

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
        // The dots would speckle the numbers, so a crowd has the key instead. In a box, a construction needs their
        // room.
        if (context.isCrowd() || (context.isConstructing() && !scene.arena.hasOpenEnd())) {
            return;
        }
        const double gap = 5 * style.unit;
        const double left = floor.left() + gap;
        const double bottom = floor.bottom() - gap;
        painter.setPen(style.muted);

        // The axes' letters come first, so that a number gives way to them.
        const QFont forNumbers = painter.font();
        QFont forLetters = style.scaledFont(1, true);
        forLetters.setItalic(true);
        painter.setFont(forLetters);
        writeOnRuler("x", {floor.right() - 14 * style.unit, bottom}, floor);
        writeOnRuler("y", {left, floor.top() + 13 * style.unit}, floor);
        painter.setFont(forNumbers);

        // A number in the corner could be taken for either axis's.
        for (const GridLine& line : columns) {
            if (line.pixel > left + 3 * gap) {
                writeOnRuler(line.number, {line.pixel + 0.8 * gap, bottom}, floor);
            }
        }
        for (const GridLine& line : rows) {
            if (line.pixel < bottom - 3 * gap) {
                writeOnRuler(line.number, {left, line.pixel - 0.8 * gap}, floor);
            }
        }
    }

    /// The green cushions of a billiard table, and the sights on its rail.
    void paintCushions(const QRectF& outline) const
    {
        const double width = 5 * style.unit;
        setPenAndBrush(QPen(QColor(0x17613a), width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin), Qt::NoBrush);
        painter.drawRect(outline + (QMarginsF() + width / 2));
        setPenAndBrush(Qt::NoPen, QColor(0xf4f1e6));
        const QRectF rail = outline + (QMarginsF() + (width + wallThickness(style, scene)) / 2);
        for (int eighth = 1; eighth < 8; ++eighth) {
            const double x = outline.left() + outline.width() * eighth / 8;
            const double y = outline.top() + outline.height() * eighth / 8;
            for (const Vec2 sight : {Vec2{x, rail.top()}, {x, rail.bottom()}, {rail.left(), y}, {rail.right(), y}}) {
                sight.x == x || eighth % 2 == 0 ? drawCircle(sight, 2 * style.unit) : void();
            }
        }
    }

    void paintBoundary() const
    {
        const QRectF outline = camera.outline(scene.arena);
        if (scene.arena.boundary == Boundary::Walls) {

            const QRect inside = outline.toRect();
            for (const QRect& wall : QRegion(inside + QMargins(1, 1, 1, 1) * wallThickness(style, scene)) - inside) {
                painter.fillRect(wall, cover == Cover::Cloth ? QColor(0x6b3f1d) : blend(style.ink, style.paper, 0.2));
                labels.reserve(wall);
            }
            if (cover == Cover::Cloth) {
                paintCushions(outline);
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
        // By Cover. They are light enough for the labels.
        const std::array<QColor, 3> covers{style.paper, blend(style.paper, QColor(0x1f9d55), 0.5),
                                           blend(style.paper, QColor(0x56b4e9), 0.12)};
        painter.fillRect(floor.toRect(), covers.at(static_cast<std::size_t>(cover)));
        // Labels stay inside a box that has room for them.
        if (floor.width() > 240 * style.unit && floor.height() > 120 * style.unit) {
            labels.keepInside(floor);
        }
        if (readouts.shows(Option::Grid) && !floor.isEmpty() && cover != Cover::Cloth) {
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
