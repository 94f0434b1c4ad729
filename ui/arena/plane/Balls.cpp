#include "core/scene/Geometry.h"
#include "ui/arena/construction/Construction.h"
#include "ui/arena/layers/BallColors.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Discs.h"
#include "ui/arena/layers/Layers.h"
#include "ui/arena/plane/PlaneLayers.h"

namespace carom {

namespace {

struct BallPainter : Canvas {
    BallColors colors{context};
    bool constructing = context.isConstructing();

    void paint() const
    {
        const std::vector<BallIndex> detailed = lab.featuredBalls(mostDetailedBalls);
        insideEdges([&] { paintDiscs(); });
        if (constructing) {
            paintConstruction(*this);
        } else {
            for (const BallIndex ball : detailed) {
                paintArrows(ball);
            }
            paintForces(*this);
        }
        insideEdges([&] {
            for (const BallIndex ball : detailed) {
                writeOnDisc(*this, ball, fillOf(ball), isPale(ball), scene.balls.size() <= mostLabelledBalls);
            }
        });
        for (const BallIndex ball : lab.featuredBalls(mostLabelledBalls)) {
            label(ball);
        }
        paintFollowedTrail(*this);
        if (context.isCrowd()) {
            paintScaleKey(*this);
        }
        if (colors.topSpeed() > 0) {
            paintSpeedKey();
        }
        for (const SpringRelease& spring : loadedSprings(scene, frame)) {
            paintSpring(spring);
        }
    }

    /// A ball turns pale so that the arrows of a construction or a force stand out on it.
    bool isPale(BallIndex ball) const
    {
        return constructing || (scene.ballCount() <= mostBallsWithForces && forceOn(frame, ball) != Vec2{});
    }

    QColor fillOf(BallIndex ball) const
    {
        return blend(QColor::fromRgb(colors(ball)), style.paper, isPale(ball) ? 0.72 : 0);
    }

    /// A crowd spends its frame in this loop, which therefore asks the camera and not the geometry.
    void paintDiscs() const
    {
        constexpr double smallestDot = 0.7;
        const bool crowd = context.isCrowd();
        const bool wraps = scene.arena.boundary == Boundary::Wrap;
        if (crowd) {
            context.dots.begin(geometry.floor(), painter);
        }
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const Ball& given = scene.balls[ball];
            const Vec2 position = frame.balls[ball].position;
            const double radius = std::max(given.radius * camera.scale(), smallestDot);
            const Rgb color = colors(ball); // Kinds get their colours in this order, whether they are in sight or not.
            if (!crowd || radius > DotCanvas::largestRadius || given.fixed) {
                if (wraps || camera.sees(camera.toPixels(position), radius + 2)) {
                    paintDisc(*this, ball, fillOf(ball), isPale(ball) ? style.muted : style.ink);
                }
            } else if (wraps) {
                for (const Vec2 image : images(scene.arena, position, given.radius)) {
                    context.dots.add(camera.toPixels(image), radius, color);
                }
            } else {
                context.dots.add(camera.toPixels(position), radius, color);
            }
        }
        if (crowd) {
            painter.setOpacity(constructing ? 0.3 : 1);
            context.dots.drawTo(painter);
        }
    }

    void paintArrows(BallIndex ball) const
    {
        const Ball& given = scene.balls[ball];
        const Vec2 velocity = frame.balls[ball].velocity;
        if (!camera.sees(geometry.centreOf(ball), geometry.radiusOf(ball))) {
            return;
        }
        const Vec2 root = geometry.rootOf(ball, velocity);
        if (readouts.shows(Option::MomentumArrows)) {
            const Vec2 tip = root + arrows.ofMomentum(velocity * given.mass);
            drawBroadArrow(painter, root, tip, blend(QColor::fromRgb(given.color), style.paper, 0.5), style, 9);
            labels.avoidLine(root, tip);
        }
        if (readouts.shows(Option::VelocityArrows)) {
            const Vec2 tip = geometry.tipOf(ball, geometry.drawnVelocity(ball));
            drawArrow(painter, root, tip, style.pen(style.ink, geometry.radiusOf(ball) > 8 * style.unit ? 2.4 : 1.4));
            labels.avoidLine(root, tip);
        }
    }

    /// Puts a ball's values and its name beside it.
    void label(BallIndex ball) const
    {
        const Vec2 centre = geometry.centreOf(ball);
        const Vec2 velocity = geometry.drawnVelocity(ball);
        if (context.isThumbnail || !camera.sees(centre)) {
            return;
        }
        // The editor holds the start, so a paused run has its present speed on the selected ball.
        const bool readsSelected = context.showsTools && !playback.isPlaying() && !lab.lesson().leads() &&
                                   (playback.time() > 0 || lab.isInGesture());
        const bool hasValues = readouts.shows(Option::Values) ||
                               (readouts.shows(Option::VelocityArrows) && scene.ballCount() <= mostBallsWithSpeeds) ||
                               (readsSelected && lab.selection().current() == ball);
        const bool hasArrow = readouts.shows(Option::VelocityArrows) && velocity != Vec2{};
        const Vec2 aside{0, velocity.y > 0 ? 1.0 : -1.0};
        const Vec2 rim = centre + aside * (geometry.radiusOf(ball) + 3 * style.unit);
        if (hasValues && !constructing && !scene.balls[ball].fixed) {
            // The values stand beyond the arrow's tip, but under a level one, which may point at the next ball.
            const Vec2 tip = clamped(geometry.tipOf(ball, velocity), camera.picture());
            labels.add({MathBox::stacked(valueLines(context, ball, style.scaledFont(4.0 / 3, true))), inkOf(ball),
                        hasArrow ? tip : rim,
                        hasArrow ? unit(tip - centre) + Vec2{0, velocity.y == 0 ? 1.5 : 0} : aside});
        }
        if (!scene.balls[ball].name.empty()) {
            labels.add({nameLine(scene, ball, style.scaledFont(1, true)), inkOf(ball),
                        clamped(centre * 2 - rim, camera.picture()), -aside});
        }
    }

    void paintSpeedKey() const
    {
        const MathBox caption =
            MathBox::plain("0 … " + readingIn(scene, Dimension::Speed, colors.topSpeed()), style.scaledFont(0.88));
        QRectF key(0, 0, caption.width() + 80 * style.unit, 20 * style.unit);
        key.moveTopRight(camera.picture().topRight() + QPointF(-4, 4) * style.unit);
        const QRectF bar(key.topLeft() + QPointF(5, 5) * style.unit, QSizeF(64, 10) * style.unit);
        QLinearGradient gradient(bar.topLeft(), bar.topRight());
        for (int third = 0; third <= 3; ++third) {
            gradient.setColorAt(third / 3.0, BallColors::ofSpeed(third / 3.0));
        }
        painter.fillRect(key, withAlpha(style.paper, 0.9));
        painter.fillRect(bar, gradient);
        painter.setPen(style.ink);
        caption.draw(painter, bar.bottomRight() + QPointF(5 * style.unit, 0));
        labels.reserve(key);
    }

    void paintSpring(const SpringRelease& spring) const
    {
        const Vec2 way = unit(geometry.centreOf(spring.second) - geometry.centreOf(spring.first));
        const Vec2 middle = geometry.centreOf(spring.first) + way * geometry.radiusOf(spring.first);
        if (!camera.sees(middle)) {
            return;
        }
        const double smaller = std::min(geometry.radiusOf(spring.first), geometry.radiusOf(spring.second));
        const double size = std::clamp(0.45 * smaller, 4 * style.unit, 20 * style.unit);
        for (const QPen& pen : {style.pen(style.paper, 4), style.pen(style.ink, 1.6)}) {
            painter.setPen(pen);
            drawCoil(painter, middle - way * size, middle + way * size, 1.6 * size, 7);
        }
        labels.add({MathBox::plain(readouts.energyOf(spring), style.font), style.ink, middle, perpendicular(way)});
    }
};

} // namespace

void paintBalls(const Canvas& canvas)
{
    BallPainter{canvas}.paint();
}

} // namespace carom
