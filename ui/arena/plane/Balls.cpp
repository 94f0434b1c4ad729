#include "core/scene/Geometry.h"
#include "ui/arena/construction/Construction.h"
#include "ui/arena/layers/Arrows.h"
#include "ui/arena/layers/BallColors.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Discs.h"
#include "ui/arena/layers/Layers.h"
#include "ui/arena/plane/PlaneLayers.h"

#include <iterator>

namespace carom {

namespace {

/// The balls that take part in the construction, ascending.
std::vector<BallIndex> collidingBalls(const ArenaContext& context)
{
    std::vector<BallIndex> balls;
    for (const Impact& impact : context.constructedImpacts()) {
        std::ranges::transform(impact.participants, std::back_inserter(balls), &Impact::Participant::ball);
    }
    std::ranges::sort(balls);
    balls.erase(std::ranges::unique(balls).begin(), balls.end());
    return balls;
}

struct BallPainter : Canvas {
    BallColors colors{context};
    std::vector<BallIndex> colliding = collidingBalls(context);
    bool constructing = !colliding.empty();
    bool areFew = scene.balls.size() <= mostLabelledBalls;

    void paintMotion() const
    {
        const std::vector<BallIndex> detailed = lab.featuredBalls(mostDetailedBalls);
        // Among many balls, the arrows pass under them. In a crowd they would be lost there.
        const bool arrowsLieOnTop = areFew || context.isCrowd();
        const auto paintAllArrows = [&] {
            for (const BallIndex ball : detailed) {
                paintArrows(ball);
            }
        };
        if (!arrowsLieOnTop) {
            paintAllArrows();
        }
        insideEdges([&] { paintDiscs(); });
        if (arrowsLieOnTop) {
            paintAllArrows();
        }
        paintForces(*this);
        insideEdges([&] {
            for (const BallIndex ball : detailed) {
                (isPale(ball) ? writeAmongArrows : writeOnDisc)(*this, ball, fillOf(ball), areFew);
            }
        });
    }

    void paintCollision() const
    {
        insideEdges([&] { paintDiscs(); });
        paintConstruction(*this);
        insideEdges([&] {
            for (const BallIndex ball : colliding) {
                writeAmongArrows(*this, ball, fillOf(ball), areFew);
            }
            for (BallIndex ball = 0; areFew && ball < scene.ballCount(); ++ball) {
                if (isBystander(ball)) {
                    writeOnBystander(*this, ball);
                }
            }
        });
    }

    void paint() const
    {
        constructing ? paintCollision() : paintMotion();
        std::vector<BallIndex> labelled = lab.featuredBalls(mostLabelledBalls);
        for (const BallIndex ball : labelled) {
            label(ball);
        }
        std::erase_if(labelled, [&](BallIndex ball) { return !hasValues(ball); });
        sayWhoRests(*this, std::move(labelled));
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

    bool isBystander(BallIndex ball) const { return constructing && !std::ranges::binary_search(colliding, ball); }

    void paintBystander(BallIndex ball) const
    {
        setPenAndBrush(Qt::NoPen, blend(QColor::fromRgb(colors(ball)), style.paper, 0.86));
        for (const Pose& pose : geometry.imagesOf(ball)) {
            drawCircle(pose.centre, geometry.radiusOf(ball));
            if (areFew) {
                labels.avoidDisc(pose.centre, geometry.radiusOf(ball), 0.3);
            }
        }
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
            if (!crowd || radius > DotCanvas::largestRadius || given.fixed || (constructing && !isBystander(ball))) {
                if (!wraps && !camera.sees(camera.toPixels(position), radius + 2)) {
                    continue;
                }
                isBystander(ball) && !context.isFixed(ball)
                    ? paintBystander(ball)
                    : paintDisc(*this, ball, fillOf(ball), isPale(ball) ? inkOf(ball) : style.ink);
            } else if (wraps) {
                for (const Vec2 image : images(scene.arena, position, given.radius)) {
                    context.dots.add(camera.toPixels(image), radius, color);
                }
            } else {
                context.dots.add(camera.toPixels(position), radius, color);
            }
        }
        if (crowd) {
            painter.setOpacity(constructing ? 0.14 : 1);
            context.dots.drawTo(painter);
            painter.setOpacity(1);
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
            paintMomentumArrow(*this, root, root + arrows.ofMomentum(velocity * given.mass),
                               blend(QColor::fromRgb(given.color), style.paper, 0.5), 9);
        }
        if (readouts.shows(Option::VelocityArrows)) {
            const double width = geometry.radiusOf(ball) <= 8 * style.unit ? 1.4 : (areFew ? 2.4 : 1.8);
            paintVelocityArrow(*this, root, geometry.fullTipOf(ball, geometry.drawnVelocity(ball)),
                               style.pen(style.ink, width));
        }
    }

    /// Among many balls, the selected one has its speed beside it while the clock stands.
    bool hasValues(BallIndex ball) const
    {
        const bool readsSelected = context.showsTools && !playback.isPlaying() && !lab.lesson().leads() &&
                                   (playback.time() > 0 || lab.isInGesture());
        return readouts.shows(Option::Values) ||
               (readouts.shows(Option::VelocityArrows) && scene.ballCount() <= mostBallsWithSpeeds) ||
               (readsSelected && lab.selection().current() == ball);
    }

    /// Puts a ball's values and its name beside it.
    void label(BallIndex ball) const
    {
        const Vec2 centre = geometry.centreOf(ball);
        const Vec2 velocity = geometry.drawnVelocity(ball);
        if (context.isThumbnail || !camera.sees(centre)) {
            return;
        }

        const bool hasArrow = readouts.shows(Option::VelocityArrows) && velocity != Vec2{};
        const Vec2 aside{0, velocity.y > 0 ? 1.0 : -1.0};
        const Vec2 rim = centre + aside * (geometry.radiusOf(ball) + 3 * style.unit);
        const double size = scene.ballCount() <= mostBallsWithSpeeds ? 4.0 / 3 : 1;
        const std::vector<MathBox> lines = hasValues(ball) && !constructing
                                               ? valueLines(context, ball, style.scaledFont(size, true))
                                               : std::vector<MathBox>();
        if (!lines.empty()) {
            // The values stand beyond the arrow's tip, but under a level one, which may point at the next ball.
            const Vec2 tip = clamped(geometry.tipOf(ball, velocity), camera.picture());
            labels.add({MathBox::stacked(lines), inkOf(ball), hasArrow ? tip : rim,
                        hasArrow ? unit(tip - centre) + Vec2{0, velocity.y == 0 ? 1.5 : 0} : aside});
        }
        if (playback.isHeld(ball) && !playback.isPlaying() && !lab.isInGesture() && !constructing) {
            addLabel(QCoreApplication::translate("Arena", "in the hand"), inkOf(ball), rim, aside);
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
