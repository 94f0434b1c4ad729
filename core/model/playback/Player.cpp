#include "core/model/playback/Player.h"

#include "core/model/playback/EngineTime.h"
#include "core/model/playback/SlowMotion.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

namespace carom {

namespace {

constexpr double slowest = 0.01;
constexpr double fastest = 100;
constexpr std::chrono::milliseconds tickLength(15);
/// When the engine cannot keep up, it gets what drawing leaves of this time, but never less than the least slice.
constexpr std::chrono::milliseconds slowestPicture(30);
constexpr std::chrono::milliseconds leastSlice(6);
/// s. After a longer stall, such as a dragged window, playback does not try to catch up.
constexpr double longestTick = 0.1;

} // namespace

Player::Player(Playback& playback, Seeker& seeker) : m_playback(playback), m_seeker(seeker)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(tickLength);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
    connect(&seeker, &Seeker::started, this, [this] { m_isAtEnd = false; });
    connect(&playback, &Playback::frameChanged, this, [this] { m_isAtEnd = m_isAtEnd || m_playback.stopReason(); });
}

void Player::play()
{
    if (m_playback.isPlaying() || !m_seeker.mayMove()) {
        return;
    }
    if (m_isAtEnd || m_playback.time() >= endOfRecording()) {
        m_seeker.seek(0);
    }
    m_seeker.stop();
    m_slowedFor = 0;
    m_sinceTick.start();
    m_sinceAdvance.start();
    m_timer.start();
    m_playback.setActivity(Playback::Activity::Playing);
}

void Player::tick()
{
    if (!m_playback.isPlaying()) {
        m_timer.stop();
        return;
    }
    const double seconds = std::chrono::duration<double>(std::chrono::nanoseconds(m_sinceTick.nsecsElapsed())).count();
    m_slice = std::max(slowestPicture - std::chrono::milliseconds(m_sinceAdvance.elapsed()), leastSlice);
    m_sinceTick.start();
    advance(std::min(seconds, longestTick));
}

void Player::advance(double seconds)
{
    if (!m_playback.isPlaying() || seconds <= 0) {
        return;
    }
    Timeline& timeline = m_playback.drivenTimeline();
    const double from = m_playback.time();
    const double end = std::min(m_stopTime && from < *m_stopTime ? *m_stopTime : limits::maxTime, endOfRecording());
    const double slowdown = contactSlowdown(m_playback);
    const double target = std::min(from + seconds * m_speed * m_playback.scales().timeUnit / slowMotion(), end);
    const bool wereOutside = areBallsOutside();
    const bool arrived = m_pausesAtCollisions
                             ? seekCollisionAfter(timeline, m_playback.scene(), from, target, lasting(m_slice))
                             : playTowards(target);
    const bool collided = arrived && m_pausesAtCollisions && isAtCollisionAfter(timeline, from);

    m_sinceAdvance.start();
    const bool wasSlowed = isSlowed();
    m_slowedFor = arrived ? std::max(0.0, m_slowedFor - seconds) : 1;
    if (arrived || timeline.timeReached() > from) {
        m_playback.catchUpComparison(lasting(m_slice));
        m_playback.show();
    }
    m_isAtEnd = m_playback.stopReason() || (end != m_stopTime && !wereOutside && areBallsOutside());
    if (collided || m_isAtEnd || m_playback.time() == end) {
        pause();
    } else if (isSlowed() != wasSlowed || contactSlowdown(m_playback) != slowdown) {
        emit paceChanged();
    }
    if (collided && m_playback.isAtCollision()) {
        emit m_playback.collisionReached();
    }
}

/// Stops short where a contact changes the pace of the clock.
bool Player::playTowards(double target)
{
    const Scene& scene = m_playback.scene();
    Timeline& timeline = m_playback.drivenTimeline();
    const KeepGoing keepGoing = lasting(m_slice);
    if (!scene.isSoft()) {
        return timeline.seek(target, keepGoing);
    }
    const double slowdown = contactSlowdown(m_playback);
    const double from = m_playback.time();
    for (double after = from == 0 ? beforeStart : engineTime(from);; after = timeline.timeReached()) {
        if (!timeline.seekNextContactMoment(after, target, keepGoing)) {
            return false;
        }
        if (timeline.timeReached() >= target || timeline.stopReason() ||
            slowdownFor(scene, m_playback.scales(), timeline.frame()) != slowdown) {
            return true;
        }
        if (!keepGoing()) {
            return false;
        }
    }
}

/// A lesson's question sets its own end.
double Player::endOfRecording() const
{
    const std::optional<RecordedClock>& clock = m_playback.recordedClock();
    return clock && !m_stopTime ? std::max(clock->duration, m_playback.time()) : limits::maxTime;
}

bool Player::areBallsOutside() const
{
    const Changes& changes = m_playback.run().changes();
    const bool mayBeFetched = !changes.empty() && changes.last().time > m_playback.time();
    return !mayBeFetched && movingBallsAreOutside(m_playback.scene(), m_playback.seenFrame());
}

void Player::setSpeed(double speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
    m_speedBeforeSlowing.reset();
    emit paceChanged();
}

void Player::slowDownTo(double speed)
{
    const double before = m_speedBeforeSlowing.value_or(m_speed);
    setSpeed(speed);
    m_speedBeforeSlowing = before;
}

void Player::keepPace()
{
    const Scales& scales = m_playback.scales();
    if (std::exchange(m_crossing, scales.crossing) == scales.crossing &&
        roundedToDigits(scales.timeUnit * m_keeping, 12) == m_usualPace) {
        return; // The motion is no quicker, and the user may have chosen a speed for it since.
    }
    const double chosen = m_speed / m_keeping;
    const double factor = roundedToDigits(m_usualPace / scales.timeUnit, 12);
    // Time-lapse is never kept.
    const bool keeps = factor > 1 && m_usualPace <= 1 && chosen * factor <= fastest &&
                       isSlowEnoughToSee(scales.crossing / (m_usualPace * chosen));
    keepPaceBy(keeps ? factor : 1);
}

double Player::slowMotion() const
{
    // A short contact is shown for as long at a kept pace as at any other.
    const double slowdown = contactSlowdown(m_playback);
    return slowdown > 1 ? slowdown * m_keeping : 1;
}

void Player::forgetPace()
{
    m_crossing = m_playback.scales().crossing;
    keepPaceBy(1);
}

void Player::keepPaceBy(double factor)
{
    m_usualPace = roundedToDigits(m_playback.scales().timeUnit * factor, 12);
    if (const double before = std::exchange(m_keeping, factor); before != factor) {
        setSpeed(roundedToDigits(m_speed / before * factor, 12));
    }
}

void Player::setPausesAtCollisions(bool pauses)
{
    m_pausesAtCollisions = pauses;
    emit paceChanged();
}

} // namespace carom
