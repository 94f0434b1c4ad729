#include "core/model/lesson/LessonState.h"

#include "core/lesson/Answers.h"
#include "core/lesson/Watching.h"

namespace carom {

const Question& LessonState::question() const
{
    static const Question none;
    return questionIndex() < questionCount() ? m_lesson->questions[questionIndex()] : none;
}

bool LessonState::hidesNumbers() const
{
    return leads() && !hidesResults() && question().kind == Question::Kind::Choice &&
           questionIndex() + 1 < questionCount() && givesAway(question(), m_lesson->questions[questionIndex() + 1]);
}

bool LessonState::posesChallenge() const
{
    return leads() && phase() != LessonPhase::Explain && question().kind == Question::Kind::Challenge;
}

std::optional<BallIndex> LessonState::ballWithPredictedArrow(const Scene& scene) const
{
    const bool wanted = question().kind == Question::Kind::Arrow && leads() && phase() != LessonPhase::Explain;
    return wanted && question().ball < scene.ballCount() ? std::optional(question().ball) : std::nullopt;
}

LessonState::Place LessonState::following() const
{
    return phase() < LessonPhase::Explain
               ? Place{questionIndex(), phase() == LessonPhase::Predict ? LessonPhase::Observe : LessonPhase::Explain}
               : afterQuestion();
}

LessonState::Place LessonState::afterQuestion() const
{
    return questionIndex() + 1 < questionCount() ? Place{questionIndex() + 1, LessonPhase::Predict}
                                                 : Place{questionIndex(), LessonPhase::Try};
}

LessonState::Place LessonState::preceding() const
{
    if (phase() == LessonPhase::Predict) {
        return questionIndex() > 0 ? Place{questionIndex() - 1, LessonPhase::Explain} : m_place;
    }
    return questionCount() > 0 ? Place{questionIndex(), static_cast<LessonPhase>(static_cast<int>(phase()) - 1)}
                               : m_place;
}

void LessonState::start(LessonPointer lesson)
{
    m_lesson = std::move(lesson);
    goTo({0, LessonPhase::Predict});
}

void LessonState::follow(const LessonPointer& lesson)
{
    if (isActive() && lesson && lesson != m_lesson && isSameApartFromEdits(*lesson, *m_lesson)) {
        m_lesson = lesson;
    }
}

void LessonState::goTo(Place place)
{
    m_place = questionCount() > 0 ? place : Place();
    m_arrived = phase() == LessonPhase::Explain;
}

} // namespace carom
