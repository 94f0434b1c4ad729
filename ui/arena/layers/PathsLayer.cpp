#include "core/timeline/Trajectories.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

constexpr std::size_t mostTrails = 30;
constexpr std::size_t mostPathPoints = 600;
constexpr std::size_t mostBallsForPreview = 300;

struct PathsLayer : Canvas {
    double now = playback.time();
    /// About the seconds that the fastest ball needs to cross the arena.
    double crossingTime = playback.scales().length / playback.scales().speed;
    double trailStart = std::max(0.0, now - 3 * crossingTime);

    void paint() const
    {
        if (const auto trial = lab.earlierTrial(); trial && now > 0 && trial->run.scene().track == scene.track) {
            paintEarlierTrial(*trial);
        }
        if (readouts.shows(Option::Strobe)) {
            paintStrobe();
        }
        paintTrails();
        if (readouts.shows(Option::CentreOfMass) && scene.arena.boundary != Boundary::Wrap &&
            geometry.marks().hasCentreOfMassPath) {
            drawPath({}, centreOfMassPath(playback.timeline(), playback.frame(), trailStart), 0,
                     style.pen(style.ink, 1.4));
        }
        if (readouts.shows(Option::Preview) && !lab.lesson().hidesResults()) {
            paintPreview();
        }
    }

    Path pathOf(BallIndex ball, double from, double until) const
    {
        // A side that is dragged may have moved the origin.
        const Legs& legs = playback.timeline().legs();
        const Leg* first = &legs.after(playback.leg().changes);
        while (first->from > from && (first - 1)->scene->arena == first->scene->arena) {
            --first;
        }
        return ballPath(playback.timeline(), playback.leg().idOf(ball), std::min(std::max(from, first->from), until),
                        until);
    }

    /// A few balls have whole trails, and many have trails that fade. In a box that is played with, every ball has at
    /// least a short one, which tells where it has come from.
    void paintTrails() const
    {
        const bool isAsked = readouts.shows(Option::Trails);
        const bool hasTails =
            lab.editsNow() && !scene.track && scene.balls.size() <= mostTrails && !context.isConstructing();
        if (!isAsked && !hasTails) {
            return;
        }
        const std::vector<BallIndex> balls = lab.featuredBalls(mostTrails);
        const double crowding = std::sqrt(std::max(1.0, static_cast<double>(balls.size()) / 5));
        const double arena = std::max(scene.arena.width, scene.arena.height) * camera.scale();
        for (const BallIndex ball : balls) {
            if (geometry.isCarried(ball)) {
                continue;
            }
            if (!isAsked) {
                drawFadingTrail(ball, 2.5 * arrows.seconds(), 0.4 * arena / crowding, 0.5);
            } else if (balls.size() > mostBallsToCompare || lab.editsNow()) {
                drawFadingTrail(ball, 16 * arrows.seconds() / crowding, 2 * arena / (crowding * crowding), 0.85);
            } else {
                drawTrail(ball, trailStart, style.pen(blend(inkOf(ball), style.paper, 0.25), 2));
            }
        }
    }

    /// The trail begins with that opacity, and has faded after so many seconds or pixels, whichever come first.
    void drawFadingTrail(BallIndex ball, double seconds, double pixels, double opacity) const
    {
        const bool areFew = scene.balls.size() <= mostLabelledBalls;
        const double shades = areFew ? 20 : 8;
        const Path path = asPolyline(pathOf(ball, std::max(0.0, now - seconds), now));
        const auto pixelOf = [&](const PathPoint& point) {
            return seenAt(scene.balls[ball], point.state.position, point.time).centre;
        };
        const QColor color = inkOf(ball);
        QPen pen(color, (areFew ? 2.6 : 1.8) * style.unit, Qt::SolidLine,
                 Qt::FlatCap); // Qt is quickest at single lines with flat ends.
        double faded = 0;
        for (std::size_t k = path.size(); k > 1 && faded < 1 && path.size() - k < mostPathPoints; --k) {
            const Vec2 start = pixelOf(path[k - 1]);
            const Vec2 way = path[k - 1].join == PathPoint::Join::Jump ? Vec2{} : pixelOf(path[k - 2]) - start;
            const double fading = std::max((path[k - 1].time - path[k - 2].time) / seconds, length(way) / pixels);
            const int pieces = way == Vec2{} ? 0 : static_cast<int>(std::ceil(std::min(fading, 1 - faded) * shades));
            const double step = pieces > 0 ? std::min(1.0, (1 - faded) / fading) / pieces : 0;
            for (int piece = 0; piece < pieces; ++piece) {
                pen.setColor(withAlpha(color, opacity * (1 - faded - (piece + 0.5) * step * fading)));
                painter.setPen(pen);
                drawLine(start + way * (piece * step), start + way * ((piece + 1) * step));
            }
            faded += fading;
        }
    }

    /// The pose of a ball at a position in the lab, as the present viewpoint sees it at that time.
    Pose seenAt(const Ball& ball, Vec2 position, double time) const
    {
        return geometry.poseAt(ball, playback.viewpoint().seen({position, {}}, time).position);
    }

    void drawTrail(BallIndex ball, double from, const QPen& pen) const
    {
        drawPath(scene.balls[ball], pathOf(ball, from, now), 0, pen);
    }

    /// `startTime` is the time on the clock at which the path's own time is zero.
    void drawPath(const Ball& ball, const Path& curved, double startTime, const QPen& pen) const
    {
        const Path path = asPolyline(curved);
        const auto pixelAt = [&](std::size_t k) {
            return seenAt(ball, path[k].state.position, startTime + path[k].time).centre;
        };
        painter.setPen(pen);
        QPolygonF run;
        // A long path is thinned, unless it leaps across the edges or by hand.
        const bool leaps = std::ranges::count(path, PathPoint::Join::Jump, &PathPoint::join) > 0;
        const std::size_t stride = leaps ? 1 : 1 + path.size() / mostPathPoints;
        for (std::size_t from = leaps && path.size() > mostPathPoints ? path.size() - mostPathPoints : 0;
             from + 1 < path.size(); from += stride) {
            const std::size_t to = std::min(from + stride, path.size() - 1);
            const auto piece = clipped(pixelAt(from), pixelAt(to), camera.picture());
            if (!piece || path[to].join == PathPoint::Join::Jump) {
                continue;
            }
            if (path.size() <= 8 && scene.balls.size() <= 4) {
                labels.avoidLine(toVec(piece->p1()), toVec(piece->p2()), 0.3);
            }
            // Stroking a long line that crosses itself is slow.
            if (run.isEmpty() || run.size() > 16 || QLineF(run.back(), piece->p1()).length() > 0.01) {
                painter.drawPolyline(run);
                run = {piece->p1()};
            }
            run << piece->p2();
        }
        painter.drawPolyline(run);
    }

    void addNote(const QString& note) const { addCaption(note, toVec(geometry.floor().bottomRight()), {-1, -1}); }

    void paintStrobe() const
    {
        const double interval = readouts.roundAtLeast(Dimension::Time, crossingTime / 10);
        for (const BallIndex ball : lab.featuredBalls(mostTrails)) {
            const double until = geometry.isCarried(ball) ? frame.lastImpactTime.value_or(0) : now;
            const Path path = pathOf(ball, std::min(trailStart, until), until);
            setPenAndBrush(style.pen(withAlpha(inkOf(ball), 0.7), 1), withAlpha(inkOf(ball), 0.1));
            const int images = static_cast<int>((now - trailStart) / interval) + 1;
            for (int image = 0; image <= images; ++image) {
                const double time = (std::floor(trailStart / interval) + image) * interval;
                // An image has the size that the ball had then.
                const Leg& leg = playback.timeline().legs().at(time);
                const std::optional<BallIndex> then = leg.indexOf(playback.leg().idOf(ball));
                if (const auto position = positionOnPath(path, time); position && then) {
                    drawOutline(leg.scene->balls[*then], seenAt(leg.scene->balls[*then], *position, time));
                }
            }
        }
        addNote(QCoreApplication::translate("Arena", "One image every %1")
                    .arg(readingIn(scene, Dimension::Time, interval)));
    }

    void paintEarlierTrial(const TrialKeeper::Earlier& trial) const
    {
        const std::vector<Ball>& balls = trial.run.scene().balls;
        const double least = 4 * style.unit; // A ball that is where it was then needs no double.
        double furthest = least;
        std::optional<std::pair<BallIndex, Vec2>> labelled;
        for (BallIndex ball = 0; ball < balls.size() && balls.size() <= mostLabelledBalls; ++ball) {
            const Path path = ballPath(trial.run.timeline(), ball, trailStart, now);
            const std::optional<Vec2> position = positionOnPath(path, now);
            const Pose pose = seenAt(balls[ball], position.value_or(Vec2{}), now);
            const double apart = ball < scene.ballCount() ? length(pose.centre - geometry.centreOf(ball)) : never;
            if (!position || apart < least || geometry.isCarried(ball)) {
                continue;
            }
            const QColor color = style.legible(balls[ball].color);
            if (geometry.marks().hasEarlierPaths &&
                (balls.size() <= mostBallsToCompare || readouts.shows(Option::Trails))) {
                // Qt draws a line of one pixel many times as fast as a wider one.
                drawPath(balls[ball], path, 0, QPen(blend(style.paper, color, 0.45), 1));
            }
            setPenAndBrush(Qt::NoPen, withAlpha(color, 0.2));
            drawOutline(balls[ball], pose);
            if (apart >= furthest && camera.sees(pose.centre)) {
                furthest = apart;
                labelled = {ball, pose.centre};
            }
        }
        if (labelled) {
            addCaption(QCoreApplication::translate("Arena", "trial %1").arg(trial.number), balls[labelled->first],
                       labelled->second);
        }
    }

    void paintPreview() const
    {
        if (scene.balls.size() > mostBallsForPreview) {
            addNote(QCoreApplication::translate("Arena", "No preview for more than %1 balls").arg(mostBallsForPreview));
            return;
        }
        const KeepGoing keepGoing = withinSteps(8000); // So many steps take some milliseconds.
        Timeline future(std::make_shared<const Scene>(lab.sceneNow()));
        future.seekNextImpact(beforeStart, 3 * crossingTime, keepGoing);
        const double contact = future.timeReached();
        const std::vector<Impact> impacts = future.impactsAt(contact);
        future.seekNextImpact(contact, contact + crossingTime / 3, keepGoing);

        for (const BallIndex ball : lab.featuredBalls(mostTrails)) {
            drawPath(scene.balls[ball], ballPath(future, ball, 0, future.timeReached()), now,
                     style.pen(inkOf(ball), 1.6, Qt::DashLine));
        }
        for (const Impact& impact : impacts) {
            for (const Impact::Participant& participant : impact.participants) {
                const Ball& given = scene.balls[participant.ball];
                drawDashedOutline(given, seenAt(given, participant.position, now + contact), inkOf(participant.ball));
            }
        }
    }
};

} // namespace

void paintFollowedTrail(const Canvas& canvas)
{
    // In a gas, a ball gets nowhere in the time in which it would cross the arena alone.
    const double remembered = 30 * canvas.playback.scales().timeUnit;
    if (const auto ball = canvas.context.followedBall()) {
        PathsLayer{canvas}.drawTrail(*ball, std::max(0.0, canvas.playback.time() - remembered),
                                     canvas.style.pen(canvas.style.ink, 1.6));
    }
}

void paintPaths(const Canvas& canvas)
{
    PathsLayer{canvas}.paint();
}

} // namespace carom
