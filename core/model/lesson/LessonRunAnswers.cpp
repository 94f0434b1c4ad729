#include "core/lesson/Answers.h"
#include "core/model/Lab.h"

// What LessonRun does with the answers of a student or a class.
namespace carom {

void LessonRun::predict(const Prediction& prediction)
{
    if (!takesAnswer()) {
        return;
    }
    m_predictions.at(m_index) = prediction;
    record(prediction);
    emit changed();
}

void LessonRun::changeResponse(const std::function<void(Response&)>& change)
{
    StudentWork work = m_lab.document().work();
    work.responses.resize(m_lesson->questions.size());
    if (m_index < work.responses.size()) {
        change(work.responses[m_index]);
        m_lab.document().setWork(work);
    }
}

void LessonRun::record(const Prediction& prediction)
{
    const ScenePointer& scene = m_lab.runningScene();
    const Attempt attempt{prediction, scene->balls.size() <= mostBallsInAttempt ? scene : nullptr,
                          question().starOutdated};
    const bool isBlank = prediction == Prediction() && !posesChallenge();
    changeResponse([&](Response& response) {
        (response.observed ? response.later : response.first) = isBlank ? std::nullopt : std::optional(attempt);
    });
}

void LessonRun::recordChallenge()
{
    if (!posesChallenge() || !m_beforeChallenge || m_lab.isInGesture()) {
        return;
    }
    const bool isTouched = m_beforeChallenge->scene != m_lab.document().revision().scene;
    const bool met = isMet(question(), outcome());
    // Playing on after a success does not take it away.
    if (isTouched && (met || !m_challengeWasMet)) {
        m_challengeWasMet = met;
        record({});
    }
}

bool LessonRun::hasObserved() const
{
    const StudentWork work = m_lab.document().work();
    return m_index < work.responses.size() && work.responses[m_index].observed;
}

void LessonRun::noteObserved()
{
    if (!leads() || takesAnswer() || hasObserved()) {
        return;
    }
    if (prediction() != Prediction()) {
        record(prediction()); // For the scene that is run, which may have been edited since.
    }
    changeResponse([](Response& response) { response.observed = true; });
}

std::size_t LessonRun::resumeWork()
{
    const std::vector<Response> responses = m_lab.document().work().responses;
    for (std::size_t place = 0; place < responses.size(); ++place) {
        m_predictions.at(place) = responses[place].latest().value_or(Attempt()).value;
    }
    const auto open =
        static_cast<std::size_t>(std::ranges::find(responses, false, &Response::observed) - responses.begin());
    return open < m_lesson->questions.size() ? open : 0;
}

bool LessonRun::posesChallenge() const
{
    return leads() && m_phase != Phase::Explain && question().kind == Question::Kind::Challenge;
}

bool LessonRun::showsSolution() const
{
    return showsSolutionOver(m_lab.document().revision());
}

void LessonRun::setCountsHands(bool counts)
{
    m_countsHands = counts;
    emit changed();
}

const ShowOfHands& LessonRun::hands() const
{
    return m_lab.document().answers().handsAt(m_index);
}

void LessonRun::revealHands(bool revealed)
{
    ShowOfHands counted = hands();
    counted.setRevealed(revealed);
    setHands(counted);
}

void LessonRun::setHands(const ShowOfHands& hands)
{
    if (!hidesResults()) {
        return;
    }
    m_lab.document().setHands(m_index, hands);
    emit changed();
}

} // namespace carom
