#include "core/scene/Rounding.h"
#include "core/text/Quantities.h"
#include "core/timeline/History.h"
#include "ui/arena/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

constexpr std::size_t mostTrails = 30;
constexpr std::size_t mostKnots = 600;
constexpr std::size_t mostBallsForPreview = 300;

/// s; about the time that the fastest ball needs to cross the arena.
double crossingTime(const Stage& stage)
{
    return stage.playback().scales().length / stage.playback().scales().speed;
}

double trailStart(const Stage& stage)
{
    constexpr double crossings = 3;
    return std::max(0.0, stage.playback().time() - crossings * crossingTime(stage));
}

/// In pixels.
Vec2 seenAt(const Stage& stage, Vec2 position, double time)
{
    return stage.camera.toPixels(stage.playback().viewpoint().seen({position, {}}, time).position);
}

/// `startTime` is the time on the clock at which the path's own time is zero.
void drawPath(QPainter& painter, Stage& stage, const std::vector<Knot>& path, double startTime, const QPen& pen)
{
    painter.setPen(pen);
    QPolygonF run;
    const auto flush = [&] {
        painter.drawPolyline(run);
        run.clear();
    };
    // A long path is thinned, unless it leaps across the edges.
    const bool wraps = stage.scene().arena.boundary == Boundary::Wrap;
    const std::size_t stride = wraps ? 1 : 1 + path.size() / mostKnots;
    for (std::size_t from = wraps && path.size() > mostKnots ? path.size() - mostKnots : 0; from + 1 < path.size();
         from += stride) {
        const std::size_t k = std::min(from + stride, path.size() - 1);
        const auto piece =
            clipped(seenAt(stage, path[from].state.position, startTime + path[from].time),
                    seenAt(stage, path[k].state.position, startTime + path[k].time), stage.camera.picture());
        if (!piece || path[k].jump) {
            continue;
        }
        if (path.size() <= 8 && stage.scene().balls.size() <= 4) {
            stage.labels.avoidLine(toVec(piece->p1()), toVec(piece->p2()), 0.3);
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

void addCaption(Stage& stage, const QString& caption)
{
    const QRectF floor = stage.camera.outline(stage.scene().arena) & stage.clearArea();
    stage.labels.add(
        {MathBox::plain(caption, stage.look.scaledFont(0.88)), stage.look.muted, toVec(floor.bottomRight()), {-1, -1}});
}

void paintStrobe(QPainter& painter, Stage& stage)
{
    const double interval = niceAtLeast(crossingTime(stage) / 10);
    const double now = stage.playback().time();
    const double from = trailStart(stage);
    for (const BallIndex ball : stage.featuredBalls(mostTrails)) {
        const std::vector<Knot> path = ballPath(stage.playback().timeline(), ball, from, now);
        const QColor color = stage.look.legible(stage.scene().balls[ball].color);
        painter.setPen(stage.look.pen(withAlpha(color, 0.7), 1));
        painter.setBrush(withAlpha(color, 0.1));
        const int images = static_cast<int>((now - from) / interval) + 1;
        for (int image = 0; image <= images; ++image) {
            const double time = (std::floor(from / interval) + image) * interval;
            if (const auto position = positionOnPath(path, time)) {
                drawCircle(painter, stage, seenAt(stage, *position, time), stage.radiusOf(ball));
            }
        }
    }
    addCaption(
        stage,
        QCoreApplication::translate("Arena", "One image every %1").arg(withUnit(formatNumber(interval), units::time)));
}

void paintPreview(QPainter& painter, Stage& stage)
{
    if (stage.scene().balls.size() > mostBallsForPreview) {
        addCaption(stage,
                   QCoreApplication::translate("Arena", "No preview for more than %1 balls").arg(mostBallsForPreview));
        return;
    }
    const KeepGoing keepGoing = withinSteps(8000); // Some milliseconds.
    Timeline future(std::make_shared<const Scene>(stage.lab.sceneNow()));
    future.seekNextImpact(-1, 3 * crossingTime(stage), keepGoing);
    const double contact = future.timeReached();
    const std::vector<Impact> impacts = future.impactsAt(contact);
    future.seekNextImpact(contact, contact + crossingTime(stage) / 3, keepGoing);

    const double now = stage.playback().time();
    const auto colorOf = [&](BallIndex ball) { return stage.look.legible(stage.scene().balls[ball].color); };
    for (const BallIndex ball : stage.featuredBalls(mostTrails)) {
        drawPath(painter, stage, ballPath(future, ball, 0, future.timeReached()), now,
                 stage.look.pen(colorOf(ball), 1.6, Qt::DashLine));
    }
    painter.setBrush(Qt::NoBrush);
    for (const Impact& impact : impacts) {
        for (const Impact::Participant& participant : impact.participants) {
            painter.setPen(stage.look.pen(colorOf(participant.ball), 1.2,
                                          stage.radiusOf(participant.ball) < 1e3 ? Qt::DashLine : Qt::SolidLine));
            drawCircle(painter, stage, seenAt(stage, participant.position, now + contact),
                       stage.radiusOf(participant.ball));
        }
    }
}

} // namespace

void paintFollowedTrail(QPainter& painter, Stage& stage)
{
    constexpr double remembered = 30; // Time units; in a gas, a ball gets nowhere in the time that it would need alone.
    if (const auto ball = stage.followedBall()) {
        const Playback& playback = stage.playback();
        const double from = std::max(0.0, playback.time() - remembered * playback.scales().timeUnit);
        drawPath(painter, stage, ballPath(playback.timeline(), *ball, from, playback.time()), 0,
                 stage.look.pen(stage.look.ink, 1.6));
    }
}

void paintPaths(QPainter& painter, Stage& stage)
{
    const Playback& playback = stage.playback();
    if (stage.shows(Option::Strobe)) {
        paintStrobe(painter, stage);
    }
    if (stage.shows(Option::Trails)) {
        for (const BallIndex ball : stage.featuredBalls(mostTrails)) {
            const QColor color = blend(stage.look.legible(stage.scene().balls[ball].color), stage.look.paper, 0.25);
            drawPath(painter, stage, ballPath(playback.timeline(), ball, trailStart(stage), playback.time()), 0,
                     stage.look.pen(color, 2));
        }
    }
    if (stage.shows(Option::CentreOfMass) && stage.scene().arena.boundary != Boundary::Wrap) {
        drawPath(painter, stage, centreOfMassPath(playback.timeline(), playback.frame(), trailStart(stage)), 0,
                 stage.look.pen(stage.look.ink, 1.4));
    }
    if (stage.shows(Option::Preview) && !stage.lab.lesson().hidesResults()) {
        paintPreview(painter, stage);
    }
}

} // namespace carom
