#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"
#include "ui/arena/layers/Arrows.h"
#include "ui/arena/layers/BallColors.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Discs.h"
#include "ui/arena/layers/Layers.h"
#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

/// What one end of a cart has on it.
struct CartEnd {
    std::optional<double> restitution; ///< It is missing while a lesson hides it.
    bool hasSpring = false;            ///< A loaded spring takes the place of the bumper.
};
using CartEnds = std::array<CartEnd, 2>; ///< The left end comes first.

struct TrackBodyPainter : TrackCanvas {
    BallColors colors{context};

    void paint() const
    {
        insideEdges([&] {
            for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
                if (!standsOnRail(scene, scene.balls[ball])) {
                    paintFreeBody(ball);
                }
            }
        });
        const bool isSecret = readouts.hidden().hides(u"e") || readouts.hidden().hidesAny(u"bumper");
        const auto endWith = [&](double restitution) {
            return CartEnd{isSecret ? std::nullopt : std::optional(restitution)};
        };
        const CartEnd usual = endWith(scene.stick ? 0 : scene.restitution);
        std::vector<CartEnds> ends(scene.balls.size(), {usual, usual});
        for (const Bumper& bumper : scene.bumpers) {
            const auto [left, right] = leftAndRight(bumper.first, bumper.second);
            ends[left][1] = ends[right][0] = endWith(restitutionAt(scene, {left, right}));
        }
        for (const SpringRelease& spring : loadedSprings(scene, frame)) {
            const auto [left, right] = leftAndRight(spring.first, spring.second);
            ends[left][1].hasSpring = ends[right][0].hasSpring = true;
            paintLoadedSpring(left, right, spring);
        }
        for (const Flag& flag : track.flags()) {
            paintFlag(flag);
        }
        insideEdges([&] {
            const QTransform level = painter.transform();
            for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
                for (const Pose& pose :
                     standsOnRail(scene, scene.balls[ball]) ? geometry.imagesOf(ball) : std::vector<Pose>()) {
                    paintCartOrBlock(ball, pose, ends[ball]);
                    painter.setTransform(level);
                }
            }
        });
    }

    std::pair<BallIndex, BallIndex> leftAndRight(BallIndex first, BallIndex second) const
    {
        const bool inOrder = separation(scene.arena, frame.balls[first].position, frame.balls[second].position).x > 0;
        return inOrder ? std::pair(first, second) : std::pair(second, first);
    }

    /// Paints a body that does not stand on the rail: a ball, a bullet, or a block that hangs or falls.
    void paintFreeBody(BallIndex ball) const
    {
        const Ball& given = scene.balls[ball];
        const QColor fill = QColor::fromRgb(colors(ball));
        const Look look = lookOf(scene, given);
        if (look == Look::Ball) {
            paintDisc(*this, ball, fill, style.ink);
        } else {
            const QRectF box = track.boxOf(given, 0);
            for (const Pose& pose : geometry.imagesOf(ball)) {
                paintGrip(*this, ball, pose);
                setPenAndBrush(style.pen(style.ink, std::min(context.isFixed(ball) ? 3 : 1.5, box.height() / 8)), fill);
                drawOutline(given, pose);
                labels.avoidDisc(pose.centre, std::hypot(box.width(), box.height()) / 2);
            }
        }
        if (look != Look::Bullet) {
            writeOnDisc(*this, ball, fill, false);
        } else if (const Pose pose = geometry.poseOf(ball); camera.sees(pose.centre)) {
            labelMass(*this, ball, layout.pixelBeside(pose, track.boxOf(given, 0).bottom()), -pose.up());
        }
    }

    /// The bumpers are part of a cart's length, so that carts collide when these touch.
    double bumperLength(BallIndex ball) const
    {
        const double half = context.isFixed(ball) ? 0 : geometry.radiusOf(ball);
        return scene.isSoft() ? 0.42 * half : std::min(0.24 * half, 14 * layout.unit);
    }

    /// A bumper is a spring if it is elastic, a pad of hooks if it sticks, and a rubber buffer in between. A plain
    /// plate tells nothing.
    void paintBumper(Vec2 root, double reach, std::optional<double> restitution) const
    {
        const double half = layout.tallest / 11;
        const Vec2 end = root + Vec2{reach, 0};
        const double width = std::min(1.3 * layout.unit, std::max(1.0, std::abs(reach) / 9));
        setPenAndBrush(QPen(style.ink, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin),
                       restitution ? style.muted : style.faint);
        if (!restitution) {
            painter.drawRect(QRectF(root.x, root.y - half, reach, 2 * half).normalized());
        } else if (restitution == 1) {
            drawCoil(painter, root, end, 1.5 * half, 5);
            painter.drawLine(toPoint(end - Vec2{0, half}), toPoint(end + Vec2{0, half}));
        } else if (restitution > 0) {
            painter.drawEllipse(toPoint(root), std::abs(reach), half);
        } else {
            painter.fillRect(QRectF(root.x, root.y - 1.4 * half, reach / 2, 2.8 * half).normalized(), style.ink);
            for (int hook = -2; hook <= 2; ++hook) {
                // The hooks of two carts mesh.
                const double y = root.y + (0.56 * hook + std::copysign(0.14, reach)) * half;
                painter.drawLine(QPointF(root.x, y), QPointF(root.x + 1.3 * reach, y));
            }
        }
    }

    double wheelRadius(double bodyLength) const { return std::min(layout.tallest / 11, bodyLength / 5); }

    /// Writes the number and the mass. False if there is no room for the mass.
    bool writeOnCart(BallIndex ball, const QRectF& body, const QColor& color) const
    {
        const double unit = layout.tallest / 64;
        const QRectF seen = body & camera.picture();
        QRectF room = seen.adjusted(3 * unit, 2 * unit, -3 * unit, -7 * unit);
        const double number = std::min(std::max(7 * unit, 6.5 * style.unit), seen.width() / 2);
        // In a low cart the number stands beside the mass, and not above it.
        const bool isBeside = room.height() < 4.5 * number && room.width() > 1.8 * room.height();
        if (isBeside) {
            room.setLeft(room.left() + 1.7 * number);
        } else {
            room.setTop(room.top() + 1.4 * number);
        }
        if (writeMass(*this, ball, room, color)) {
            const QPointF corner = seen.topLeft() + QPointF(number, number + unit);
            if (isBeside) { // Without a disc of its own, it would read as the mass's first digit.
                setPenAndBrush(Qt::NoPen, withAlpha(color, 0.3));
                drawCircle(toVec(corner), 0.8 * number);
            }
            drawBallNumber(painter, corner, number, ball, color, style);
            return true;
        }
        if (number >= 4 * style.unit) {
            drawBallNumber(painter, seen.center(), number, ball, color, style);
        }
        return false;
    }

    /// A block, like a fixed cart, has neither wheels nor bumpers. The painter is left turned into the pose.
    void paintCartOrBlock(BallIndex ball, const Pose& pose, const CartEnds& ends) const
    {
        const Ball& given = scene.balls[ball];
        const QColor fill = QColor::fromRgb(colors(ball));
        const QRectF whole = track.boxOf(given, pose.centre.x);
        const QRectF near = camera.picture().adjusted(-500, 0, 500, 0);
        const QTransform turn = track.turnInto(pose);
        if (!turn.mapRect(whole).intersects(near)) {
            return;
        }
        paintGrip(*this, ball, pose);
        painter.setTransform(turn, true);
        if (whole.width() < 8 * style.unit) { // Such a short body has no room for any detail.
            painter.fillRect(whole, fill);
            labelMass(*this, ball, layout.pixelBeside(pose, whole.top()), pose.up());
            return;
        }
        const bool rolls = given.look == Look::Cart && !context.isFixed(ball);
        std::array<double, 2> squeeze{}; // The pixels by which each end is pressed in.
        for (const Flat& flat : flatsOf(context, ball)) {
            squeeze.at(flat.normal.x > 0 ? 1 : 0) = geometry.radiusOf(ball) - flat.distance;
        }
        // A bumper that is used up leaves the rest to the body.
        const auto inset = [&](int side) {
            const double bumper = rolls || ends.at(side).hasSpring ? bumperLength(ball) : 0;
            return std::max(bumper, squeeze.at(side) + 0.1 * bumper);
        };
        const double under = rolls ? wheelRadius(whole.width() - 2 * bumperLength(ball)) : 0;
        const QRectF body = whole.adjusted(inset(0), 0, -inset(1), -under) & near;
        for (const int side : {0, 1}) {
            if (const double left = inset(side) - squeeze.at(side); rolls && !ends.at(side).hasSpring) {
                paintBumper({side == 0 ? body.left() : body.right(), layout.bumperLevel()}, side == 0 ? -left : left,
                            ends.at(side).restitution);
            }
        }
        setPenAndBrush(style.pen(style.ink, context.isFixed(ball) ? 3 : 1.5), fill);
        const double corner = rolls ? std::min(5 * layout.unit, body.width() / 4) : 0;
        painter.drawRoundedRect(body, corner, corner);
        if (const double wheel = wheelRadius(body.width()); rolls) {
            painter.setBrush(style.paper);
            for (const double share : {0.24, 0.76}) {
                painter.drawEllipse(QPointF(body.left() + share * body.width(), layout.rail - wheel), wheel, wheel);
            }
        }
        if (body.intersects(camera.picture())) {
            if (!writeOnCart(ball, body, textColorOn(fill))) {
                labelMass(*this, ball, layout.pixelBeside(pose, whole.top()), pose.up());
            }
            labels.reserve(turn.mapRect(whole));
        }
    }

    void paintLoadedSpring(BallIndex left, BallIndex right, const SpringRelease& spring) const
    {
        const Pose pose = geometry.poseOf(left);
        const Vec2 touch = pose.centre + pose.along * geometry.radiusOf(left);
        if (!camera.sees(touch)) {
            return;
        }
        const QColor color = style.legible(0x00875a);
        painter.setPen(QPen(color, 1.8 * layout.unit, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        drawCoil(painter, touch - pose.along * bumperLength(left), touch + pose.along * bumperLength(right),
                 0.3 * layout.tallest, 7);
        if (!context.isThumbnail) {
            addLabel(QCoreApplication::translate("Arena", "spring: %1").arg(readouts.energyOf(spring)), color,
                     layout.pixelBeside({touch, pose.along}, layout.rail - layout.tallest), pose.up(),
                     std::max(1.0, 0.8 * layout.unit / style.unit));
        }
    }

    void paintFlag(const Flag& flag) const
    {
        const double size = layout.unit / style.unit;
        const Vec2 up = Pose{flag.root, flag.along}.up();
        const Vec2 under = flag.root - up * (layout.showsMomentum ? 13 * layout.unit : 0);
        const Vec2 tip = flag.root + flag.along * flag.velocityArrow;
        const bool hasLabel = flag.label.width() > 0;
        if (flag.foot != flag.root && (flag.velocityArrow != 0 || flag.momentumArrow != 0 || hasLabel)) {
            // The stem tells whose flag it is.
            painter.setPen(QPen(withAlpha(flag.color, 0.55), layout.unit, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(toPoint(flag.foot), toPoint(flag.root + up * (4 * layout.unit)));
        }
        paintMomentumArrow(*this, under, under + flag.along * flag.momentumArrow, blend(flag.color, style.paper, 0.4),
                           6 * size);
        paintVelocityArrow(*this, flag.root, tip, style.pen(style.ink, 2.2 * size));
        if (hasLabel) {
            const Vec2 middle = (flag.root + geometry.shortenedTip(flag.root, tip)) / 2;
            labels.add({flag.label, flag.color, clamped(middle, camera.picture()), up, flag.labelPlace});
        }
    }
};

} // namespace

void TrackGeometry::paintBodies(const Canvas& canvas) const
{
    paintSlides({canvas, *this});
    TrackBodyPainter{{canvas, *this}}.paint();
    paintForces(canvas);
    std::vector<BallIndex> labelled = canvas.lab.featuredBalls(mostLabelledBalls);
    std::erase_if(labelled, [this](BallIndex ball) { return isCarried(ball); });
    sayWhoRests(canvas, std::move(labelled));
}

} // namespace carom
