#pragma once

// LessonState is the place in a lesson, and says what is hidden there. The LessonGuide moves it, and has the other
// parts follow: QuestionSetUp lays the questions' values over the scene, LessonOutcomes works out how the run ends,
// the LessonClock lets the class watch up to there, and the AnswerRecorder writes into the document's AnswerSheet.
// QuestionFit tells whether an edit has made a question's wording untrue.

#include "core/lesson/Lesson.h"

namespace carom {

enum class LessonPhase : std::uint8_t { Predict, Observe, Explain, Try };

/// For each question a prediction, the run and an explanation, and at the end an invitation to try something. It keeps
/// a place and no texts, so a switch of language changes nothing in it.
class LessonState {
public:
    struct Place {
        std::size_t question = 0;
        LessonPhase phase = LessonPhase::Try;

        friend bool operator==(const Place&, const Place&) = default;
    };

    bool isActive() const { return m_lesson != nullptr; }
    /// Whether it is at a question, and so in charge of the clock.
    bool leads() const { return isActive() && phase() != LessonPhase::Try; }
    /// Only while it is active.
    const Lesson& lesson() const { return *m_lesson; }
    bool isOf(const LessonPointer& lesson) const { return isActive() && m_lesson == lesson; }
    LessonPhase phase() const { return m_place.phase; }
    std::size_t questionIndex() const { return m_place.question; }
    /// In the last phase, the last question; an empty one if there is none.
    const Question& question() const;

    bool hidesResults() const { return isActive() && phase() == LessonPhase::Predict; }
    /// Whether the question keeps start values to itself for now.
    bool hidesValues() const { return leads() && phase() != LessonPhase::Explain && !question().hidden.isEmpty(); }
    /// Whether a choice is observed without velocities, because the next question has them calculated.
    bool hidesNumbers() const;
    /// Charts, tables and totals would give away whatever is hidden.
    bool hidesCharts() const { return hidesResults() || hidesValues() || hidesNumbers(); }
    /// A hidden value may also be worked out from the run.
    bool takesAnswer() const { return hidesResults() || hidesValues(); }
    /// Whether the class is to edit the scene until it meets a goal.
    bool posesChallenge() const;
    /// Whether the question's run has been watched to its end.
    bool hasArrived() const { return leads() && m_arrived; }
    bool allowsResult() const { return hasArrived() && !hidesValues(); }
    /// The ball whose predicted arrow belongs in the arena now.
    std::optional<BallIndex> ballWithPredictedArrow(const Scene& scene) const;

    /// The place after this one, and the place before it. Each is this one at its end of the lesson.
    Place following() const;
    Place preceding() const;
    /// The next question, or the last phase.
    Place afterQuestion() const;

    /// At the first question. Null ends the lesson.
    void start(LessonPointer lesson);
    /// Takes the lesson in place of its own if only edits to the scene set them apart.
    void follow(const LessonPointer& lesson);
    /// A lesson without questions has only its last phase.
    void goTo(Place place);
    void arrive() { m_arrived = true; }

private:
    std::size_t questionCount() const { return isActive() ? m_lesson->questions.size() : 0; }

    LessonPointer m_lesson;
    Place m_place;
    bool m_arrived = false;
};

} // namespace carom
