#include "core/model/playback/Seeker.h"

#include "core/model/playback/EngineTime.h"
#include "core/model/playback/SlowMotion.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

namespace carom {

namespace {

/// The longest that a seek may keep the window waiting.
constexpr std::chrono::milliseconds seekSlice(40);
/// How often a long seek shows where it has got to.
constexpr std::chrono::milliseconds seekPicture(200);
/// Balls in a wrap-around arena can miss each other for ever; the search ends after so many laps.
constexpr double lapsToSearch = 10'000;
/// A frame method cannot know that nothing more will happen.
constexpr double lapsByFrames = 30;
/// About a frame's worth of the simulation's steps.
constexpr std::int64_t stepsForChange = 30'000;
constexpr std::size_t mostBallsToTry = 100;

/// The time of the last collision, or of the last moment of a soft one.
std::optional<double> lastStopIn(const SimulationState& state)
{
    return state.lastContactMoment ? state.lastContactMoment->time : state.lastImpactTime;
}

/// A task asks for the velocity at the end of a push, so the clock stops there as at a collision.
double endOfNextPush(const Scene& scene, double after)
{
    double end = never;
    for (const Push& push : scene.pushes) {
        end = push.until > endOfMoment(after) ? std::min(end, push.until) : end;
    }
    return end;
}

/// The first moment on the way at which a hand lets go. A frame that passed it could miss the whole flight to a hit.
std::optional<double> throwBetween(const Legs& legs, double from, double to)
{
    const auto [early, late] = std::minmax(from, to);
    std::optional<double> found;
    for (const Leg* leg = &legs.at(early); leg < &legs.before(late) && (!found || to < from); ++leg) {
        found = !leg->held.empty() && leg[1].held.empty() ? leg[1].from : found;
    }
    return found;
}

} // namespace

Seeker::Seeker(Playback& playback) : m_playback(playback)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Seeker::work);
}

void Seeker::setScene(const ScenePointer& scene, const Changes& changes)
{
    m_playback.pause();
    m_playback.begin(scene, changes);
    seek(0);
}

void Seeker::changeScene(const ScenePointer& scene, const Changes& changes, Moment where)
{
    if (m_locked || where.time() == 0) {
        const bool wasPutBack = m_wasPutBack;
        setScene(scene, changes);
        m_wasPutBack = wasPutBack;
        return;
    }
    // An undo that brings back what a hand has done must get to its moment, however long the way is.
    if (const std::optional<double> goal = where.time(); goal && !changes.empty()) {
        setScene(scene, changes);
        seek(*goal);
        return;
    }
    m_playback.pause();
    const double time = m_playback.time();
    const bool changesState = std::exchange(m_goal, std::nullopt) || time == 0;
    const double horizon = m_playback.horizon() > time ? m_playback.horizon() : 0;
    // One ball more or less does not make a gas quicker, so that is not even tried.
    const bool isHopeless =
        scene->balls.size() > mostBallsToTry && m_playback.timeline().simulation().state().events > stepsForChange;
    Run& run = m_playback.begin(scene, changes);
    const bool arrives = !isHopeless && catchUp(run, where, time, horizon);
    if (arrives) {
        m_playback.hold(where, horizon);
    } else {
        seek(0);
        m_wasPutBack = true;
    }
    if (changesState || !arrives) {
        m_playback.setActivity(Playback::Activity::Still);
    }
}

void Seeker::changeRun(const Changes& changes, double time)
{
    const bool isOther = changes != m_playback.run().changes();
    if (isOther) {
        m_playback.replaceChanges(changes, time);
    }
    // Changes that an undo has brought back from later on are to be seen in the charts again.
    if (Timeline& timeline = m_playback.drivenTimeline();
        isOther && !changes.empty() && changes.last().time > endOfMoment(time) && !m_playback.isPlaying()) {
        timeline.seek(changes.last().time, withinSteps(stepsForChange));
        m_playback.extendHorizon(timeline.timeReached());
    }
    const bool goesOn = m_playback.isPlaying() && time == m_playback.time() && time > 0;
    if (goesOn && isOther && m_playback.drivenTimeline().seek(time, withinSteps(stepsForChange))) {
        m_playback.show();
    } else if (isOther || time != m_playback.time()) {
        seek(time);
    }
}

/// It goes by way of the horizon, so that the charts keep their length.
bool Seeker::catchUp(Run& run, Moment where, double time, double horizon)
{
    const KeepGoing atOnce = withinSteps(stepsForChange);
    if (horizon > 0) {
        run.timeline().seek(horizon, withinSteps(stepsForChange));
    }
    Run::Arrival arrival =
        run.seek(where.time() ? Moment::atTime(engineTime(where.time().value_or(0))) : where, atOnce);
    if (arrival == Run::Arrival::NeverComes && where.collision()) {
        arrival = run.seek(Moment::atTime(engineTime(time)), atOnce);
    }
    m_playback.catchUpComparison(atOnce);
    return arrival != Run::Arrival::BrokenOff;
}

void Seeker::seek(double time)
{
    pursue({Goal::Kind::Time, std::clamp(time, 0.0, limits::maxTime)});
}

void Seeker::goToCollision(double time)
{
    pursue({Goal::Kind::Collision, time});
}

void Seeker::nextCollision()
{
    pursue({Goal::Kind::NextCollision, m_playback.time()});
}

void Seeker::previousCollision()
{
    const double earlier = startOfMoment(startOfMoment(startOfMoment(engineTime(m_playback.time()))));
    pursue({earlier > 0 ? Goal::Kind::PreviousCollision : Goal::Kind::Time, earlier});
}

void Seeker::stepFrames(int count)
{
    // Going back from a parting leads into the contact.
    const double length =
        frameLength() * (count < 0 && m_playback.isAtCollision() ? clockUnit(m_playback) / m_playback.scales().timeUnit
                                                                 : 1 / contactSlowdown(m_playback));
    const double frames = (m_goal && m_goal->kind == Goal::Kind::Time ? m_goal->time : m_playback.time()) / length;
    const double frame =
        (count > 0 ? std::floor(frames + tolerance::onFrame) : std::ceil(frames - tolerance::onFrame)) + count;
    const double target = roundedToDigits(frame * length, 15);
    if (const std::optional<double> edge = edgeOfShortContact(m_playback.run(), m_playback.time(), target)) {
        goToCollision(*edge);
    } else {
        seek(throwBetween(m_playback.timeline().legs(), m_playback.time(), target).value_or(target));
    }
}

double Seeker::frameLength() const
{
    if (const std::optional<RecordedClock>& clock = m_playback.recordedClock()) {
        return clock->frameLength;
    }
    const Scene& scene = m_playback.scene();
    return traitsOf(scene).hasFixedStep ? 1 / scene.frameRate : m_frameShare * m_playback.scales().timeUnit;
}

void Seeker::setFrameLength(double seconds)
{
    m_frameShare = seconds / m_playback.scales().timeUnit;
    emit frameLengthChanged();
}

bool Seeker::mayMove()
{
    if (m_locked) {
        emit blocked();
    }
    return !m_locked;
}

void Seeker::pursue(Goal goal)
{
    if ((goal.kind != Goal::Kind::Time || goal.time > 0) && !mayMove()) {
        return;
    }
    m_playback.pause();
    emit started();
    m_wasPutBack = false;
    m_goal = goal;
    m_nextPicture.setRemainingTime(seekPicture);
    work();
}

void Seeker::work()
{
    if (!m_goal) {
        return;
    }
    Goal goal = *m_goal;
    if (!workOn(goal, lasting(seekSlice))) {
        const double reached = m_playback.timeline().timeReached();
        goal.startedAt = goal.startedAt.value_or(reached);
        m_goal = goal;
        m_timer.start();
        m_playback.setActivity(Playback::Activity::Seeking);
        // Only new ground is shown on the way. A search for a collision is not, since it may end where it began.
        if (m_goal && goal.kind != Goal::Kind::NextCollision && reached > m_playback.horizon() &&
            m_nextPicture.hasExpired()) {
            m_playback.show();
            m_nextPicture.setRemainingTime(seekPicture);
        }
        return;
    }
    m_goal.reset();
    const bool toCollision = goal.kind == Goal::Kind::Collision;
    m_playback.arrive(toCollision || goal.time > 0);
    if (toCollision && m_playback.isAtCollision()) {
        emit m_playback.collisionReached();
    }
}

/// A search turns into a plain seek once it has found its time.
bool Seeker::workOn(Goal& goal, const KeepGoing& keepGoing)
{
    const Scene& scene = m_playback.scene();
    Timeline& timeline = m_playback.drivenTimeline();
    if (goal.kind == Goal::Kind::NextCollision) {
        const double laps = !traitsOf(scene).knowsLastCollision
                                ? lapsByFrames
                                : (scene.arena.boundary == Boundary::Wrap ? lapsToSearch : never);
        const double reach = laps * m_playback.scales().length / m_playback.scales().speed;
        const double pushEnd = endOfNextPush(scene, goal.time);
        const double limit = std::min({goal.time + reach, pushEnd, limits::maxTime});
        if (!seekCollisionAfter(timeline, scene, goal.time, limit, keepGoing)) {
            return false;
        }
        if (timeline.stopReason() || isAtCollisionAfter(timeline, goal.time)) {
            goal = {Goal::Kind::Collision, timeline.timeReached()};
        } else if (pushEnd <= limits::maxTime) {
            goal = {Goal::Kind::Time, pushEnd};
        } else {
            goal.kind = Goal::Kind::Time;
            emit noFurtherCollision();
        }
    } else if (goal.kind == Goal::Kind::PreviousCollision) {
        if (!timeline.seek(goal.time, keepGoing)) {
            return false;
        }
        const std::optional<double> found = lastStopIn(timeline.simulation().state());
        goal = {found ? Goal::Kind::Collision : Goal::Kind::Time, found.value_or(0)};
    }
    return (goal.kind == Goal::Kind::Time && goal.time == 0) ||
           (timeline.seek(engineTime(goal.time), keepGoing) && m_playback.catchUpComparison(keepGoing));
}

std::optional<double> Seeker::progress() const
{
    if (!m_goal || m_goal->kind == Goal::Kind::NextCollision) {
        return std::nullopt;
    }
    const double from = m_goal->startedAt.value_or(0);
    const double done = m_playback.timeline().timeReached() - from;
    return m_goal->time > from ? std::clamp(done / (m_goal->time - from), 0.0, 1.0) : 1;
}

void Seeker::stop()
{
    m_wasPutBack = false;
    if (std::exchange(m_goal, std::nullopt)) {
        m_playback.arrive(m_playback.timeline().timeReached() > 0);
    }
}

} // namespace carom
