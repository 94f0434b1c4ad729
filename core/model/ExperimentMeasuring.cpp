#include "core/model/Experiment.h"

namespace carom {

/// A lesson shows the measurement after its last question, and before that only where a question asks for it.
ScenePointer Experiment::followMeasurement()
{
    const EvaluationPointer& evaluation = m_document.revision().measurement;
    const bool isAsked = !m_lesson.leads() ||
                         (!m_lesson.hidesResults() && pagesByName().value(m_lesson.question().page) == Page::Measured);
    m_measured.follow(evaluation && !evaluation->measurement()->isSetAside && isAsked ? evaluation : nullptr);
    m_playback.setRecordedClock(m_measured.clock());
    return m_measured.scene();
}

void Experiment::announceMeasurement()
{
    m_options.setHiddenOfMeasurement(m_measured.hidden());
    if (std::exchange(m_showedMeasurement, m_measured.isShown()) || m_measured.isShown()) {
        m_options.set(Option::PlaceBalls, false);
        m_options.set(Option::DrawWalls, false);
        emit measuredChanged();
    }
}

void Experiment::setMeasurement(Text label, EvaluationPointer measurement, const ScenePointer& scene)
{
    if (m_document.isChanging()) {
        return;
    }
    cancelGesture();
    m_player.pause();
    const Revision before = presentRevision();
    Revision after = scene ? Revision{scene, before.lesson, Moment::atTime(0)} : before;
    after.measurement = std::move(measurement);
    m_trials.forgetEarlier();
    m_document.commit(std::move(label), before, std::move(after));
    m_player.forgetPace();
    emit settled();
}

void Experiment::showMeasured(MeasuredPlace place)
{
    m_player.pause();
    m_measured.choose(place);
    updateStart();
}

} // namespace carom
