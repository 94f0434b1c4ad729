#include "core/scene/Geometry.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/BallColors.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Discs.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

template <typename Visit>
void forImages(const ArenaContext& context, BallIndex ball, Visit visit)
{
    if (context.scene().track) {
        visit(context.centreOf(ball));
        return;
    }
    for (const Vec2 image :
         images(context.scene().arena, context.frame().balls[ball].position, context.scene().balls[ball].radius)) {
        visit(context.camera.toPixels(image));
    }
}

/// Pale balls let the arrows of a construction stand out.
QColor fillOf(const ArenaContext& context, Rgb color, bool pale)
{
    return blend(QColor::fromRgb(color), context.style.paper, pale ? 0.72 : 0);
}

/// Whether a force's arrow lies on the ball, which then gives way to it as it does to a construction.
bool bearsForceArrow(const ArenaContext& context, BallIndex ball)
{
    return context.scene().ballCount() <= mostBallsWithForces && forceOn(context.frame(), ball) != Vec2{};
}

void paintDisc(QPainter& painter, ArenaContext& context, BallIndex ball, Rgb color, bool pale)
{
    const PaintStyle& style = context.style;
    const double radius = context.radiusOf(ball);
    const bool fixed = context.scene().balls[ball].fixed;
    std::vector<Flat> flats = flatsOf(context, ball);
    for (Flat& flat : flats) {
        flat.normal = context.poseOf(ball).turned(flat.normal);
    }
    forImages(context, ball, [&](Vec2 centre) {
        painter.setPen(style.pen(pale ? style.muted : style.ink, std::min(fixed ? 3 : 1.5, radius / 4)));
        painter.setBrush(fillOf(context, color, pale));
        if (flats.empty() || !context.isNear(centre, radius)) {
            drawCircle(painter, context, centre, radius);
        } else {
            painter.drawPolygon(flattenedDisc(centre, radius, flats));
        }
        if (fixed) {
            painter.setBrush(QBrush(withAlpha(style.ink, 0.7), Qt::DiagCrossPattern));
            drawCircle(painter, context, centre, radius);
        }
        context.labels.avoidDisc(centre, radius);
    });
}

void paintDiscs(QPainter& painter, ArenaContext& context, const BallColors& colors, bool pale)
{
    constexpr double smallestDot = 0.7;
    const Scene& scene = context.scene();
    const bool crowd = context.isCrowd();
    if (crowd) {

        context.dots.begin(context.floor(), painter);
    }
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const double radius = std::max(scene.balls[ball].radius * context.camera.scale(), smallestDot);
        const Rgb color = colors(ball);
        if (!crowd || radius > DotCanvas::largestRadius || scene.balls[ball].fixed) {
            if (scene.arena.boundary == Boundary::Wrap || context.isNear(context.centreOf(ball), radius + 2)) {
                paintDisc(painter, context, ball, color, pale || bearsForceArrow(context, ball));
            }
        } else if (scene.arena.boundary == Boundary::Wrap) {
            forImages(context, ball, [&](Vec2 centre) { context.dots.add(centre, radius, color); });
        } else {
            context.dots.add(context.centreOf(ball), radius, color);
        }
    }
    if (crowd) {
        painter.setOpacity(pale ? 0.3 : 1);
        context.dots.drawTo(painter);
    }
}

void paintSpeedKey(QPainter& painter, ArenaContext& context, double topSpeed)
{
    const PaintStyle& style = context.style;
    const MathBox caption =
        MathBox::plain("0 … " + withUnit(formatNumber(topSpeed), units::speed), style.scaledFont(0.88));
    QRectF key(0, 0, caption.width() + 80 * style.unit, 20 * style.unit);
    key.moveTopRight(context.camera.picture().topRight() + QPointF(-4, 4) * style.unit);
    const QRectF bar(key.topLeft() + QPointF(5, 5) * style.unit, QSizeF(64, 10) * style.unit);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int third = 0; third <= 3; ++third) {
        gradient.setColorAt(third / 3.0, BallColors::ofSpeed(third / 3.0));
    }
    painter.fillRect(key, withAlpha(style.paper, 0.9));
    painter.fillRect(bar, gradient);
    painter.setPen(style.ink);
    caption.draw(painter, bar.bottomRight() + QPointF(5 * style.unit, 0));
    context.labels.reserve(key);
}

void paintArrows(QPainter& painter, ArenaContext& context, BallIndex ball)
{
    const PaintStyle& style = context.style;
    const Ball& given = context.scene().balls[ball];
    const Vec2 centre = context.centreOf(ball);
    const Vec2 velocity = context.frame().balls[ball].velocity;
    if (!context.isNear(centre, context.radiusOf(ball))) {
        return;
    }
    const Vec2 root = context.rootOf(ball, velocity);
    if (context.shows(Option::MomentumArrows)) {
        const Vec2 tip = root + context.momentumArrow(velocity * given.mass);
        drawBroadArrow(painter, root, tip, blend(QColor::fromRgb(given.color), style.paper, 0.5), style, 9);
        context.labels.avoidLine(root, tip);
    }
    if (context.shows(Option::VelocityArrows)) {
        const Vec2 tip = context.tipOf(ball, context.drawnVelocity(ball));
        drawArrow(painter, root, tip, style.pen(style.ink, context.radiusOf(ball) > 8 * style.unit ? 2.4 : 1.4));
        context.labels.avoidLine(root, tip);
    }
}

/// The number, over the mass where there is room for both. A construction's arrows need that room.
void writeOnBall(QPainter& painter, ArenaContext& context, BallIndex ball, const QColor& fill, bool constructing)
{
    const PaintStyle& style = context.style;
    const double whole = context.radiusOf(ball);
    const double radius = std::min(0.9 * whole, std::clamp(0.5 * whole, 9 * style.unit, 15 * style.unit));
    forImages(context, ball, [&](Vec2 centre) {
        if (!context.isNear(centre, radius)) {
            return;
        }
        const double inner = std::min(whole, 45 * style.unit);
        const QRectF room(centre.x - 0.82 * inner, centre.y - 0.12 * inner, 1.64 * inner, 0.6 * inner);
        if (!constructing && whole > 12 * style.unit && writeMass(painter, context, ball, room, textColorOn(fill))) {
            drawBallNumber(painter, toPoint(centre - Vec2{0, 0.48 * inner}), std::max(0.3 * inner, 7 * style.unit),
                           ball, textColorOn(fill), style);
            return;
        }
        if (radius >= 5.5 * style.unit) {
            if (constructing) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(fill); // Clears the foot of the arrows.
                painter.drawEllipse(toPoint(centre), 0.85 * radius, 0.85 * radius);
            }
            drawBallNumber(painter, toPoint(centre), radius, ball, textColorOn(fill), style);
        } else if (context.scene().balls.size() <= mostLabelledBalls && !context.scene().track) {
            context.labels.add({MathBox::plain(QString::number(ball + 1), style.scaledFont(1, true)),
                                style.legible(context.scene().balls[ball].color),
                                centre,
                                {-1, -1}});
        }
        if (!constructing) {
            labelMass(context, ball, centre + Vec2{0, whole}, {0, 1});
        }
    });
}

void paintTrack(QPainter& painter, ArenaContext& context)
{
    const BallColors colors(context);
    paintHeights(painter, context);
    paintSlides(painter, context);
    for (BallIndex ball = 0; context.track.isFromSide && ball < context.scene().ballCount(); ++ball) {
        if (context.isDisc(context.scene().balls[ball])) {
            paintDisc(painter, context, ball, colors(ball), false);
            writeOnBall(painter, context, ball, fillOf(context, colors(ball), false), false);
        }
    }
    paintCarts(painter, context);
    paintForces(painter, context);
}

} // namespace

void drawCircle(QPainter& painter, const ArenaContext& context, Vec2 centre, double radius)
{
    if (context.isNear(centre, radius + 2)) {
        painter.drawEllipse(toPoint(centre), radius, radius);
    }
}

void drawBody(QPainter& painter, const ArenaContext& context, const Ball& ball, const Pose& pose, double margin)
{
    const double radius = context.radiusOf(ball);
    if (context.isDisc(ball)) {
        drawCircle(painter, context, pose.centre, radius + margin);
        return;
    }
    const QRectF cart = context.track.cartAt(pose.centre.x, radius, ball.mass).adjusted(-margin, -margin, margin, 0) &
                        context.camera.picture().adjusted(-50, 0, 50, 0);
    const double corner = std::min(5 * context.track.unit, radius / 2);
    painter.save();
    painter.setTransform(context.track.turnInto(pose), true);
    painter.drawRoundedRect(cart, corner, corner);
    painter.restore();
}

void paintBalls(QPainter& painter, ArenaContext& context)
{
    if (context.scene().track) {
        paintTrack(painter, context);
        return;
    }
    const bool constructing = !context.constructedImpacts().empty();
    const std::vector<BallIndex> detailed = context.featuredBalls(mostDetailedBalls);
    const BallColors colors(context);
    const auto insideEdges = [&](const std::function<void()>& paint) {
        painter.save();
        if (context.scene().arena.boundary == Boundary::Wrap) {
            painter.setClipRect(context.camera.outline(context.scene().arena), Qt::IntersectClip);
        }
        paint();
        painter.restore();
    };
    insideEdges([&] { paintDiscs(painter, context, colors, constructing); });
    if (constructing) {
        paintConstruction(painter, context);
    } else {
        for (const BallIndex ball : detailed) {
            paintArrows(painter, context, ball);
        }
        paintForces(painter, context);
    }
    insideEdges([&] {
        for (const BallIndex ball : detailed) {
            const bool pale = constructing || bearsForceArrow(context, ball);
            writeOnBall(painter, context, ball, fillOf(context, colors(ball), pale), pale);
        }
    });
    labelBalls(context);
    paintFollowedTrail(painter, context);
    if (context.isCrowd()) {
        paintScale(painter, context);
    }
    if (colors.topSpeed() > 0) {
        paintSpeedKey(painter, context, colors.topSpeed());
    }
}

} // namespace carom
