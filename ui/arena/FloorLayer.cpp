#include "core/scene/Rounding.h"
#include "core/text/Quantities.h"
#include "ui/arena/Layers.h"

namespace carom {

namespace {

/// Calls `visit` with each multiple of `step` in a range, and whether it is one that gets a number.
template <typename Visit>
void forGridLines(double from, double to, double step, int numberEvery, Visit visit)
{
    const double first = std::ceil(from / step - 1e-3);
    const double count = std::min(std::floor(to / step + 1e-3) - first, 500.0);
    for (int line = 0; line <= count; ++line) {
        visit((first + line) * step, std::fmod(first + line, numberEvery) == 0);
    }
}

void paintGrid(QPainter& painter, Stage& stage, const QRectF& floor)
{
    const Look& look = stage.look;
    const Camera& camera = stage.camera;
    const Vec2 least = camera.toMetres(toVec(floor.bottomLeft()));
    const Vec2 most = camera.toMetres(toVec(floor.topRight()));
    const double step = stage.gridStep();
    const auto text = [](double value) { return formatNumber(value, 10); };
    painter.setFont(look.scaledFont(0.88));
    const QFontMetricsF metrics = painter.fontMetrics();
    const double widest = metrics.horizontalAdvance(text(roundedToStep(most.x, step) + step) + "000");
    const bool halves = step / powerOfTenAtMost(step) > 4;
    const int every =
        widest > 2 * step * camera.scale() ? (halves ? 4 : 5) : (halves || widest > step * camera.scale() ? 2 : 1);

    const auto drawLine = [&](QPointF from, QPointF to, bool numbered) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(numbered ? look.faint : blend(look.faint, look.paper, 0.5), std::round(look.unit)));
        painter.drawLine(from, to);
        painter.setRenderHint(QPainter::Antialiasing);
    };
    // The numbers stand outside the arena, or at the edge of the picture when the arena reaches beyond it.
    const auto drawNumber = [&](double value, Vec2 anchor, Vec2 side) {
        QRectF rect(0, 0, metrics.horizontalAdvance(text(value)), metrics.ascent());
        const QMarginsF half(rect.width() / 2 + 2, rect.height() / 2 + 2, rect.width() / 2 + 2, rect.height() / 2 + 2);
        const Vec2 offset{side.x * (half.left() + 6 * look.unit), side.y * (half.top() + 5 * look.unit)};
        rect.moveCenter(toPoint(clamped(anchor + offset, camera.picture().marginsRemoved(half))));
        painter.setPen(look.muted);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text(value));
        stage.labels.reserve(rect);
    };
    forGridLines(least.x, most.x, step, every, [&](double x, bool numbered) {
        const double pixel = camera.toPixels({x, 0}).x;
        drawLine({pixel, floor.top()}, {pixel, floor.bottom()}, numbered);
        if (numbered) {
            drawNumber(x, {pixel, floor.bottom()}, {0, 1});
        }
    });
    if (!stage.scene().track) {
        forGridLines(least.y, most.y, step, every, [&](double y, bool numbered) {
            const double pixel = camera.toPixels({0, y}).y;
            drawLine({floor.left(), pixel}, {floor.right(), pixel}, numbered);
            if (numbered) {
                drawNumber(y, {floor.left(), pixel}, {-1, 0});
            }
        });
    }
}

void paintBoundary(QPainter& painter, const Stage& stage, const QRectF& outline)
{
    const Look& look = stage.look;
    painter.setBrush(Qt::NoBrush);
    switch (stage.scene().arena.boundary) {
    case Boundary::Walls: {
        const double half = 2 * look.unit;
        painter.setPen(QPen(blend(look.ink, look.paper, 0.2), 2 * half, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(outline.adjusted(-half, -half, half, half));
        break;
    }
    case Boundary::Wrap:
        painter.setPen(look.pen(look.muted, 2, Qt::DashLine));
        painter.drawRect(outline);
        break;
    case Boundary::Open:
        painter.setPen(look.pen(look.faint, 1));
        painter.drawRect(outline);
        break;
    }
}

void paintTrack(QPainter& painter, const Stage& stage, const QRectF& floor)
{
    const double y = stage.camera.toPixels(stage.scene().arena.centre()).y;
    if (y >= floor.top() && y <= floor.bottom()) {
        painter.setPen(QPen(stage.look.faint, 8 * stage.look.unit, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(floor.left(), y), QPointF(floor.right(), y));
    }
}

} // namespace

void paintFloor(QPainter& painter, Stage& stage)
{
    const QRectF outline = stage.camera.outline(stage.scene().arena);
    const QRectF floor = outline & stage.camera.picture();
    painter.fillRect(stage.camera.picture(), stage.look.surround);
    painter.fillRect(floor, stage.look.paper);
    if (stage.shows(Option::Grid) && !floor.isEmpty()) {
        paintGrid(painter, stage, floor);
    }
    if (stage.scene().track) {
        paintTrack(painter, stage, floor);
    }
    paintBoundary(painter, stage, outline);
    if (!stage.isCrowd()) {
        paintScale(painter, stage);
    }
}

} // namespace carom
