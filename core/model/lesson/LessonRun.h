#pragma once

#include "core/model/Document.h"
#include "core/model/lesson/OutcomeSource.h"

#include <QObject>

namespace carom {

class Lab;

/// Leads through the open lesson: for each question a prediction, the run and an explanation, and at the end an
/// invitation to try something. It keeps a place and no texts, so a switch of language changes nothing in it.
/// What it does with answers is in LessonRunAnswers.cpp, and with a scene that has been edited in LessonRunRepair.cpp.
class LessonRun : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Predict, Observe, Explain, Try };

    explicit LessonRun(Lab& lab);

    bool isActive() const { return m_lesson != nullptr; }
    /// Whether it is at a question, and so in charge of the clock.
    bool leads() const { return isActive() && m_phase != Phase::Try; }
    /// Only while it is active.
    const Lesson& lesson() const { return *m_lesson; }
    /// Starts the document's lesson, if it has one, where its answers leave off.
    void start();
    /// The document as it was then.
    const Revision& opened() const { return m_opened; }
    /// Takes note of the document's revision, and returns its scene with the values of the questions so far.
    ScenePointer follow(const Revision& revision);
    /// That scene, without the solution of a challenge.
    ScenePointer setUpOf(const Revision& revision) const;
    /// How many questions have set their values in that scene.
    std::size_t questionsInForce() const;
    /// Why the questions' values do not fit the document's scene, if so. None of them is set then.
    const std::optional<Problem>& setUpProblem() const { return m_setUpProblem; }
    /// The lesson stays in the document, but no longer hides or locks anything.
    void stop();
    /// Back to the first question, with the scene as it was when the lesson was last opened, saved or written.
    /// Only answers with a name outlast it.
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
    /// Whether the question keeps start values to itself for now.
    bool hidesValues() const { return leads() && m_phase != Phase::Explain && !question().hidden.isEmpty(); }
    /// Whether a choice is observed without velocities, because the next question has them calculated.
    bool hidesNumbers() const;
    /// Charts, tables and totals would give any of these away.
    bool hidesCharts() const { return hidesResults() || hidesValues() || hidesNumbers(); }
    /// Whether the question's run has been watched to its end.
    bool hasArrived() const { return leads() && m_arrived; }
    /// Whether the clock is there now.
    bool isAtEndOfRun() const;
    /// Whether the run has reached its end, so that the result may be told.
    bool showsResult() const { return leads() && m_arrived && !m_setUpProblem && !hidesValues(); }
    /// The ball whose predicted arrow belongs in the arena now.
    std::optional<BallIndex> ballWithPredictedArrow() const;

    const Prediction& prediction() const { return m_predictions.at(m_index); }
    /// A hidden value may also be worked out from the run.
    bool takesAnswer() const { return hidesResults() || hidesValues(); }
    /// It also goes into the document's work.
    void predict(const Prediction& prediction);
    /// Whether an answer now would come after the first prediction.
    bool hasObserved() const;

    /// Whether the class is to edit the scene until it meets a goal.
    bool posesChallenge() const;
    /// Whether the scene is the lesson's own solution, because the class has found none.
    bool showsSolution() const;
    bool showsSolutionOver(const Revision& revision) const { return revision.scene == m_solvedScene; }

    /// Whether the question's wording is true of the scene.
    bool fitsScene() const;
    /// Makes it so in one undo step, and asks the question anew. False if no way is known.
    bool restoreQuestion();

    /// While it is on, each question with choices has a show of hands in place of one prediction.
    bool countsHands() const { return m_countsHands; }
    void setCountsHands(bool counts);
    const ShowOfHands& hands() const;
    void setHands(const ShowOfHands& hands);
    /// Whether the next step is to show the count, and not yet the run.
    bool awaitsCount() const;
    /// Whether the step back is to go on counting.
    bool showsCount() const { return hidesResults() && m_countsHands && hands().isRevealed(); }

signals:
    /// A phase has begun or the lesson has ended.
    void phaseChanged();
    /// That, or anything else.
    void changed();

private:
    void begin(const Revision& revision);
    void ask(std::size_t index, Phase phase);
    /// Like ask(), but first takes back what was changed for a challenge.
    void turnTo(std::size_t index, Phase phase);
    /// To the next question, or beyond the last.
    void leaveQuestion();
    void enter(Phase phase);

    /// s; nothing while the search for the last collision goes on.
    std::optional<double> endTime() const;
    /// Likewise, but the class observes beyond the collision.
    std::optional<double> stopTime() const;
    void limitClock();
    void goToEnd();
    void keepPace();
    void takeEdit();
    void offerSolution(bool wanted);

    void revealHands(bool revealed);
    void changeResponse(const std::function<void(Response&)>& change);
    void record(const Prediction& prediction);
    void recordChallenge();
    void noteObserved();
    /// Takes the predictions from the document's work, and gives the first question that is still to be seen.
    std::size_t resumeWork();

    bool fitsIn(const Revision& revision) const;
    /// Whether the numbers that are typed into the question are still those of the scene.
    bool keepsTypedValues(const ScenePointer& scene) const;

    Lab& m_lab;
    LessonPointer m_lesson;
    Revision m_original; ///< What restore() goes back to.
    Revision m_opened;   ///< As it was started, whatever has been saved since.
    std::optional<Revision> m_beforeChallenge;
    ScenePointer m_solvedScene; ///< The document's scene, while a solution is shown in its place.
    std::optional<Problem> m_setUpProblem;
    std::vector<Prediction> m_predictions;
    std::size_t m_index = 0;
    Phase m_phase = Phase::Try;
    std::optional<double> m_speedBeforeHurry;
    bool m_arrived = false;
    bool m_countsHands = false;
    bool m_challengeWasMet = false;
    bool m_awaitsEnd = false; ///< goToEnd() was called before the end was known.
    mutable OutcomeSource m_outcomes;
    mutable ScenePointer m_watchedScene; ///< Whose end of watching is known.
    mutable double m_endOfWatching = 0;
};

} // namespace carom
