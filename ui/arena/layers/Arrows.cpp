#include "ui/arena/layers/Arrows.h"

namespace carom {

namespace {

/// Cuts a shaft with two slanted strokes, as a break in an axis is marked. They reach `half` pixels to each side.
void markBreak(const Canvas& canvas, Vec2 at, Vec2 along, double half)
{
    const Vec2 slant = (perpendicular(along) + along * 0.45) * half;
    const Vec2 gap = along * (2.2 * canvas.style.unit);
    canvas.setPenAndBrush(Qt::NoPen, canvas.style.paper);
    canvas.painter.drawPolygon(toPolygon({at - gap - slant, at - gap + slant, at + gap + slant, at + gap - slant}));
    canvas.painter.setPen(QPen(canvas.style.ink, 1.3 * canvas.style.unit, Qt::SolidLine, Qt::FlatCap));
    for (const Vec2 middle : {at - gap, at + gap}) {
        canvas.drawLine(middle - slant, middle + slant);
    }
}

} // namespace

void paintVelocityArrow(const Canvas& canvas, Vec2 root, Vec2 tip, const QPen& pen)
{
    const Vec2 end = canvas.geometry.shortenedTip(root, tip);
    const double head = 4 + 3.2 * pen.widthF();
    const double shaft = length(end - root) - head;
    const bool isShortened = length(tip - end) > 2 * canvas.style.unit;
    const bool hasRoomForBreak = shaft > 12 * canvas.style.unit;
    // Just before a wall, an open head is all that is left, and it tells only the direction.
    drawArrow(canvas.painter, root, end, pen, isShortened && !hasRoomForBreak ? ArrowHead::Open : ArrowHead::Filled);
    if (isShortened && hasRoomForBreak) {
        markBreak(canvas, root + unit(end - root) * (shaft / 2), unit(end - root), 2.2 * pen.widthF());
    }
    if (end != root) {
        canvas.labels.avoidLine(root, end);
    }
}

void paintMomentumArrow(const Canvas& canvas, Vec2 root, Vec2 tip, const QColor& fill, double width)
{
    const Vec2 end = canvas.geometry.shortenedTip(root, tip);
    const double shaft = length(end - root) - 1.9 * width * canvas.style.unit;
    const bool isShortened = length(tip - end) > 2 * canvas.style.unit;
    const bool hasRoomForBreak = shaft > 12 * canvas.style.unit;
    drawBroadArrow(canvas.painter, root, end, isShortened && !hasRoomForBreak ? canvas.style.paper : fill, canvas.style,
                   width);
    if (isShortened && hasRoomForBreak) {
        markBreak(canvas, root + unit(end - root) * (shaft / 2), unit(end - root), 0.9 * width * canvas.style.unit);
    }
    if (end != root) {
        canvas.labels.avoidLine(root, end);
    }
}

} // namespace carom
