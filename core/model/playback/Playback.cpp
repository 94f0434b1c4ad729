#include "core/model/playback/Playback.h"

#include "core/model/playback/EngineTime.h"
#include "core/model/playback/SlowMotion.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

namespace carom {

namespace {

using namespace std::chrono_literals;

constexpr double slowest = 0.01;
constexpr double fastest = 100;
constexpr auto tick = 15ms;
/// When the engine cannot keep up, it gets what drawing leaves of this time, but never less than the least slice.
constexpr auto slowestPicture = 30ms;
constexpr auto leastPlaySlice = 6ms;
/// s. After a longer stall, such as a dragged window, playback does not try to catch up.
constexpr double longestTick = 0.1;

/// About a frame's worth of the simulation's steps.
constexpr std::int64_t stepsForChange = 30'000;
constexpr std::size_t mostBallsToTry = 100;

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
    using enum ContactMoment::Stage;
    double end = engineTime(time());
    ContactMoment::Stage stage = Parting;
    for (const SoftHit& hit : contactStage() && !isAtCollision() ? m_run->softHits() : std::vector<SoftHit>()) {
        if (stage == Parting && (hit.start == end || hit.deepestTime == end)) {
            stage = hit.start == end ? FirstTouch : DeepestPoint;
            end = hit.end;
        }
    }
    const std::vector<double>& times = collisionTimes();
    const auto collision = std::ranges::lower_bound(times, startOfMoment(end));
    const bool isAtIt =
        (isAtCollision() || stage != Parting) && collision != times.end() && *collision <= endOfMoment(end);
    return m_heldMoment.value_or(isAtIt ? Moment::atCollision(static_cast<int>(collision - times.begin()) + 1, stage)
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

std::optional<ContactMoment::Stage> Playback::contactStage() const
{
    const std::optional<ContactMoment>& last = m_frame.lastContactMoment;
    return !m_playing && !isSeeking() && last && last->time >= startOfMoment(engineTime(time()))
               ? std::optional(last->stage)
               : std::nullopt;
}

double Playback::contactSlowdown() const
{
    return slowdownFor(scene(), scales(), m_frame);
}

double Playback::clockUnit() const
{
    const std::optional<ContactTimes> contact = lastContactTimes(*m_run, time());
    const bool parts = contact && isAtCollision() && isTooShortToSee(contact->duration(), scales());
    return parts ? std::max(contact->duration(), 1e-10 * time()) : scales().timeUnit / contactSlowdown();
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
    const double slowdown = contactSlowdown();
    const double target = std::min(from + seconds * m_speed * scales().timeUnit / slowdown, end);
    const bool wereOutside = movingBallsAreOutside(scene(), seenFrame());
    const bool arrived =
        m_pausesAtCollisions ? seekNextCollision(from, target, lasting(m_playSlice)) : playTowards(target);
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
    } else if (isSlowed() != wasSlowed || contactSlowdown() != slowdown) {
        emit stateChanged();
    }
    if (collided && isAtCollision()) {
        emit collisionReached();
    }
}

/// Stops short where a contact changes the pace of the clock.
bool Playback::playTowards(double target)
{
    Timeline& line = m_run->timeline();
    const KeepGoing keepGoing = lasting(m_playSlice);
    if (!traitsOf(scene()).hasForces) {
        return line.seek(target, keepGoing);
    }
    const double slowdown = contactSlowdown();
    for (double after = time() == 0 ? beforeStart : engineTime(time());; after = line.timeReached()) {
        if (!line.seekNextContactMoment(after, target, keepGoing)) {
            return false;
        }
        if (line.timeReached() >= target || line.stopReason() ||
            slowdownFor(scene(), scales(), line.frame()) != slowdown) {
            return true;
        }
        if (!keepGoing()) {
            return false;
        }
    }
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
    m_run->forecastTo(scene().isSoft() ? 1.25 * span() : span()); // A contact may reach beyond the span.
    updateSeenFrame();
    emit frameChanged();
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
