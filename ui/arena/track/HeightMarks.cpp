#include "core/physics/Heights.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Layers.h"

#include <QPainter>

namespace carom {

namespace {

void drawClippedLine(QPainter& painter, const ArenaContext& context, Vec2 from, Vec2 to)
{
    if (const std::optional<QLineF> line = clipped(from, to, context.camera.picture())) {
        painter.drawLine(*line);
    }
}

/// Up to the first collision, it tells where a ball has started.
QString unlessStart(const ArenaContext& context, BallIndex ball, const QString& number)
{
    return context.frame().lastImpactTime ? number : context.unlessHidden(number, u"h", ball);
}

void paintThread(QPainter& painter, ArenaContext& context, BallIndex ball, const Pendulum& thread)
{
    const PaintStyle& style = context.style;
    const Vec2 pivot = context.camera.toPixels(context.side.pivotOf(context.scene(), thread));
    painter.setPen(style.pen(style.ink, 1.4));
    drawClippedLine(painter, context, pivot, context.centreOf(ball));
    context.labels.avoidLine(pivot, context.centreOf(ball), 0.5);
    // The beams of balls that touch make one.
    const Vec2 half{std::max(context.radiusOf(ball), 12 * style.unit), 0};
    painter.setPen(QPen(blend(style.ink, style.paper, 0.2), 5 * style.unit, Qt::SolidLine, Qt::SquareCap));
    drawClippedLine(painter, context, pivot - half, pivot + half);
}

void markSwing(QPainter& painter, ArenaContext& context, BallIndex ball, const Pendulum& thread)
{
    const PaintStyle& style = context.style;
    const double degrees = swingIn(context.scene(), context.frame(), ball).value_or(0);
    const Vec2 pivot = context.camera.toPixels(context.side.pivotOf(context.scene(), thread));
    const double radius = std::min(0.35 * thread.length * context.camera.scale(), 60 * style.unit);
    if (!context.isNear(pivot, 0)) {
        return;
    }
    painter.drawLine(toPoint(pivot), toPoint(pivot + Vec2{0, 1.2 * radius}));
    painter.drawArc(QRectF(pivot.x - radius, pivot.y - radius, 2 * radius, 2 * radius), -90 * 16, qRound(16 * degrees));
    context.labels.add(
        {MathBox::plain(withUnit(unlessStart(context, ball, formatNumber(std::abs(degrees))), units::angle),
                        style.scaledFont(1, true)),
         style.legible(context.scene().balls[ball].color),
         pivot + rotated({0, 0.7 * radius}, -degrees * std::numbers::pi / 180),
         {degrees < 0 ? -1.0 : 1.0, 0}});
}

/// A line down to the level from which it counts.
void markHeight(QPainter& painter, ArenaContext& context, BallIndex ball, double height)
{
    const PaintStyle& style = context.style;
    const Vec2 centre = context.centreOf(ball);
    const Vec2 foot = centre + Vec2{0, height * context.camera.scale()};
    const bool falls = isUpright(context.scene());
    if (!falls) {
        const Vec2 half{context.radiusOf(ball), 0};
        drawClippedLine(painter, context, centre, foot);
        drawClippedLine(painter, context, foot - half, foot + half);
    }
    const QString text = "h_{" + QString::number(ball + 1) + "} = \\text{" +
                         withUnit(unlessStart(context, ball, formatNumber(height)), units::length) + '}';
    const Vec2 anchor = falls ? centre - Vec2{context.radiusOf(ball), 0} : foot;
    context.labels.add({MathBox::formula(text, style.scaledFont(1.15, true)),
                        style.legible(context.scene().balls[ball].color), clamped(anchor, context.camera.picture()),
                        falls ? Vec2{-1, 0} : Vec2{-1, -0.3}});
}

} // namespace

void paintHeights(QPainter& painter, ArenaContext& context)
{
    const Scene& scene = context.scene();
    if (!context.track.isFromSide) {
        return;
    }
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (const std::optional<Pendulum>& thread = scene.balls[ball].thread) {
            paintThread(painter, context, ball, *thread);
        }
    }
    if (context.isThumbnail || !context.constructedImpacts().empty()) {
        return;
    }
    painter.setPen(context.style.pen(context.style.muted, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const BallIndex ball : context.featuredBalls(mostBallsWithForces)) {
        const double height = withoutNoise(heightIn(scene, context.frame(), ball), scene.arena.width);
        if (height <= 0 || scene.balls[ball].fixed || !context.isNear(context.centreOf(ball), 0) ||
            context.isCarried(ball)) {
            continue;
        }
        markHeight(painter, context, ball, height);
        if (const std::optional<Pendulum>& thread = scene.balls[ball].thread) {
            markSwing(painter, context, ball, *thread);
        }
    }
}

} // namespace carom
