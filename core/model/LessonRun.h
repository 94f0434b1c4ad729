#pragma once

#include "core/model/Document.h"
#include "core/model/OutcomeSource.h"

#include <QObject>

#include <variant>

namespace carom {

class Lab;

/// Leads through the open lesson: for each question a prediction, the run and an explanation, and at the end an
/// invitation to try something. It keeps a place and no texts, so a switch of language changes nothing in it.
class LessonRun : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Predict, Observe, Explain, Try };
    /// None yet, the place of a choice, a number, or a velocity.
    using Prediction = std::variant<std::monostate, std::size_t, double, Vec2>;

    explicit LessonRun(Lab& lab);

    bool isActive() const { return m_lesson != nullptr; }
    /// Whether it is at a question, and so in charge of the clock.
    bool leads() const { return isActive() && m_phase != Phase::Try; }
    /// Only while it is active.
    const Lesson& lesson() const { return *m_lesson; }
    /// Starts the document's lesson, if it has one.
    void start();
    /// Takes note of the document's revision, and returns its scene with the values of the questions so far.
    ScenePointer follow(const Revision& revision);
    /// How many questions have set their values in that scene.
    std::size_t questionsInForce() const;
    /// Why the questions' values do not fit the document's scene, if so. None of them is set then.
    const std::optional<Problem>& setUpProblem() const { return m_setUpProblem; }
    /// The lesson stays in the document, but no longer hides or locks anything.
    void stop();
    /// Back to the first question, with the scene as it was when the lesson was last opened, saved or written.
    void restore();
    void next();
    void previous();
    /// To the invitation that follows the last question.
    void skipQuestions();

    Phase phase() const { return m_phase; }
    std::size_t questionIndex() const { return m_index; }
    /// In the last phase, the last question; an empty one if there is none.
    const Question& question() const;
    const Outcome& outcome() const;
    /// Whether a more complete outcome is on its way; changed() will tell.
    bool awaitsOutcome() const { return m_outcomes.isPending(); }
    bool hidesResults() const { return isActive() && m_phase == Phase::Predict; }
    /// Whether the run has reached its end, so that the result may be told.
    bool showsResult() const { return leads() && m_arrived && !m_setUpProblem; }
    /// The ball whose predicted arrow belongs in the arena now.
    std::optional<BallIndex> ballWithPredictedArrow() const;

    const Prediction& prediction() const { return m_predictions.at(m_index); }
    void predict(const Prediction& prediction);

signals:
    /// A phase has begun or the lesson has ended.
    void phaseChanged();
    /// That, or anything else.
    void changed();

private:
    void ask(std::size_t index, Phase phase);
    /// To the next question, or beyond the last.
    void leaveQuestion();
    void enter(Phase phase);
    /// s; nothing while the search for the last collision goes on.
    std::optional<double> endTime() const;
    void limitClock();
    void goToEnd();

    Lab& m_lab;
    LessonPointer m_lesson;
    Revision m_original; ///< What restore() goes back to.
    std::optional<Problem> m_setUpProblem;
    std::vector<Prediction> m_predictions;
    std::size_t m_index = 0;
    Phase m_phase = Phase::Try;
    bool m_arrived = false;
    bool m_awaitsEnd = false; ///< goToEnd() was called before the end was known.
    mutable OutcomeSource m_outcomes;
};

} // namespace carom
