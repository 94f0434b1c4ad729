#include "core/model/LessonRun.h"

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
    return m_outcomes.outcomeOf(keeps ? m_outcomes.scene() : m_lab.document().revision().motion, question(),
                                isActive() && m_lesson->centreOfMassFrame);
}

std::optional<double> LessonRun::endTime() const
{
    const Outcome& known = outcome();
    return !known.isComplete() && (question().seconds || awaitsOutcome()) ? question().seconds : known.time();
}

std::optional<BallIndex> LessonRun::ballWithPredictedArrow() const
{
    const bool wanted =
        question().kind == Question::Kind::Arrow && (m_phase == Phase::Predict || m_phase == Phase::Observe);
    return wanted && question().ball < m_lab.scene().ballCount() ? std::optional(question().ball) : std::nullopt;
}

ScenePointer LessonRun::startingScene() const
{
    const Revision& revision = m_lab.document().revision();
    if (!revision.lesson || m_asked.empty()) {
        return revision.scene;
    }
    auto result = applied(takeBackSetUp(m_asked, *m_original), *revision.scene);
    auto* scene = std::get_if<Scene>(&result);
    return scene ? std::make_shared<const Scene>(std::move(*scene)) : revision.scene;
}

void LessonRun::open()
{
    m_asked.clear();
    start();
}

void LessonRun::start()
{
    m_original = startingScene();
    m_asked.clear();
    m_lesson = m_lab.document().revision().lesson;
    if (m_lesson) {
        restore();
    } else {
        stop();
    }
}

void LessonRun::stop()
{
    m_lesson.reset();
    m_outcomes.forget();
    enter(Phase::Try);
}

void LessonRun::restore()
{
    m_index = 0;
    m_outcomes.forget();
    m_scenesLeft.clear();
    m_asked.clear();
    m_predictions.assign(m_lesson->questions.size() + 1, {});
    m_lab.replaceScene(*m_original);
    m_lab.takeViewOf(*m_lesson);
    if (m_lesson->questions.empty()) {
        enter(Phase::Try);
    } else {
        ask(0);
    }
}

void LessonRun::ask(std::size_t index)
{
    m_index = index;
    m_outcomes.forget();
    m_asked.push_back(question());
    // If students' edits stand in the way of its set-up, the question starts from the lesson's own scene.
    for (const Scene& base : {m_lab.scene(), *m_original}) {
        const auto result = applied(setUpFor(question()), base);
        if (const auto* scene = std::get_if<Scene>(&result)) {
            m_lab.replaceScene(*scene);
            break;
        }
    }
    enter(Phase::Predict);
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
        m_scenesLeft.push_back(m_lab.document().revision().scene);
        ask(m_index + 1);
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
        --m_index;
        m_outcomes.forget();
        m_lab.replaceScene(*m_scenesLeft.back());
        m_scenesLeft.pop_back();
        m_asked.pop_back();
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
        playback.setScene(m_lab.document().revision().scene, 0); // Also forgets how far the charts were drawn.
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
