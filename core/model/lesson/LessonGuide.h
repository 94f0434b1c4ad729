#pragma once

#include "core/model/lesson/AnswerRecorder.h"
#include "core/model/lesson/LessonClock.h"

namespace carom {

/// Leads through the open lesson: moves its state, and has the scene, the clock and the answers follow.
class LessonGuide : public QObject {
    Q_OBJECT

public:
    /// Only the guide changes the experiment's `state` and `setUp`.
    LessonGuide(Experiment& experiment, LessonState& state, QuestionSetUp& setUp, LessonOutcomes& outcomes,
                AnswerRecorder& answers);

    /// Starts the document's lesson, if it has one, where its answers leave off.
    void start();
    /// The document as it was at start(), whatever has been saved since.
    const Revision& opened() const { return m_opened; }
    /// The lesson stays in the document, but no longer hides or locks anything.
    void stop();
    /// Back to the first question, with the scene as it was when the lesson was last opened, saved or written.
    /// Only answers with a name outlast it.
    void restore();
    void next();
    void previous();
    /// To the invitation that follows the last question.
    void skipQuestions();

    /// Whether the question's wording is true of the scene.
    bool fitsScene() const;
    /// Makes the wording true in one undo step, and asks the question anew. False if no way is known.
    bool restoreQuestion();

    const LessonClock& clock() const { return m_clock; }

signals:
    /// A phase has begun or the lesson has ended.
    void phaseChanged();
    /// The phase, an answer, the outcome or the scene has changed, or the run has been watched to its end.
    void changed();

private:
    void begin();
    void goTo(LessonState::Place place);
    void ask(LessonState::Place place);
    void enter(LessonPhase phase);
    void offerSolution(bool wanted);
    void takeEdit();

    Experiment& m_experiment;
    Document& m_document;
    LessonState& m_state;
    QuestionSetUp& m_setUp;
    LessonOutcomes& m_outcomes;
    AnswerRecorder& m_answers;
    LessonClock m_clock;
    Revision m_original; ///< What restore() goes back to.
    Revision m_opened;
    ScenePointer m_settled; ///< The start that the clock and the answers have last followed.
};

} // namespace carom
