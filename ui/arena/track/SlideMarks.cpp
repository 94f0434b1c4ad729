#include "core/timeline/Trajectories.h"
#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

struct SlidePainter : TrackCanvas {
    /// Draws a measuring line over the body, with a tick at each of these places of its middle.
    void mark(BallIndex ball, const std::vector<double>& places, const QString& distance) const
    {
        const Ball& given = scene.balls[ball];
        const double level = track.boxOf(given, 0).top() - 9 * style.unit;
        painter.setPen(style.pen(inkOf(ball), 2.5));
        std::vector<Vec2> ticks;
        Vec2 up;
        for (const double x : places) {
            const Pose pose = geometry.poseAt(given, {x, given.position.y});
            const Vec2 tick = layout.pixelBeside(pose, level);
            up = pose.up();
            drawLine(tick - up * (5 * style.unit), tick + up * (5 * style.unit), 1);
            drawLine(ticks.empty() ? tick : ticks.back(), tick, 1);
            ticks.push_back(tick);
        }
        addValue(symbolOfBall("s", ball), distance, inkOf(ball), (ticks.front() + ticks.back()) / 2, up, 1.15);
    }

    /// A task asks for the first slide, so that stays readable when the body is hit again.
    void measure(BallIndex ball, std::vector<Slide> slides) const
    {
        const auto placeAt = [&](double time) {
            const Path path = ballPath(playback.timeline(), ball, time, time);
            return (path.empty() ? frame.balls[ball] : path.front().state).position.x;
        };
        const double end = placeAt(std::min(slides.back().until, frame.time));
        slides.back().way = end - placeAt(slides.back().from);
        const auto inWords = [&](double way) {
            return readouts.result(Dimension::Length, std::abs(way), playback.scales().length);
        };
        const double start = placeAt(slides.front().from);
        std::vector places{start, start + slides.front().way};
        QString distance = inWords(slides.front().way);
        if (slides.size() > 1) {
            double whole = 0;
            for (const Slide& slide : slides) {
                whole += std::abs(slide.way);
            }
            places.push_back(end);
            distance =
                QCoreApplication::translate("Arena", "%1 the first time, %2 in all").arg(distance, inWords(whole));
        }
        mark(ball, places, distance);
    }
};

} // namespace

void paintSlides(const TrackCanvas& canvas)
{
    // The phases of a slide do not know that a hand has moved the body.
    if (!hasFriction(canvas.scene) || canvas.playback.leg().changes > 0 ||
        canvas.scene.arena.boundary == Boundary::Wrap || canvas.context.isThumbnail ||
        canvas.context.isConstructing() || canvas.lab.measured().isShown()) {
        return;
    }
    const std::vector<MotionPhase> phases = canvas.playback.run().phases();
    for (const BallIndex ball : canvas.lab.featuredBalls(mostBallsWithForces)) {
        // Bodies that slide as one get one mark.
        if (std::vector<Slide> slides = slidesOf(phases, ball, canvas.frame.time);
            !slides.empty() && slides.front().lastCart == ball) {
            SlidePainter{canvas}.measure(ball, std::move(slides));
        }
    }
}

} // namespace carom
