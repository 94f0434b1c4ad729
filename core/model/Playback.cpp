#include "core/model/Playback.h"

#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

namespace carom {

namespace {

using namespace std::chrono_literals;

constexpr double slowest = 0.01;
constexpr double fastest = 100;
constexpr auto tick = 15ms;
/// The longest that a seek may keep the window waiting.
constexpr auto seekSlice = 40ms;
/// How often a long seek shows where it has got to.
constexpr auto seekPicture = 200ms;
/// When the engine cannot keep up, it gets what drawing leaves of this time, but never less than the least slice.
constexpr auto slowestPicture = 30ms;
constexpr auto leastPlaySlice = 6ms;
/// s. After a longer stall, such as a dragged window, playback does not try to catch up.
constexpr double longestTick = 0.1;
/// Stands for the moment after a collision at time zero, since zero itself is the scene as given.
constexpr double justAfterStart = 1e-300;
/// Balls in a wrap-around arena can miss each other for ever; the search ends after so many laps.
constexpr double lapsToSearch = 10'000;
/// A frame method cannot know that nothing more will happen.
constexpr double lapsByFrames = 30;

/// About a frame's worth of the simulation's steps.
constexpr std::int64_t stepsForChange = 30'000;
constexpr std::size_t mostBallsToTry = 100;

KeepGoing lasting(std::chrono::milliseconds slice)
{
    return [deadline = QDeadlineTimer(slice, Qt::PreciseTimer)] { return !deadline.hasExpired(); };
}

double engineTime(double time)
{
    return time <= justAfterStart ? 0 : time;
}

} // namespace

Playback::Playback()
{
    m_playTimer.setTimerType(Qt::PreciseTimer);
    m_playTimer.setInterval(tick);
    connect(&m_playTimer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) * 1e-9;
        const std::chrono::milliseconds drawing(m_sinceAdvance.elapsed());
        m_playSlice = std::max(slowestPicture - drawing, std::chrono::milliseconds(leastPlaySlice));
        m_sinceTick.start();
        advance(std::min(seconds, longestTick));
    });
    m_seekTimer.setSingleShot(true);
    connect(&m_seekTimer, &QTimer::timeout, this, &Playback::work);
    setScene(std::make_shared<const Scene>());
}

void Playback::relabel(const ScenePointer& scene)
{
    m_run->relabel(scene);
    emit frameChanged();
}

void Playback::beginRun(const ScenePointer& scene)
{
    m_run = std::make_unique<Run>(scene);
    restartComparison();
    m_frame = startFrame(*scene);
    m_horizon = 0;
    m_stopReason.reset();
    chooseViewpoint(!m_viewpoint.isLab());
}

void Playback::setScene(const ScenePointer& scene)
{
    pause();
    beginRun(scene);
    seek(0);
}

void Playback::changeScene(const ScenePointer& scene, Moment where)
{
    if (m_locked || where.time() == 0) {
        const bool wasPutBack = m_wasPutBack;
        setScene(scene);
        m_wasPutBack = wasPutBack;
        return;
    }
    pause();
    const double earlierTime = time();
    const bool changesState = std::exchange(m_goal, std::nullopt) || earlierTime == 0;
    const double horizon = m_horizon > earlierTime ? m_horizon : 0;
    // One ball more or less does not make a gas quicker, so that is not even tried.
    const bool isHopeless =
        scene->balls.size() > mostBallsToTry && timeline().simulation().state().events > stepsForChange;
    m_isAtEnd = m_isAtEnd || m_stopReason;
    beginRun(scene);
    if (isHopeless || !catchUp(where, earlierTime, horizon)) {
        seek(0);
        m_wasPutBack = true;
        emit stateChanged();
        return;
    }
    m_heldMoment = where;
    m_horizon = horizon;
    showReached(true);
    if (changesState) {
        emit stateChanged();
    }
}

/// By way of the horizon, so that the charts keep their length.
bool Playback::catchUp(Moment where, double time, double horizon)
{
    const KeepGoing atOnce = withinSteps(stepsForChange);
    if (horizon > 0) {
        m_run->timeline().seek(horizon, withinSteps(stepsForChange));
    }
    Run::Arrival arrival =
        m_run->seek(where.time() ? Moment::atTime(engineTime(where.time().value_or(0))) : where, atOnce);
    if (arrival == Run::Arrival::NeverComes && where.collision()) {
        arrival = m_run->seek(Moment::atTime(engineTime(time)), atOnce);
    }
    if (m_comparison) {
        m_comparison->seek(m_run->timeline().timeReached(), atOnce);
    }
    return arrival != Run::Arrival::BrokenOff;
}

Moment Playback::moment() const
{
    const std::vector<double>& times = collisionTimes();
    const auto collision = std::ranges::lower_bound(times, startOfMoment(engineTime(time())));
    const bool isAtIt = isAtCollision() && collision != times.end() && *collision <= endOfMoment(time());
    return m_heldMoment.value_or(isAtIt ? Moment::atCollision(static_cast<int>(collision - times.begin()) + 1)
                                        : Moment::atTime(time()));
}

double Playback::span() const
{
    constexpr double shortest = 5; // Time units.
    return niceAtLeast(std::max(shortest * scales().timeUnit, m_horizon));
}

void Playback::followCentreOfMass(bool follow)
{
    chooseViewpoint(follow);
    publish();
}

void Playback::chooseViewpoint(bool centreOfMass)
{
    m_viewpoint = Viewpoint::of(scene(), centreOfMass);
    updateSeenFrame();
}

void Playback::updateSeenFrame()
{
    m_seenFrame = m_viewpoint.isLab() ? Frame() : m_viewpoint.seen(m_frame);
}

void Playback::restartComparison()
{
    m_comparison = m_compares && traitsOf(scene()).hasFixedStep ? ExactComparison::with(scene()) : nullptr;
}

void Playback::compareWithExact(bool compare)
{
    if (std::exchange(m_compares, compare) != compare) {
        restartComparison();
        if (m_comparison && !m_playing) {
            seek(time());
        }
    }
}

double Playback::frameLength() const
{
    return traitsOf(scene()).hasFixedStep ? 1 / scene().frameRate : m_frameShare * scales().timeUnit;
}

bool Playback::isAtCollision() const
{
    return !m_playing && !isSeeking() && m_frame.lastImpactTime &&
           *m_frame.lastImpactTime >= startOfMoment(engineTime(time()));
}

std::vector<Impact> Playback::lastCollision() const
{
    std::vector<Impact> impacts =
        m_frame.lastImpactTime ? m_run->timeline().impactsAt(*m_frame.lastImpactTime) : std::vector<Impact>();
    for (Impact& impact : impacts) {
        impact = m_viewpoint.seen(std::move(impact));
    }
    return impacts;
}

void Playback::play()
{
    if (m_playing) {
        return;
    }
    if (m_locked) {
        emit blocked();
        return;
    }
    if (m_isAtEnd || m_stopReason) {
        seek(0);
    }
    stopSeeking();
    m_wasPutBack = false;
    m_heldMoment.reset();
    m_playing = true;
    m_sinceTick.start();
    m_sinceAdvance.start();
    m_playTimer.start();
    emit stateChanged();
}

void Playback::pause()
{
    if (std::exchange(m_playing, false)) {
        m_playTimer.stop();
        m_slowedFor = 0;
        emit stateChanged();
    }
}

void Playback::advance(double seconds)
{
    if (!m_playing || seconds <= 0) {
        return;
    }
    const double from = time();
    const double end = m_stopTime && from < *m_stopTime ? *m_stopTime : limits::maxTime;
    const double target = std::min(from + seconds * m_speed * scales().timeUnit, end);
    const bool wereOutside = movingBallsAreOutside(scene(), seenFrame());
    const bool arrived = m_pausesAtCollisions ? seekNextCollision(from, target, lasting(m_playSlice))
                                              : m_run->timeline().seek(target, lasting(m_playSlice));
    const bool collided = arrived && m_pausesAtCollisions && timelineIsAtCollisionAfter(from);

    m_sinceAdvance.start();
    const bool wasSlowed = isSlowed();
    m_slowedFor = arrived ? std::max(0.0, m_slowedFor - seconds) : 1;
    if (arrived || m_run->timeline().timeReached() > from) {
        if (m_comparison) {
            m_comparison->seek(m_run->timeline().timeReached(), lasting(m_playSlice));
        }
        showReached(true);
    }
    m_isAtEnd = end != m_stopTime && !wereOutside && movingBallsAreOutside(scene(), seenFrame());
    if (collided || m_isAtEnd || m_stopReason || time() == end) {
        pause();
    } else if (isSlowed() != wasSlowed) {
        emit stateChanged();
    }
    if (collided) {
        emit collisionReached();
    }
}

void Playback::seek(double time)
{
    pursue({Goal::Kind::Time, std::clamp(time, 0.0, limits::maxTime)});
}

void Playback::stepFrames(int count)
{
    constexpr double slack = 1e-6; // Frames; a time this near to a frame is that frame.
    const double frames = (m_goal && m_goal->kind == Goal::Kind::Time ? m_goal->time : time()) / frameLength();
    const double frame = (count > 0 ? std::floor(frames + slack) : std::ceil(frames - slack)) + count;
    seek(roundedToDigits(frame * frameLength(), 15));
}

void Playback::goToCollision(double time)
{
    pursue({Goal::Kind::Collision, time});
}

void Playback::nextCollision()
{
    pursue({Goal::Kind::NextCollision, time()});
}

void Playback::previousCollision()
{
    const double earlier = startOfMoment(startOfMoment(startOfMoment(engineTime(time()))));
    pursue({earlier > 0 ? Goal::Kind::PreviousCollision : Goal::Kind::Time, earlier});
}

void Playback::pursue(Goal goal)
{
    if (m_locked && (goal.kind != Goal::Kind::Time || goal.time > 0)) {
        emit blocked();
        return;
    }
    pause();
    m_isAtEnd = m_wasPutBack = false;
    m_heldMoment.reset();
    m_goal = goal;
    m_nextSeekPicture.setRemainingTime(seekPicture);
    work();
}

void Playback::work()
{
    if (!m_goal) {
        return;
    }
    Goal goal = *m_goal;
    if (!workOn(goal, lasting(seekSlice))) {
        goal.startedAt = goal.startedAt.value_or(m_run->timeline().timeReached());
        m_goal = goal;
        m_seekTimer.start();
        // Only new ground is shown on the way. A search for a collision is not, since it may end where it began.
        if (goal.kind != Goal::Kind::NextCollision && m_run->timeline().timeReached() > m_horizon &&
            m_nextSeekPicture.hasExpired()) {
            showReached(true);
            m_nextSeekPicture.setRemainingTime(seekPicture);
        }
        emit stateChanged();
        return;
    }
    m_goal.reset();
    const bool toCollision = goal.kind == Goal::Kind::Collision;
    showReached(toCollision || goal.time > 0);
    emit stateChanged();
    if (toCollision && isAtCollision()) {
        emit collisionReached();
    }
}

/// A search turns into a plain seek once it has found its time.
bool Playback::workOn(Goal& goal, const KeepGoing& keepGoing)
{
    if (goal.kind == Goal::Kind::NextCollision) {
        const double laps = !traitsOf(scene()).knowsLastCollision
                                ? lapsByFrames
                                : (scene().arena.boundary == Boundary::Wrap ? lapsToSearch : never);
        const double reach = laps * scales().length / scales().speed;
        if (!seekNextCollision(goal.time, std::min(goal.time + reach, limits::maxTime), keepGoing)) {
            return false;
        }
        if (m_run->timeline().stopReason() || timelineIsAtCollisionAfter(goal.time)) {
            goal = {Goal::Kind::Collision, m_run->timeline().timeReached()};
        } else {
            goal.kind = Goal::Kind::Time;
            emit noFurtherCollision();
        }
    } else if (goal.kind == Goal::Kind::PreviousCollision) {
        if (!m_run->timeline().seek(goal.time, keepGoing)) {
            return false;
        }
        const std::optional<double> found = m_run->timeline().frame().lastImpactTime;
        goal = {found ? Goal::Kind::Collision : Goal::Kind::Time, found.value_or(0)};
    }
    return (goal.kind == Goal::Kind::Time && goal.time == 0) ||
           (m_run->timeline().seek(engineTime(goal.time), keepGoing) &&
            (!m_comparison || m_comparison->seek(m_run->timeline().timeReached(), keepGoing)));
}

bool Playback::seekNextCollision(double after, double limit, const KeepGoing& keepGoing)
{
    return m_run->timeline().seekNextImpact(after == 0 ? beforeStart : after, limit, keepGoing);
}

bool Playback::timelineIsAtCollisionAfter(double time) const
{
    const double reached = m_run->timeline().timeReached();
    return (time == 0 || reached > endOfMoment(time)) && !m_run->timeline().impactsAt(reached).empty();
}

void Playback::showReached(bool afterCollisionsAtStart)
{
    m_frame = afterCollisionsAtStart ? m_run->timeline().frame() : startFrame(scene());
    m_frame.time = afterCollisionsAtStart ? std::max(m_frame.time, justAfterStart) : 0;
    m_stopReason = afterCollisionsAtStart ? m_run->timeline().stopReason() : std::nullopt;
    m_horizon = std::max(m_horizon, m_frame.time);
    publish();
}

void Playback::publish()
{
    m_run->forecastTo(span());
    updateSeenFrame();
    emit frameChanged();
}

std::optional<double> Playback::seekProgress() const
{
    if (!m_goal || m_goal->kind == Goal::Kind::NextCollision) {
        return std::nullopt;
    }
    const double from = m_goal->startedAt.value_or(0);
    return m_goal->time > from ? std::clamp((m_run->timeline().timeReached() - from) / (m_goal->time - from), 0.0, 1.0)
                               : 1;
}

void Playback::stopSeeking()
{
    if (m_goal) {
        m_goal.reset();
        showReached(m_run->timeline().timeReached() > 0);
        emit stateChanged();
    }
}

void Playback::setSpeed(double speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
    emit stateChanged();
}

void Playback::setFrameLength(double seconds)
{
    m_frameShare = seconds / scales().timeUnit;
    emit stateChanged();
}

void Playback::setPausesAtCollisions(bool pauses)
{
    m_pausesAtCollisions = pauses;
    emit stateChanged();
}

} // namespace carom
