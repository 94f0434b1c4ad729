#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"
#include "ui/arena/layers/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

constexpr std::size_t mostTrails = 30;
constexpr std::size_t mostPathPoints = 600;
constexpr std::size_t mostBallsForPreview = 300;

/// s; about the time that the fastest ball needs to cross the arena.
double crossingTime(const ArenaContext& context)
{
    return context.playback().scales().length / context.playback().scales().speed;
}

double trailStart(const ArenaContext& context)
{
    constexpr double crossings = 3;
    return std::max(0.0, context.playback().time() - crossings * crossingTime(context));
}

/// In pixels.
Pose seenAt(const ArenaContext& context, const Ball& ball, Vec2 position, double time)
{
    return context.poseAt(ball, context.playback().viewpoint().seen({position, {}}, time).position);
}

/// `startTime` is the time on the clock at which the path's own time is zero.
void drawPath(QPainter& painter, ArenaContext& context, const Ball& ball, const Path& curved, double startTime,
              const QPen& pen)
{
    const Path path = asPolyline(curved);
    painter.setPen(pen);
    QPolygonF run;
    const auto flush = [&] {
        painter.drawPolyline(run);
        run.clear();
    };
    // A long path is thinned, unless it leaps across the edges.
    const bool wraps = context.scene().arena.boundary == Boundary::Wrap;
    const std::size_t stride = wraps ? 1 : 1 + path.size() / mostPathPoints;
    for (std::size_t from = wraps && path.size() > mostPathPoints ? path.size() - mostPathPoints : 0;
         from + 1 < path.size(); from += stride) {
        const std::size_t k = std::min(from + stride, path.size() - 1);
        const auto piece = clipped(seenAt(context, ball, path[from].state.position, startTime + path[from].time).centre,
                                   seenAt(context, ball, path[k].state.position, startTime + path[k].time).centre,
                                   context.camera.picture());
        if (!piece || path[k].join == PathPoint::Join::Jump) {
            continue;
        }
        if (path.size() <= 8 && context.scene().balls.size() <= 4) {
            context.labels.avoidLine(toVec(piece->p1()), toVec(piece->p2()), 0.3);
        }
        // Stroking a long line that crosses itself is slow.
        if (run.isEmpty() || run.size() > 16 || QLineF(run.back(), piece->p1()).length() > 0.01) {
            flush();
            run << piece->p1();
        }
        run << piece->p2();
    }
    flush();
}

void addCaption(ArenaContext& context, const QString& caption)
{
    const QRectF floor = context.floor();
    context.labels.add({MathBox::plain(caption, context.style.scaledFont(0.88)),
                        context.style.muted,
                        toVec(floor.bottomRight()),
                        {-1, -1}});
}

void paintStrobe(QPainter& painter, ArenaContext& context)
{
    const double interval = niceAtLeast(crossingTime(context) / 10);
    const double now = context.playback().time();
    const double from = trailStart(context);
    for (const BallIndex ball : context.featuredBalls(mostTrails)) {
        const Ball& given = context.scene().balls[ball];
        const double until = context.isCarried(ball) ? context.frame().lastImpactTime.value_or(0) : now;
        const Path path = ballPath(context.playback().timeline(), ball, std::min(from, until), until);
        const QColor color = context.style.legible(given.color);
        painter.setPen(context.style.pen(withAlpha(color, 0.7), 1));
        painter.setBrush(withAlpha(color, 0.1));
        const int images = static_cast<int>((now - from) / interval) + 1;
        for (int image = 0; image <= images; ++image) {
            const double time = (std::floor(from / interval) + image) * interval;
            if (const auto position = positionOnPath(path, time)) {
                drawBody(painter, context, given, seenAt(context, given, *position, time));
            }
        }
    }
    addCaption(
        context,
        QCoreApplication::translate("Arena", "One image every %1").arg(withUnit(formatNumber(interval), units::time)));
}

void paintEarlierTrial(QPainter& painter, ArenaContext& context, const TrialKeeper::Earlier& trial)
{
    constexpr BallIndex mostBalls = 12;
    const PaintStyle& style = context.style;
    const Scene& scene = trial.run.scene();
    const double now = context.playback().time();
    std::optional<Vec2> labelAt;
    double furthest = 4 * style.unit; // A ball that is where it was then needs no double.
    for (BallIndex ball = 0; ball < scene.ballCount() && scene.ballCount() <= mostBalls; ++ball) {
        const Path path = ballPath(trial.run.timeline(), ball, trailStart(context), now);
        const std::optional<Vec2> position = positionOnPath(path, now);
        const Pose pose = seenAt(context, scene.balls[ball], position.value_or(Vec2{}), now);
        const Vec2 centre = pose.centre;
        const double apart = ball < context.scene().ballCount() ? length(centre - context.centreOf(ball)) : never;
        if (!position || apart < 4 * style.unit || context.isCarried(ball)) {
            continue;
        }
        const QColor color = style.legible(scene.balls[ball].color);
        const double radius = std::max(scene.balls[ball].radius * context.camera.scale(), 1.5);
        if (!scene.track && (scene.ballCount() <= 3 || context.shows(Option::Trails))) {
            // Qt draws a line of one pixel many times as fast as a wider one.
            drawPath(painter, context, scene.balls[ball], path, 0, QPen(blend(style.paper, color, 0.45), 1));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(color, 0.2));
        drawBody(painter, context, scene.balls[ball], pose);
        if (apart >= furthest && context.isNear(centre, 0)) {
            furthest = apart;
            labelAt = centre + Vec2{0, scene.track ? -12 * style.unit : radius};
        }
    }
    if (labelAt) {
        const QString name = QCoreApplication::translate("Arena", "trial %1").arg(trial.number);
        context.labels.add({MathBox::plain(name, style.scaledFont(0.88)), style.muted, *labelAt, {0, 1}});
    }
}

void paintPreview(QPainter& painter, ArenaContext& context)
{
    if (context.scene().balls.size() > mostBallsForPreview) {
        addCaption(context,
                   QCoreApplication::translate("Arena", "No preview for more than %1 balls").arg(mostBallsForPreview));
        return;
    }
    const KeepGoing keepGoing = withinSteps(8000); // Some milliseconds.
    Timeline future(std::make_shared<const Scene>(context.lab.sceneNow()));
    future.seekNextImpact(beforeStart, 3 * crossingTime(context), keepGoing);
    const double contact = future.timeReached();
    const std::vector<Impact> impacts = future.impactsAt(contact);
    future.seekNextImpact(contact, contact + crossingTime(context) / 3, keepGoing);

    const double now = context.playback().time();
    const auto colorOf = [&](BallIndex ball) { return context.style.legible(context.scene().balls[ball].color); };
    for (const BallIndex ball : context.featuredBalls(mostTrails)) {
        drawPath(painter, context, context.scene().balls[ball], ballPath(future, ball, 0, future.timeReached()), now,
                 context.style.pen(colorOf(ball), 1.6, Qt::DashLine));
    }
    painter.setBrush(Qt::NoBrush);
    for (const Impact& impact : impacts) {
        for (const Impact::Participant& participant : impact.participants) {
            painter.setPen(context.style.pen(colorOf(participant.ball), 1.2,
                                             context.radiusOf(participant.ball) < 1e3 ? Qt::DashLine : Qt::SolidLine));
            const Ball& given = context.scene().balls[participant.ball];
            drawBody(painter, context, given, seenAt(context, given, participant.position, now + contact));
        }
    }
}

} // namespace

void paintFollowedTrail(QPainter& painter, ArenaContext& context)
{
    constexpr double remembered = 30; // Time units; in a gas, a ball gets nowhere in the time that it would need alone.
    if (const auto ball = context.followedBall()) {
        const Playback& playback = context.playback();
        const double from = std::max(0.0, playback.time() - remembered * playback.scales().timeUnit);
        drawPath(painter, context, context.scene().balls[*ball],
                 ballPath(playback.timeline(), *ball, from, playback.time()), 0,
                 context.style.pen(context.style.ink, 1.6));
    }
}

void paintPaths(QPainter& painter, ArenaContext& context)
{
    const Playback& playback = context.playback();
    if (const auto trial = context.lab.earlierTrial();
        trial && playback.time() > 0 && trial->run.scene().track == context.scene().track) {
        paintEarlierTrial(painter, context, *trial);
    }
    if (context.shows(Option::Strobe)) {
        paintStrobe(painter, context);
    }
    if (context.shows(Option::Trails)) {
        for (const BallIndex ball : context.featuredBalls(mostTrails)) {
            const QColor color =
                blend(context.style.legible(context.scene().balls[ball].color), context.style.paper, 0.25);
            if (!context.isCarried(ball)) {
                drawPath(painter, context, context.scene().balls[ball],
                         ballPath(playback.timeline(), ball, trailStart(context), playback.time()), 0,
                         context.style.pen(color, 2));
            }
        }
    }
    if (context.shows(Option::CentreOfMass) && context.scene().arena.boundary != Boundary::Wrap &&
        !context.track.isFromSide) {
        drawPath(painter, context, {}, centreOfMassPath(playback.timeline(), playback.frame(), trailStart(context)), 0,
                 context.style.pen(context.style.ink, 1.4));
    }
    if (context.shows(Option::Preview) && !context.lab.lesson().hidesResults()) {
        paintPreview(painter, context);
    }
}

} // namespace carom
