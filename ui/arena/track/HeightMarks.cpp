#include "core/physics/Heights.h"
#include "core/scene/Rounding.h"
#include "core/study/NamedValues.h"
#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

struct HeightPainter : Canvas {
    Vec2 pivotOf(const Pendulum& thread) const { return camera.toPixels(context.profile.pivotOf(scene, thread)); }

    /// A height or a swing, which at the start reads as it was typed.
    QString readoutOf(BallIndex ball, Dimension dimension, double value, double typical) const
    {
        // Up to the first collision, it tells where the ball has started.
        const bool isHidden = !frame.lastImpactTime && readouts.hidden().hides(u"h", ball);
        return frame.time == 0 ? readouts.given(dimension, asTyped(value), isHidden)
                               : readouts.result(dimension, value, typical, isHidden);
    }

    void paintThread(BallIndex ball, const Pendulum& thread) const
    {
        const Vec2 pivot = pivotOf(thread);
        painter.setPen(style.pen(style.ink, 1.4));
        drawLine(pivot, geometry.centreOf(ball));
        labels.avoidLine(pivot, geometry.centreOf(ball), 0.5);
        // The beams of balls that touch make one.
        const Vec2 half{std::max(geometry.radiusOf(ball), 12 * style.unit), 0};
        painter.setPen(QPen(blend(style.ink, style.paper, 0.2), 5 * style.unit, Qt::SolidLine, Qt::SquareCap));
        drawLine(pivot - half, pivot + half);
    }

    void markSwing(BallIndex ball, const Pendulum& thread) const
    {
        const double degrees = swingIn(scene, frame, ball).value_or(0);
        const Vec2 pivot = pivotOf(thread);
        const double radius = std::min(0.35 * thread.length * camera.scale(), 60 * style.unit);
        if (camera.sees(pivot)) {
            drawLine(pivot, pivot + Vec2{0, 1.2 * radius});
            painter.drawArc(squareAround(pivot, radius), -90 * 16, qRound(16 * degrees));
            addLabel(readoutOf(ball, Dimension::Angle, std::abs(degrees), 1), inkOf(ball),
                     pivot + rotated({0, 0.7 * radius}, -degrees * std::numbers::pi / 180),
                     {degrees < 0 ? -1.0 : 1.0, 0});
        }
    }

    /// A line leads down to the level from which the height counts, unless the ball falls along that line.
    void markHeight(BallIndex ball, double height) const
    {
        const Vec2 centre = geometry.centreOf(ball);
        const Vec2 foot = centre + Vec2{0, height * camera.scale()};
        const Vec2 half{geometry.radiusOf(ball), 0};
        const bool falls = isUpright(scene);
        if (!falls) {
            drawLine(centre, foot);
            drawLine(foot - half, foot + half);
        }
        addValue(symbolOfBall("h", ball), readoutOf(ball, Dimension::Length, height, playback.scales().length),
                 inkOf(ball), falls ? centre - half : foot, {-1, falls ? 0 : -0.3}, 1.15);
    }

    void paint() const
    {
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            if (const std::optional<Pendulum>& thread = scene.balls[ball].thread) {
                paintThread(ball, *thread);
            }
        }
        if (context.isThumbnail || context.isConstructing()) {
            return;
        }
        setPenAndBrush(style.pen(style.muted, 1, Qt::DashLine), Qt::NoBrush);
        for (const BallIndex ball : lab.featuredBalls(mostBallsWithForces)) {
            const double height = withoutNoise(heightIn(scene, frame, ball), scene.arena.width);
            if (height > 0 && !context.isFixed(ball) && camera.sees(geometry.centreOf(ball)) &&
                !geometry.isCarried(ball)) {
                markHeight(ball, height);
                if (const std::optional<Pendulum>& thread = scene.balls[ball].thread) {
                    markSwing(ball, *thread);
                }
            }
        }
    }
};

} // namespace

void paintHeights(const Canvas& canvas)
{
    HeightPainter{canvas}.paint();
}

} // namespace carom
