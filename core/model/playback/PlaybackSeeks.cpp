#include "core/model/playback/EngineTime.h"
#include "core/model/playback/Playback.h"
#include "core/model/playback/SlowMotion.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

// How Playback gets to a time or a collision, a slice of work at a time.
namespace carom {

namespace {

using namespace std::chrono_literals;

/// The longest that a seek may keep the window waiting.
constexpr auto seekSlice = 40ms;
/// How often a long seek shows where it has got to.
constexpr auto seekPicture = 200ms;
/// Balls in a wrap-around arena can miss each other for ever; the search ends after so many laps.
constexpr double lapsToSearch = 10'000;
/// A frame method cannot know that nothing more will happen.
constexpr double lapsByFrames = 30;

/// The time of the last collision, or of the last moment of a soft one.
std::optional<double> lastStopIn(const SimulationState& state)
{
    return state.lastContactMoment ? state.lastContactMoment->time : state.lastImpactTime;
}

/// A task asks for the velocity then, so it is a stop too.
double endOfNextPush(const Scene& scene, double after)
{
    double end = never;
    for (const Push& push : scene.pushes) {
        end = push.until > endOfMoment(after) ? std::min(end, push.until) : end;
    }
    return end;
}

} // namespace

void Playback::seek(double time)
{
    pursue({Goal::Kind::Time, std::clamp(time, 0.0, limits::maxTime)});
}

void Playback::stepFrames(int count)
{
    constexpr double slack = 1e-6; // Frames; a time this near to a frame is that frame.
    // Going back from a parting leads into the contact.
    const double length =
        frameLength() * (count < 0 && isAtCollision() ? clockUnit() / scales().timeUnit : 1 / contactSlowdown());
    const double frames = (m_goal && m_goal->kind == Goal::Kind::Time ? m_goal->time : time()) / length;
    const double frame = (count > 0 ? std::floor(frames + slack) : std::ceil(frames - slack)) + count;
    const double target = roundedToDigits(frame * length, 15);
    if (const std::optional<double> edge = edgeOfShortContact(*m_run, time(), target)) {
        goToCollision(*edge);
    } else {
        seek(target);
    }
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
        const double pushEnd = endOfNextPush(scene(), goal.time);
        if (!seekNextCollision(goal.time, std::min({goal.time + reach, pushEnd, limits::maxTime}), keepGoing)) {
            return false;
        }
        if (m_run->timeline().stopReason() || timelineIsAtCollisionAfter(goal.time)) {
            goal = {Goal::Kind::Collision, m_run->timeline().timeReached()};
        } else if (pushEnd <= limits::maxTime) {
            goal = {Goal::Kind::Time, pushEnd};
        } else {
            goal.kind = Goal::Kind::Time;
            emit noFurtherCollision();
        }
    } else if (goal.kind == Goal::Kind::PreviousCollision) {
        if (!m_run->timeline().seek(goal.time, keepGoing)) {
            return false;
        }
        const std::optional<double> found = lastStopIn(m_run->timeline().simulation().state());
        goal = {found ? Goal::Kind::Collision : Goal::Kind::Time, found.value_or(0)};
    }
    return (goal.kind == Goal::Kind::Time && goal.time == 0) ||
           (m_run->timeline().seek(engineTime(goal.time), keepGoing) &&
            (!m_comparison || m_comparison->seek(m_run->timeline().timeReached(), keepGoing)));
}

bool Playback::seekNextCollision(double after, double limit, const KeepGoing& keepGoing)
{
    const double earlier = after == 0 ? beforeStart : after;
    return traitsOf(scene()).hasForces ? m_run->timeline().seekNextContactMoment(earlier, limit, keepGoing)
                                       : m_run->timeline().seekNextImpact(earlier, limit, keepGoing);
}

bool Playback::timelineIsAtCollisionAfter(double time) const
{
    const double reached = m_run->timeline().timeReached();
    const std::optional<ContactMoment>& last = m_run->timeline().simulation().state().lastContactMoment;
    return (time == 0 || reached > endOfMoment(time)) &&
           ((last && last->time >= startOfMoment(reached)) || !m_run->timeline().impactsAt(reached).empty());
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

} // namespace carom
