#include "ui/arena/tools/Handles.h"

#include "ui/arena/layers/Canvas.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

/// Whether a disc of `room` pixels around `spot` is in the picture, and clear of the ball's arrow and the other balls.
bool isClearBeside(const ArenaContext& context, BallIndex own, Vec2 spot, double room)
{
    const ArenaGeometry& geometry = *context.geometry;
    const Vec2 root = geometry.rootOf(own, geometry.drawnVelocity(own));
    const Vec2 arrow = geometry.handleOf(own) - root;
    const double along = std::clamp(dot(spot - root, unit(arrow)), 0.0, length(arrow));
    if (length(spot - root - unit(arrow) * along) < room + fingerReach(context) ||
        !context.camera.picture().contains(squareAround(spot, room))) {
        return false;
    }
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        if (ball != own && length(spot - geometry.centreOf(ball)) < geometry.radiusOf(ball) + room) {
            return false;
        }
    }
    return true;
}

} // namespace

bool offersHandles(const ArenaContext& context)
{
    const Lab& lab = context.lab;
    return !lab.playback().isPlaying() && !lab.lesson().leads() && !context.isConstructing() &&
           !lab.measured().isShown() && context.frame().contacts.empty();
}

std::optional<Vec2> sizeHandleOf(const ArenaContext& context)
{
    const std::vector<BallIndex>& selected = context.lab.selection().balls();
    if (!offersHandles(context) || selected.size() != 1 || context.isCrowd()) {
        return std::nullopt;
    }
    const BallIndex ball = selected.front();
    const Pose pose = context.geometry->poseOf(ball);
    // Beside a small ball it stands off, so that the ball itself stays easy to take.
    const double distance =
        std::max(context.geometry->radiusOf(ball) + 4 * context.style.unit, 1.8 * fingerReach(context));
    for (const double degrees : {180, 0, 90, 270, 135, 225}) {
        const Vec2 direction = fromPolar(1, degrees);
        const Vec2 spot = pose.centre + pose.turned(direction) * distance;
        if (context.geometry->freePartOf(direction) == direction &&
            isClearBeside(context, ball, spot, 6 * context.style.unit)) {
            return spot;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> menuButtonOf(const ArenaContext& context)
{
    const std::optional<BallIndex> ball = context.lab.selection().current();
    if (!offersHandles(context) || !ball) {
        return std::nullopt;
    }
    const double room = fingerReach(context);
    const double distance = std::max(context.geometry->radiusOf(*ball), room) + 1.7 * room;
    const std::optional<Vec2> handle = sizeHandleOf(context);
    std::vector<Vec2> spots;
    for (const double degrees : {-45, -135, 45, 135}) {
        const Vec2 spot = context.geometry->centreOf(*ball) + fromPolar(distance, degrees);
        if (context.camera.picture().contains(squareAround(spot, room)) &&
            (!handle || length(spot - *handle) >= 2 * room)) {
            spots.push_back(spot);
        }
    }
    // Close to another ball it would be taken for that one's.
    for (const double clearance : {2.5 * room, room}) {
        const auto clear =
            std::ranges::find_if(spots, [&](Vec2 spot) { return isClearBeside(context, *ball, spot, clearance); });
        if (clear != spots.end()) {
            return *clear;
        }
    }
    return spots.empty() ? std::nullopt : std::optional(spots.front());
}

void paintSizeHandle(const Canvas& canvas, Vec2 centre)
{
    const PaintStyle& style = canvas.style;
    canvas.setPenAndBrush(style.pen(style.accent, 1.5), style.paper);
    canvas.painter.drawRoundedRect(squareAround(centre, 5.5 * style.unit), 2 * style.unit, 2 * style.unit);
    canvas.labels.avoidDisc(centre, 8 * style.unit);
}

void paintMenuButton(const Canvas& canvas, Vec2 centre)
{
    const PaintStyle& style = canvas.style;
    canvas.setPenAndBrush(style.pen(style.muted, 1), style.paper);
    canvas.painter.drawRoundedRect(QRectF(toPoint(centre - Vec2{12, 8} * style.unit), QSizeF(24, 16) * style.unit),
                                   5 * style.unit, 5 * style.unit); // A round button would pass for another ball.
    canvas.setPenAndBrush(Qt::NoPen, style.ink);
    for (const double x : {-5.5, 0.0, 5.5}) {
        canvas.drawCircle(centre + Vec2{x * style.unit, 0}, 1.6 * style.unit);
    }
    canvas.labels.reserve(squareAround(centre, 12 * style.unit));
}

} // namespace carom
