#include "core/text/SpokenText.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Scales.h"
#include "core/scene/track/Track.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Nobody would listen to more.
constexpr std::size_t mostSpokenBalls = 10;

class Spoken {
    Q_DECLARE_TR_FUNCTIONS(carom::Spoken)

public:
    explicit Spoken(const Scene& scene) : m_scene(scene), m_scales(scalesOf(scene)) {}

    QString frame(const Frame& frame, const HiddenValues& hidden) const
    {
        const QString time = timeText(m_scene, frame.time, m_scales.timeUnit);
        QStringList sentences{(m_scene.track ? tr("A track at t = %1. Number of carts: %2.")
                                             : tr("A plane at t = %1. Number of balls: %2."))
                                  .arg(time)
                                  .arg(m_scene.ballCount())};
        if (m_scene.arena.hasWalls()) {
            sentences << (m_scene.arena.hasOpenEnd() ? tr("It has a wall on the right.") : tr("It has walls."));
        }
        for (std::size_t place = 0; place < std::min(m_scene.sections.size(), mostSpokenBalls); ++place) {
            const Section& section = m_scene.sections[place];
            const auto given = [&](QStringView name, double value, Dimension dimension) {
                return hidden.hides(name, place) ? tr("unknown") : unitIn(m_scene, dimension).given(value);
            };
            sentences << tr("Section %1: length %2, slope %3, friction %4.")
                             .arg(place + 1)
                             .arg(given(u"length", section.length, Dimension::Length),
                                  given(u"slope", section.slope, Dimension::Angle),
                                  given(u"friction", section.friction, {}));
        }
        for (BallIndex ball = 0; ball < std::min(m_scene.balls.size(), mostSpokenBalls); ++ball) {
            sentences << state(ball, frame, hidden);
        }
        return sentences.join(' ');
    }

    QString collision(const std::vector<Impact>& impacts) const
    {
        QStringList sentences{tr("%1: %2.").arg(collisionTitle(impacts.front(), m_scene, m_scales.timeUnit),
                                                describeParticipants(impacts, m_scene))};
        std::vector<BeforeAndAfterRow> rows = beforeAndAfterOf(m_scene, impacts).rows;
        rows.resize(std::min(rows.size(), mostSpokenBalls));
        for (const BeforeAndAfterRow& row : rows) {
            sentences << tr("%1: before %2, afterwards %3.")
                             .arg(ballName(m_scene, row.ball), motion(row.before.velocity), motion(row.after.velocity));
        }
        return sentences.join(' ');
    }

private:
    QString state(BallIndex ball, const Frame& frame, const HiddenValues& hidden) const
    {
        const Ball& given = m_scene.balls[ball];
        const BallState& now = frame.balls[ball];
        const bool hidesVelocity = hidden.hides(u"v", ball) || (frame.lastImpactTime && hidden.hidesSpeedsAfterwards());
        const auto along = [&](const char* axis, double value) {
            return axis + unitIn(m_scene, Dimension::Length).reading(value, m_scales.length);
        };
        QStringList parts{hidden.hides(u"m", ball) ? tr("mass unknown")
                                                   : unitIn(m_scene, Dimension::Mass).given(given.mass)};
        if (given.thread) {
            parts << tr("on a thread");
        }
        if (!hidden.hides(u"x", ball) && !hidden.hides(u"y", ball)) {
            parts << along("x = ", now.position.x) + (m_scene.track ? QString() : along(", y = ", now.position.y));
        }
        parts << (given.fixed ? tr("fixed") : (hidesVelocity ? tr("velocity unknown") : motion(now.velocity)));
        return tr("%1: %2.").arg(ballName(m_scene, ball), parts.join(", "));
    }

    QString motion(Vec2 velocity) const
    {
        const double speed = withoutNoise(length(velocity), m_scales.speed);
        const QString size = readingIn(m_scene, Dimension::Speed, speed);
        if (speed == 0) {
            return tr("at rest");
        }
        if (isUpright(m_scene)) {
            return (velocity.x * m_scene.sections.front().slope > 0 ? tr("%1 upwards") : tr("%1 downwards")).arg(size);
        }
        if (withoutNoise(velocity.y, speed) == 0) {
            return (velocity.x > 0 ? tr("%1 to the right") : tr("%1 to the left")).arg(size);
        }
        return tr("%1 at %2 to the x axis").arg(size, readingIn(m_scene, Dimension::Angle, degreesOf(velocity)));
    }

    const Scene& m_scene;
    Scales m_scales;
};

} // namespace

QString describeFrame(const Scene& scene, const Frame& frame, const HiddenValues& hidden)
{
    return Spoken(scene).frame(frame, hidden);
}

QString describeCollision(const Scene& scene, const std::vector<Impact>& impacts)
{
    return impacts.empty() ? QString() : Spoken(scene).collision(impacts);
}

} // namespace carom
