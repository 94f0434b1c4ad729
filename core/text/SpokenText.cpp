#include "core/text/SpokenText.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"
#include "core/scene/track/Track.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Nobody would listen to a longer list of balls or sections.
constexpr std::size_t mostSpokenBalls = 10;

struct Spoken {
    Q_DECLARE_TR_FUNCTIONS(carom::Spoken)
};

QString spokenMotion(const Scene& scene, const Scales& scales, Vec2 velocity)
{
    const double speed = withoutNoise(length(velocity), scales.speed);
    const QString size = readingIn(scene, Dimension::Speed, speed);
    if (speed == 0) {
        return Spoken::tr("at rest");
    }
    if (isUpright(scene)) {
        return (velocity.x * scene.sections.front().slope > 0 ? Spoken::tr("%1 upwards") : Spoken::tr("%1 downwards"))
            .arg(size);
    }
    if (withoutNoise(velocity.y, speed) == 0) {
        return (velocity.x > 0 ? Spoken::tr("%1 to the right") : Spoken::tr("%1 to the left")).arg(size);
    }
    return Spoken::tr("%1 at %2 to the x axis").arg(size, readingIn(scene, Dimension::Angle, degreesOf(velocity)));
}

QString spokenState(const Scene& scene, const Scales& scales, BallIndex ball, const Frame& frame,
                    const HiddenValues& hidden)
{
    const Ball& given = scene.balls[ball];
    const BallState& now = frame.balls[ball];
    const bool hidesVelocity = hidden.hides(u"v", ball) || (frame.lastImpactTime && hidden.hidesSpeedsAfterwards());
    const auto along = [&](const char* axis, double value) {
        return axis + unitIn(scene, Dimension::Length).reading(value, scales.length);
    };
    QStringList parts{hidden.hides(u"m", ball) ? Spoken::tr("mass unknown")
                                               : unitIn(scene, Dimension::Mass).given(given.mass)};
    if (given.thread) {
        parts << Spoken::tr("on a thread");
    }
    if (!hidden.hides(u"x", ball) && !hidden.hides(u"y", ball)) {
        parts << along("x = ", now.position.x) + (scene.track ? QString() : along(", y = ", now.position.y));
    }
    parts << (given.fixed
                  ? Spoken::tr("fixed")
                  : (hidesVelocity ? Spoken::tr("velocity unknown") : spokenMotion(scene, scales, now.velocity)));
    return Spoken::tr("%1: %2.").arg(ballName(scene, ball), parts.join(", "));
}

} // namespace

QString describeFrame(const Scene& scene, const Frame& frame, const HiddenValues& hidden)
{
    const Scales scales = scalesOf(scene);
    const QString time = timeText(scene, frame.time, scales.timeUnit);
    QStringList sentences{(scene.track ? Spoken::tr("A track at t = %1. Number of carts: %2.")
                                       : Spoken::tr("A plane at t = %1. Number of balls: %2."))
                              .arg(time)
                              .arg(scene.ballCount())};
    if (scene.arena.hasWalls()) {
        sentences << (scene.arena.hasOpenEnd() ? Spoken::tr("It has a wall on the right.")
                                               : Spoken::tr("It has walls."));
    }
    if (scene.isFromSide || scene.friction > 0) {
        sentences << (scene.isFromSide ? Spoken::tr("It is seen from the side, and gravity acts.")
                                       : Spoken::tr("The table is rough."));
    }
    if (!scene.walls.empty()) {
        sentences << Spoken::tr("Number of drawn walls: %1.").arg(scene.walls.size());
    }
    for (std::size_t place = 0; place < std::min(scene.sections.size(), mostSpokenBalls); ++place) {
        const Section& section = scene.sections[place];
        const auto given = [&](QStringView name, double value, Dimension dimension) {
            return hidden.hides(name, place) ? Spoken::tr("unknown") : unitIn(scene, dimension).given(value);
        };
        sentences << Spoken::tr("Section %1: length %2, slope %3, friction %4.")
                         .arg(place + 1)
                         .arg(given(u"length", section.length, Dimension::Length),
                              given(u"slope", section.slope, Dimension::Angle),
                              given(u"friction", section.friction, {}));
    }
    for (BallIndex ball = 0; ball < std::min(scene.balls.size(), mostSpokenBalls); ++ball) {
        sentences << spokenState(scene, scales, ball, frame, hidden);
    }
    return sentences.join(' ');
}

QString describeCollision(const Scene& scene, const std::vector<Impact>& impacts)
{
    if (impacts.empty()) {
        return {};
    }
    const Scales scales = scalesOf(scene);
    QStringList sentences{Spoken::tr("%1: %2.").arg(collisionTitle(impacts.front(), scene, scales.timeUnit),
                                                    describeParticipants(impacts, scene))};
    std::vector<BeforeAndAfterRow> rows = beforeAndAfterOf(scene, impacts).rows;
    rows.resize(std::min(rows.size(), mostSpokenBalls));
    for (const BeforeAndAfterRow& row : rows) {
        sentences << Spoken::tr("%1: before %2, afterwards %3.")
                         .arg(ballName(scene, row.ball), spokenMotion(scene, scales, row.before.velocity),
                              spokenMotion(scene, scales, row.after.velocity));
    }
    return sentences.join(' ');
}

} // namespace carom
