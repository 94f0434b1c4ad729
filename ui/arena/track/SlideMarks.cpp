#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"
#include "ui/arena/layers/Layers.h"
#include "ui/drawing/Shapes.h"

#include <QCoreApplication>
#include <QPainter>

namespace carom {

namespace {

/// A measuring line over the cart, with a tick at each of these places of its middle.
void markSlides(QPainter& painter, ArenaContext& context, BallIndex ball, const std::vector<double>& places,
                const QString& distance)
{
    const PaintStyle& style = context.style;
    const Ball& given = context.scene().balls[ball];
    const QColor color = style.legible(given.color);
    const double level = context.track.cartAt(0, 1, given.mass).top() - 9 * style.unit;
    painter.setPen(style.pen(color, 2.5));
    const auto draw = [&](Vec2 from, Vec2 to) {
        if (const std::optional<QLineF> line = clipped(from, to, context.camera.picture())) {
            painter.drawLine(*line);
            context.labels.avoidLine(from, to);
        }
    };
    std::vector<Vec2> ticks;
    Vec2 up;
    for (const double x : places) {
        const Pose pose = context.poseAt(given, {x, given.position.y});
        const Vec2 tick = context.track.pixelBeside(pose, level);
        up = pose.up();
        draw(tick - up * (5 * style.unit), tick + up * (5 * style.unit));
        draw(ticks.empty() ? tick : ticks.back(), tick);
        ticks.push_back(tick);
    }
    const QString text = "s_{" + QString::number(ball + 1) + "} = \\text{" + distance + '}';
    context.labels.add({MathBox::formula(text, style.scaledFont(1.15, true)), color,
                        clamped((ticks.front() + ticks.back()) / 2, context.camera.picture()), up});
}

/// A task asks for the first slide, so that stays readable when the cart is hit again.
void measureSlides(QPainter& painter, ArenaContext& context, BallIndex ball, std::vector<Slide> slides)
{
    const auto placeAt = [&](double time) {
        const Path path = ballPath(context.playback().timeline(), ball, time, time);
        return (path.empty() ? context.frame().balls[ball] : path.front().state).position.x;
    };
    const double end = placeAt(std::min(slides.back().until, context.frame().time));
    slides.back().way = end - placeAt(slides.back().from);
    const auto inWords = [](double way) { return withUnit(formatNumber(std::abs(way)), units::length); };
    const double start = placeAt(slides.front().from);
    std::vector places{start, start + slides.front().way};
    QString distance = inWords(slides.front().way);
    if (slides.size() > 1) {
        double whole = 0;
        for (const Slide& slide : slides) {
            whole += std::abs(slide.way);
        }
        places.push_back(end);
        distance = QCoreApplication::translate("Arena", "%1 the first time, %2 in all").arg(distance, inWords(whole));
    }
    markSlides(painter, context, ball, places, distance);
}

} // namespace

void paintSlides(QPainter& painter, ArenaContext& context)
{
    const Scene& scene = context.scene();
    if (!scene.track || !hasFriction(scene) || scene.arena.boundary == Boundary::Wrap || context.isThumbnail ||
        !context.constructedImpacts().empty()) {
        return;
    }
    const std::vector<MotionPhase> phases = context.playback().run().phases();
    for (const BallIndex ball : context.featuredBalls(mostBallsWithForces)) {
        // Carts that slide as one get one mark.
        if (std::vector<Slide> slides = slidesOf(phases, ball, context.frame().time);
            !slides.empty() && slides.front().lastCart == ball) {
            measureSlides(painter, context, ball, std::move(slides));
        }
    }
}

} // namespace carom
