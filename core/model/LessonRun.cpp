#include "core/model/LessonRun.h"

#include "core/lesson/SetUp.h"
#include "core/model/Lab.h"

namespace carom {

LessonRun::LessonRun(Lab& lab) : m_lab(lab)
{
    connect(&lab.playback(), &Playback::stateChanged, this, [this] {
        const double time = m_lab.playback().time();
        if (isActive() && m_phase == Phase::Observe && !m_arrived && time > 0 && endTime() &&
            time >= startOfMoment(endTime().value_or(0))) {
            m_arrived = true;
            emit changed();
        }
    });
    connect(&lab, &Lab::settled, this, [this] {
        if (isActive() && m_lesson != m_lab.document().revision().lesson) {
            start();
        } else if (isActive()) {
            m_awaitsEnd = false;
            limitClock();
            emit changed();
        }
    });
    connect(&lab.document(), &Document::saved, this, [this] { m_original = m_lab.document().revision(); });
    connect(&m_outcomes, &OutcomeSource::finished, this, [this] {
        limitClock();
        if (m_awaitsEnd ||
            (m_lab.playback().isPlaying() && leads() && !m_arrived && m_lab.playback().time() > endTime())) {
            goToEnd();
        }
        emit changed();
    });
}

const Question& LessonRun::question() const
{
    static const Question none;
    return isActive() && m_index < m_lesson->questions.size() ? m_lesson->questions[m_index] : none;
}

const Outcome& LessonRun::outcome() const
{
    // A drag shows too many scenes to work out each.
    const bool keeps = m_lab.isInGesture() && m_outcomes.scene();
    return m_outcomes.outcomeOf(keeps ? m_outcomes.scene() : m_lab.runningScene(), question().end,
                                isActive() && m_lesson->centreOfMassFrame);
}

std::optional<double> LessonRun::endTime() const
{
    const Outcome& known = outcome();
    return !known.isComplete() && (question().end.time() || awaitsOutcome()) ? question().end.time() : known.time();
}

std::optional<BallIndex> LessonRun::ballWithPredictedArrow() const
{
    const bool wanted =
        question().kind == Question::Kind::Arrow && (m_phase == Phase::Predict || m_phase == Phase::Observe);
    return wanted && question().ball < m_lab.scene().ballCount() ? std::optional(question().ball) : std::nullopt;
}

ScenePointer LessonRun::follow(const Revision& revision)
{
    if (isActive() && revision.lesson && revision.lesson != m_lesson &&
        isSameApartFromEdits(*revision.lesson, *m_lesson)) {
        m_lesson = revision.lesson;
    }
    m_setUpProblem.reset();
    if (!isActive() || m_lesson != revision.lesson) {
        return revision.scene;
    }
    const auto asked = std::span(m_lesson->questions).first(questionsInForce());
    if (!setsValues(asked)) {
        return revision.scene;
    }
    auto result = applied(setUpFor(asked), *revision.scene);
    if (auto* problem = std::get_if<Problem>(&result)) {
        m_setUpProblem = std::move(*problem);
        return revision.scene;
    }
    return std::make_shared<const Scene>(std::get<Scene>(std::move(result)));
}

std::size_t LessonRun::questionsInForce() const
{
    return isActive() && !m_setUpProblem ? std::min(m_index + 1, m_lesson->questions.size()) : 0;
}

void LessonRun::start()
{
    m_original = m_lab.document().revision();
    m_lesson = m_original.lesson;
    if (m_lesson) {
        restore();
    } else {
        stop();
    }
}

void LessonRun::stop()
{
    m_lesson.reset();
    ask(0, Phase::Try);
}

void LessonRun::restore()
{
    m_index = 0;
    m_predictions.assign(m_lesson->questions.size() + 1, {});
    m_lab.revertTo(LIVE_TR("Restart the lesson"), m_original);
    m_lab.takeViewOf(*m_lesson);
    ask(0, m_lesson->questions.empty() ? Phase::Try : Phase::Predict);
}

void LessonRun::ask(std::size_t index, Phase phase)
{
    m_lab.cancelGesture();
    m_index = index;
    m_phase = Phase::Try; // Until the scene is the question's, no outcome is worth working out.
    m_outcomes.forget();
    m_lab.updateStart();
    enter(phase);
}

void LessonRun::next()
{
    if (!leads()) {
        return;
    }
    if (m_phase == Phase::Predict) {
        enter(Phase::Observe);
        endTime() == 0 ? goToEnd() : m_lab.playback().play();
    } else if (m_phase == Phase::Observe) {
        // On the way to a far end, another press must not leave the class waiting.
        m_arrived || m_awaitsEnd || m_lab.playback().isSeeking() ? enter(Phase::Explain) : goToEnd();
    } else {
        leaveQuestion();
    }
}

void LessonRun::skipQuestions()
{
    while (leads()) {
        leaveQuestion();
    }
}

void LessonRun::leaveQuestion()
{
    if (m_index + 1 < m_lesson->questions.size()) {
        ask(m_index + 1, Phase::Predict);
    } else {
        enter(Phase::Try);
    }
}

void LessonRun::previous()
{
    if (!isActive() || m_lesson->questions.empty() || (m_phase == Phase::Predict && m_index == 0)) {
        return;
    }
    if (m_phase == Phase::Predict) {
        ask(m_index - 1, Phase::Explain);
        return;
    }
    const Phase earlier =
        m_phase == Phase::Observe ? Phase::Predict : (m_phase == Phase::Explain ? Phase::Observe : Phase::Explain);
    enter(earlier);
    if (earlier == Phase::Observe) {
        goToEnd();
    }
}

void LessonRun::enter(Phase phase)
{
    Playback& playback = m_lab.playback();
    m_lab.cancelGesture();
    m_phase = phase;
    m_arrived = phase == Phase::Explain;
    playback.setLocked(false);
    m_awaitsEnd = false;
    limitClock();
    if (phase == Phase::Explain) {
        goToEnd();
    } else if (isActive() && phase != Phase::Observe) {
        m_lab.rewind();
    }
    playback.setLocked(phase == Phase::Predict);
    emit phaseChanged();
    emit changed();
}

void LessonRun::limitClock()
{
    m_lab.playback().stopAt(m_phase == Phase::Observe || m_phase == Phase::Explain ? endTime() : std::nullopt);
}

void LessonRun::goToEnd()
{
    const std::optional<double> end = endTime();
    m_awaitsEnd = !end;
    if (end) {
        m_lab.playback().goToCollision(*end);
    }
}

void LessonRun::predict(const Prediction& prediction)
{
    m_predictions.at(m_index) = prediction;
    emit changed();
}

} // namespace carom
