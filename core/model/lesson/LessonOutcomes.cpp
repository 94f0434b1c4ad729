#include "core/model/lesson/LessonOutcomes.h"

#include "core/lesson/Watching.h"

namespace carom {

LessonOutcomes::LessonOutcomes(const Experiment& experiment) : m_experiment(experiment)
{
    connect(&m_source, &OutcomeSource::finished, this, &LessonOutcomes::finished);
}

const Outcome& LessonOutcomes::outcome() const
{
    const LessonState& state = m_experiment.lesson();
    const ScenePointer& running = m_experiment.runningScene();
    const ScenePointer scene = m_experiment.isInGesture() && m_source.scene() ? m_source.scene() : running;
    Outcome& outcome =
        m_source.outcomeOf(scene, state.question().end, state.isActive() && state.lesson().centreOfMassFrame);
    if (scene == running) {
        outcome.relabel(m_experiment.startScene());
    }
    return outcome;
}

std::optional<double> LessonOutcomes::endTime() const
{
    const Outcome& known = outcome();
    const std::optional<double> given = m_experiment.lesson().question().end.time();
    return !known.isComplete() && (given || isPending()) ? given : known.time();
}

std::optional<double> LessonOutcomes::endOfWatching() const
{
    if (const std::optional<RecordedClock>& clock = m_experiment.playback().recordedClock()) {
        return clock->duration;
    }
    if (!outcome().isComplete()) {
        return endTime();
    }
    if (std::exchange(m_watchedScene, m_source.scene()) != m_source.scene()) {
        m_endOfWatching = carom::endOfWatching(m_watchedScene, m_experiment.lesson().question().end, outcome());
    }
    return m_endOfWatching;
}

void LessonOutcomes::forget()
{
    m_source.forget();
    m_watchedScene.reset();
}

} // namespace carom
