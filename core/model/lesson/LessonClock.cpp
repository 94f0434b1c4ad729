#include "core/model/lesson/LessonClock.h"

#include "core/scene/Rounding.h"

namespace carom {

LessonClock::LessonClock(Experiment& experiment, const LessonOutcomes& outcomes)
    : m_experiment(experiment), m_state(experiment.lesson()), m_outcomes(outcomes)
{
    const Playback& playback = experiment.playback();
    connect(&playback, &Playback::stateChanged, this, [this, &playback] {
        if (m_state.phase() == LessonPhase::Observe && !m_state.hasArrived() && playback.time() > 0 && isAtEndOfRun()) {
            emit arrived();
        }
        keepPace();
    });
    connect(&playback, &Playback::frameChanged, this, &LessonClock::keepPace);
    connect(&outcomes, &LessonOutcomes::finished, this, [this, &playback] {
        limit();
        if (m_awaitsEnd ||
            (playback.isPlaying() && m_state.leads() && !m_state.hasArrived() && playback.time() > stopTime())) {
            goToEnd();
        }
    });
}

std::optional<double> LessonClock::stopTime() const
{
    return m_state.phase() == LessonPhase::Observe ? m_outcomes.endOfWatching() : m_outcomes.endTime();
}

bool LessonClock::isAtEndOfRun() const
{
    const std::optional<double> end = m_state.leads() && !m_state.hidesResults() ? stopTime() : std::nullopt;
    return end && m_experiment.playback().time() >= startOfMoment(*end);
}

void LessonClock::enterPhase()
{
    Seeker& seeker = m_experiment.seeker();
    seeker.setLocked(false);
    takeNewRun();
    if (m_state.phase() == LessonPhase::Explain) {
        // Nobody has watched a solution, so its charts would end at the contact.
        if (m_experiment.showsSolution() && m_outcomes.outcome().isComplete()) {
            seeker.seek(m_outcomes.endOfWatching().value_or(0));
        }
        goToEnd();
    } else if (m_state.isActive() && m_state.phase() != LessonPhase::Observe) {
        seeker.setScene(m_experiment.startScene(), m_experiment.changes());
    }
    seeker.setLocked(m_state.phase() == LessonPhase::Predict);
}

void LessonClock::watch()
{
    stopTime() == 0 ? goToEnd() : m_experiment.player().play();
}

void LessonClock::goToEnd()
{
    const std::optional<double> end = stopTime();
    m_awaitsEnd = !end;
    if (end) {
        m_experiment.seeker().goToCollision(*end);
    }
}

void LessonClock::takeNewRun()
{
    m_awaitsEnd = false;
    limit();
}

void LessonClock::limit()
{
    m_experiment.player().stopAt(m_state.leads() && !m_state.hidesResults() ? stopTime() : std::nullopt);
}

/// The clock fits a bullet, and the block that it has hit may take a thousand times as long to swing.
void LessonClock::keepPace()
{
    constexpr double longestWait = 4; // s on the screen.
    const Playback& playback = m_experiment.playback();
    Player& player = m_experiment.player();
    const std::optional<double> end =
        m_state.phase() == LessonPhase::Observe && playback.isPlaying() ? m_outcomes.endTime() : std::nullopt;
    if (!end || playback.time() <= *end || playback.time() >= stopTime()) {
        if (const std::optional<double> speed = std::exchange(m_speedBeforeHurry, std::nullopt)) {
            player.setSpeed(*speed);
        }
    } else if (!m_speedBeforeHurry) {
        const double needed = (stopTime().value_or(0) - *end) / playback.scales().timeUnit / longestWait;
        if (needed > std::max(1.0, player.speed())) {
            m_speedBeforeHurry = player.speed();
            player.setSpeed(niceAtLeast(needed));
        }
    }
}

} // namespace carom
