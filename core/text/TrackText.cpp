#include "core/text/TrackText.h"

#include "core/scene/Limits.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct TrackWords {
    Q_DECLARE_TR_FUNCTIONS(carom::TrackText)
};

} // namespace

QString describeTrackProblem(const Problem& problem)
{
    using enum Problem::Kind;
    const QString balls = ballNumbers(problem.balls);
    switch (problem.kind) {
    case PartsNeedTrack:
        return TrackWords::tr("Slopes, friction, bumpers, pushes, threads and a single wall need a track.");
    case TooManyCarts:
        return TrackWords::tr("With couplers, sections, bumpers, pushes, threads or a single wall, a track takes at "
                              "most %1 carts, and %2 parts of each kind.")
            .arg(limits::maxCarts)
            .arg(limits::maxTrackParts);
    case FramesLackTrackParts:
        return TrackWords::tr(
            "The frame-by-frame methods know no slopes, friction, bumpers, pushes, threads or single wall.");
    case Gravity:
        return TrackWords::tr("Gravity must be from 0 to %1 m/s².").arg(formatNumber(limits::maxGravity));
    case SectionValues:
        return TrackWords::tr(
                   "A section needs a positive length, a slope from −90° to 90°, and a coefficient of friction from 0 "
                   "to %1.")
            .arg(formatNumber(limits::maxFriction));
    case TrackDoesNotClose:
        return TrackWords::tr("A wrap-around track must end at the height at which it begins.");
    case BumperBalls:
        return TrackWords::tr(
                   "There can be no bumper between carts %1: it needs two different carts of the scene that have no "
                   "other.")
            .arg(balls);
    case BumperValues:
        return TrackWords::tr(
                   "The bumper between carts %1 needs a restitution from 0 to 1, and a spring constant from %2 N/m to "
                   "%3 N/m.")
            .arg(balls, formatNumber(limits::minStiffness), formatNumber(limits::maxStiffness));
    case PushBall:
        return TrackWords::tr("There is no cart %1 to push.").arg(balls);
    case PushValues:
        return TrackWords::tr("A push on cart %1 needs a force, and must end after it begins, between 0 and %2 s.")
            .arg(balls, formatNumber(limits::maxTime));
    case ThreadValues:
        return TrackWords::tr("Ball %1 needs a thread of positive length, at most a quarter of a wrap-around track.")
            .arg(balls);
    case SlackThread:
        return TrackWords::tr(
                   "The thread of ball %1 would slacken: above its pivot, the ball is too slow to keep it taut.")
            .arg(balls);
    case AloftInRing:
        return TrackWords::tr(
                   "On a wrap-around track, ball %1 cannot swing above its pivot. Choose other ends for the track.")
            .arg(balls);
    case AloftCollision:
        return (problem.balls.size() == 1
                    ? TrackWords::tr(
                          "Ball %1 reaches a wall. Carom cannot follow that collision, because a ball that has swung "
                          "above its pivot has left the order along the track.")
                    : TrackWords::tr(
                          "Balls %1 meet. Carom cannot follow that collision, because a ball that has swung above its "
                          "pivot has left the order along the track."))
            .arg(balls);
    case NoSuchHeight:
        return TrackWords::tr("No place on the track has that height.");
    case NoSuchPart:
        return TrackWords::tr("The track has no such section, bumper or push.");
    default:
        return {};
    }
}

QString describeDroppedParts(const Scene& scene)
{
    QStringList parts{hasSlopes(scene) ? TrackWords::tr("the slopes") : QString(),
                      hasFriction(scene) ? TrackWords::tr("the friction") : QString(),
                      scene.stick && !isLonePair(scene) ? TrackWords::tr("the couplers") : QString(),
                      scene.bumpers.empty() ? QString() : TrackWords::tr("the bumpers"),
                      scene.pushes.empty() ? QString() : TrackWords::tr("the pushes"),
                      hasThreads(scene) ? TrackWords::tr("the threads") : QString(),
                      scene.arena.boundary == Boundary::OneWall ? TrackWords::tr("the single wall") : QString()};
    parts.removeAll(QString());
    return parts.isEmpty() ? QString() : TrackWords::tr("Leaving the track drops %1.").arg(listInWords(parts));
}

QString introduceGivens(const Rules& track)
{
    if (isUpright(track)) {
        return track.sections.front().slope > 0 ? TrackWords::tr("Given, with up as positive:")
                                                : TrackWords::tr("Given, with down as positive:");
    }
    return TrackWords::tr("Given, with right as positive:");
}

} // namespace carom
