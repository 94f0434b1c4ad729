#include "core/model/lesson/AnswerRecorder.h"

#include "core/lesson/Answers.h"

namespace carom {

AnswerRecorder::AnswerRecorder(Experiment& experiment, const LessonOutcomes& outcomes)
    : m_experiment(experiment), m_state(experiment.lesson()), m_outcomes(outcomes), m_document(experiment.document())
{
}

void AnswerRecorder::predict(const Prediction& prediction)
{
    if (m_state.takesAnswer()) {
        m_predictions.at(m_state.questionIndex()) = prediction;
        record(prediction);
        emit changed();
    }
}

void AnswerRecorder::changeResponse(const std::function<void(Response&)>& change)
{
    StudentWork work = m_document.work();
    work.responses.resize(m_state.lesson().questions.size());
    if (m_state.questionIndex() < work.responses.size()) {
        change(work.responses[m_state.questionIndex()]);
        m_document.setWork(work);
    }
}

void AnswerRecorder::record(const Prediction& prediction)
{
    const ScenePointer& scene = m_experiment.runningScene();
    const Attempt attempt{prediction, scene->balls.size() <= mostBallsInAttempt ? scene : nullptr,
                          m_state.question().starOutdated};
    const bool isBlank = prediction == Prediction() && !m_state.posesChallenge();
    changeResponse([&](Response& response) {
        (response.observed ? response.later : response.first) = isBlank ? std::nullopt : std::optional(attempt);
    });
}

void AnswerRecorder::recordChallenge()
{
    const std::optional<Revision>& posed = m_experiment.setUp().beforeChallenge();
    if (!m_state.posesChallenge() || !posed || m_experiment.isInGesture()) {
        return;
    }
    const Revision& present = m_document.revision();
    const bool isTouched = !moveAlike(*posed->scene, *present.scene) || posed->lesson != present.lesson;
    const bool met = isMet(m_state.question(), m_outcomes.outcome());
    // Playing on after a success does not take it away.
    if (isTouched && (met || !m_challengeWasMet)) {
        m_challengeWasMet = met;
        record({});
    }
}

bool AnswerRecorder::hasObserved() const
{
    const StudentWork work = m_document.work();
    return m_state.questionIndex() < work.responses.size() && work.responses[m_state.questionIndex()].observed;
}

void AnswerRecorder::noteObserved()
{
    if (!m_state.leads() || m_state.takesAnswer() || hasObserved()) {
        return;
    }
    if (prediction() != Prediction()) {
        record(prediction()); // It is an answer to the scene that is run, which may have been edited since.
    }
    changeResponse([](Response& response) { response.observed = true; });
}

void AnswerRecorder::clear()
{
    m_predictions.assign(m_state.lesson().questions.size() + 1, {});
}

std::size_t AnswerRecorder::resume()
{
    const std::vector<Response> responses = m_document.work().responses;
    for (std::size_t place = 0; place < responses.size(); ++place) {
        m_predictions.at(place) = responses[place].latest().value_or(Attempt()).value;
    }
    const auto open =
        static_cast<std::size_t>(std::ranges::find(responses, false, &Response::observed) - responses.begin());
    return open < m_state.lesson().questions.size() ? open : 0;
}

void AnswerRecorder::setCountsHands(bool counts)
{
    m_countsHands = counts;
    emit changed();
}

void AnswerRecorder::setHands(const ShowOfHands& hands)
{
    if (m_state.hidesResults()) {
        m_document.setHands(m_state.questionIndex(), hands);
        emit changed();
    }
}

void AnswerRecorder::revealHands(bool revealed)
{
    ShowOfHands counted = hands();
    counted.setRevealed(revealed);
    setHands(counted);
}

bool AnswerRecorder::awaitsCount() const
{
    return m_state.hidesResults() && m_countsHands && hands().total() > 0 && !hands().isRevealed();
}

} // namespace carom
