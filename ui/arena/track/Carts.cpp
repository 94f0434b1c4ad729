#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/BallColors.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Discs.h"
#include "ui/arena/layers/Layers.h"

#include <QPainter>

namespace carom {

namespace {

/// What one end of a cart has on it.
struct CartEnd {
    std::optional<double> restitution = 1; ///< Nothing while a lesson hides it.
    bool hasSpring = false;                ///< A loaded one, in place of a bumper.
};
using CartEnds = std::array<CartEnd, 2>; ///< On the left, and on the right.

/// The bumpers are part of a cart's length, so that carts collide when these touch.
double bumperLength(const ArenaContext& context, BallIndex ball)
{
    const double half = context.scene().balls[ball].fixed ? 0 : context.radiusOf(ball);
    return context.scene().isSoft() ? 0.42 * half : std::min(0.24 * half, 14 * context.track.unit);
}

/// Pixels by which a cart's left and right end are pressed in.
std::array<double, 2> squeezeOf(const ArenaContext& context, BallIndex ball)
{
    std::array<double, 2> squeeze{};
    for (const Flat& flat : flatsOf(context, ball)) {
        squeeze.at(flat.normal.x > 0 ? 1 : 0) = context.radiusOf(ball) - flat.distance;
    }
    return squeeze;
}

void drawCoil(QPainter& painter, Vec2 from, Vec2 to, double width, int corners)
{
    QPolygonF coil{toPoint(from)};
    for (int corner = 0; corner < corners; ++corner) {
        coil << toPoint(from + (to - from) * ((corner + 0.5) / corners) +
                        perpendicular(unit(to - from)) * ((corner % 2 == 0 ? -width : width) / 2));
    }
    painter.drawPolyline(coil << toPoint(to));
}

/// A spring if it is elastic, a pad of hooks if it sticks, and a rubber buffer in between. A plain block tells nothing.
void paintBumper(QPainter& painter, const ArenaContext& context, Vec2 root, double reach,
                 std::optional<double> restitution)
{
    const PaintStyle& style = context.style;
    const double half = context.track.tallest / 11;

    const Vec2 end = root + Vec2{reach, 0};
    const QPen pen(style.ink, std::min(1.3 * context.track.unit, std::max(1.0, std::abs(reach) / 9)), Qt::SolidLine,
                   Qt::FlatCap, Qt::RoundJoin);
    painter.setPen(pen);
    if (!restitution) {
        painter.setBrush(style.faint);
        painter.drawRect(QRectF(root.x, root.y - half, reach, 2 * half).normalized());
    } else if (restitution == 1) {
        drawCoil(painter, root, end, 1.5 * half, 5);
        painter.drawLine(toPoint(end - Vec2{0, half}), toPoint(end + Vec2{0, half}));
    } else if (restitution > 0) {
        painter.setBrush(style.muted);
        painter.drawEllipse(toPoint(root), std::abs(reach), half);
    } else {
        painter.fillRect(QRectF(root.x, root.y - 1.4 * half, reach / 2, 2.8 * half).normalized(), style.ink);
        for (int hook = -2; hook <= 2; ++hook) {
            // Those of two carts mesh.
            const double y = root.y + (0.56 * hook + std::copysign(0.14, reach)) * half;
            painter.drawLine(QPointF(root.x, y), QPointF(root.x + 1.3 * reach, y));
        }
    }
}

double wheelRadius(const ArenaContext& context, double bodyLength)
{
    return std::min(context.track.tallest / 11, bodyLength / 5);
}

void paintWheels(QPainter& painter, const ArenaContext& context, const QRectF& body)
{
    const double radius = wheelRadius(context, body.width());
    painter.setPen(context.style.pen(context.style.ink, 1.5));
    painter.setBrush(context.style.paper);
    for (const double share : {0.24, 0.76}) {
        painter.drawEllipse(QPointF(body.left() + share * body.width(), context.track.rail - radius), radius, radius);
    }
}

/// False if there is no room for the mass.
bool writeOnCart(QPainter& painter, const ArenaContext& context, BallIndex ball, const QRectF& body,
                 const QColor& color)
{
    const double unit = context.track.tallest / 64;
    const QRectF seen = body & context.camera.picture();
    QRectF room = seen.adjusted(3 * unit, 2 * unit, -3 * unit, -7 * unit);
    const double number = std::min(std::max(7 * unit, 6.5 * context.style.unit), seen.width() / 2);
    // In a low cart the number stands beside the mass, and not above it.
    if (room.height() < 4.5 * number && room.width() > 1.8 * room.height()) {
        room.setLeft(room.left() + 1.4 * number);
    } else {
        room.setTop(room.top() + 1.4 * number);
    }
    if (writeMass(painter, context, ball, room, color)) {
        drawBallNumber(painter, seen.topLeft() + QPointF(number, number + unit), number, ball, color, context.style);
        return true;
    }
    if (number >= 4 * context.style.unit) {
        drawBallNumber(painter, seen.center(), number, ball, color, context.style);
    }
    return false;
}

void paintCart(QPainter& painter, ArenaContext& context, BallIndex ball, const Pose& pose, const QColor& fill,
               const CartEnds& ends)
{
    const PaintStyle& style = context.style;
    const TrackLayout& track = context.track;
    const Ball& given = context.scene().balls[ball];
    const QRectF whole = track.cartAt(pose.centre.x, context.radiusOf(ball), given.mass);
    const QRectF near = context.camera.picture().adjusted(-500, 0, 500, 0);
    const QTransform turn = track.turnInto(pose);
    if (!turn.mapRect(whole).intersects(near)) {
        return;
    }
    painter.setTransform(turn, true);
    if (whole.width() < 8 * style.unit) { // Too short for any detail.
        painter.fillRect(whole, fill);
        labelMass(context, ball, track.pixelBeside(pose, whole.top()), pose.up());
        return;
    }
    const double bumper = bumperLength(context, ball);
    // A bumper that is used up leaves the rest to the body.
    const std::array<double, 2> squeeze = squeezeOf(context, ball);
    const auto inset = [&](int side) { return std::max(bumper, squeeze.at(side) + 0.1 * bumper); };
    const QRectF body =
        whole.adjusted(inset(0), 0, -inset(1), given.fixed ? 0 : -wheelRadius(context, whole.width() - 2 * bumper)) &
        near;
    for (const int side : {0, 1}) {
        if (const double left = inset(side) - squeeze.at(side); !given.fixed && !ends.at(side).hasSpring) {
            paintBumper(painter, context, {side == 0 ? body.left() : body.right(), track.bumperLevel()},
                        side == 0 ? -left : left, ends.at(side).restitution);
        }
    }
    painter.setPen(style.pen(style.ink, given.fixed ? 3 : 1.5));
    painter.setBrush(fill);
    const double corner = given.fixed ? 0 : std::min(5 * track.unit, body.width() / 4);
    painter.drawRoundedRect(body, corner, corner);
    if (!given.fixed) {
        paintWheels(painter, context, body);
    }
    if (body.intersects(context.camera.picture())) {
        if (!writeOnCart(painter, context, ball, body, textColorOn(fill))) {
            labelMass(context, ball, track.pixelBeside(pose, whole.top()), pose.up());
        }
        context.labels.reserve(turn.mapRect(whole));
    }
}

void paintLoadedSpring(QPainter& painter, ArenaContext& context, BallIndex left, BallIndex right,
                       const SpringRelease& spring)
{
    const double unit = context.track.unit;
    const Pose pose = context.poseOf(left);
    const Vec2 touch = pose.centre + pose.along * context.radiusOf(left);
    if (context.isNear(touch, 0)) {
        const QColor color = context.style.legible(0x00875a);
        painter.setPen(QPen(color, 1.8 * unit, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        drawCoil(painter, touch - pose.along * bumperLength(context, left),
                 touch + pose.along * bumperLength(context, right), 0.3 * context.track.tallest, 7);
        if (!context.isThumbnail) {
            const QString text = QCoreApplication::translate("Arena", "spring: %1").arg(context.energyOf(spring));
            context.labels.add(
                {MathBox::plain(text, context.style.scaledFont(std::max(1.0, 0.8 * unit / context.style.unit), true)),
                 color, context.track.pixelBeside({touch, pose.along}, context.track.rail - context.track.tallest),
                 pose.up()});
        }
    }
}

void paintFlag(QPainter& painter, ArenaContext& context, const TrackLayout::Flag& flag)
{
    const TrackLayout& track = context.track;
    const double size = track.unit / context.style.unit;
    const Vec2 up = Pose{flag.root, flag.along}.up();
    const Vec2 under = flag.root - up * (track.showsMomentum ? 13 * track.unit : 0);
    const Vec2 tip = flag.root + flag.along * flag.velocityArrow;
    const bool hasLabel = flag.labelPlace || (track.isFromSide && flag.label.width() > 0);
    if (flag.foot != flag.root && (flag.velocityArrow != 0 || flag.momentumArrow != 0 || hasLabel)) {
        // The stem tells whose it is.
        painter.setPen(QPen(withAlpha(flag.color, 0.55), track.unit, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(toPoint(flag.foot), toPoint(flag.root + up * (4 * track.unit)));
    }
    drawBroadArrow(painter, under, under + flag.along * flag.momentumArrow, blend(flag.color, context.style.paper, 0.4),
                   context.style, 6 * size);
    drawArrow(painter, flag.root, tip, context.style.pen(context.style.ink, 2.2 * size));
    context.labels.avoidLine(flag.root, tip);
    if (flag.labelPlace) {
        context.labels.add({flag.label, flag.color, toVec(flag.labelPlace->center()), {}, flag.labelPlace});
    } else if (hasLabel) {
        context.labels.add({flag.label, flag.color, clamped((flag.root + tip) / 2, context.camera.picture()), up});
    }
}

/// The two in their order along the track.
std::pair<BallIndex, BallIndex> leftAndRight(const ArenaContext& context, BallIndex first, BallIndex second)
{
    const std::vector<BallState>& balls = context.frame().balls;
    const bool inOrder = separation(context.scene().arena, balls[first].position, balls[second].position).x > 0;
    return inOrder ? std::pair(first, second) : std::pair(second, first);
}

} // namespace

void paintCarts(QPainter& painter, ArenaContext& context)
{
    const Scene& scene = context.scene();
    const BallColors colors(context);
    const HiddenValues& hidden = context.lab.options().hidden();
    const bool isSecret = hidden.hides(u"e") || hidden.hidesAny(u"bumper");
    const auto endWith = [&](double restitution) {
        return CartEnd{isSecret ? std::nullopt : std::optional(restitution)};
    };
    const CartEnd usual = endWith(scene.stick ? 0 : scene.restitution);
    std::vector<CartEnds> ends(scene.balls.size(), {usual, usual});
    for (const Bumper& bumper : scene.bumpers) {
        const auto [left, right] = leftAndRight(context, bumper.first, bumper.second);
        ends[left][1] = ends[right][0] = endWith(restitutionAt(scene, {left, right}));
    }
    for (const SpringRelease& spring : loadedSprings(scene, context.frame())) {
        const auto [left, right] = leftAndRight(context, spring.first, spring.second);
        ends[left][1].hasSpring = ends[right][0].hasSpring = true;
        paintLoadedSpring(painter, context, left, right, spring);
    }
    for (const TrackLayout::Flag& flag : context.track.flags) {
        paintFlag(painter, context, flag);
    }
    painter.save();
    if (scene.arena.boundary == Boundary::Wrap) {
        painter.setClipRect(context.floor(), Qt::IntersectClip);
    }
    const QTransform level = painter.transform();
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& given = scene.balls[ball];
        const Vec2 position = context.frame().balls[ball].position;
        for (const Vec2 image : images(scene.arena, position, given.radius)) {
            if (image.y == position.y && !context.isDisc(given)) {
                paintCart(painter, context, ball,
                          image == position ? context.poseOf(ball) : context.poseAt(given, image),
                          QColor::fromRgb(colors(ball)), ends[ball]);
                painter.setTransform(level);
            }
        }
    }
    painter.restore();
}

} // namespace carom
