#pragma once

#include "core/model/lesson/LessonOutcomes.h"

namespace carom {

/// Takes a student's or a class's answer to the present question, and writes it into the document.
class AnswerRecorder : public QObject {
    Q_OBJECT

public:
    AnswerRecorder(Experiment& experiment, const LessonOutcomes& outcomes);

    const Prediction& prediction() const { return m_predictions.at(m_state.questionIndex()); }
    /// It is ignored unless the lesson takes an answer now.
    void predict(const Prediction& prediction);
    /// Whether an answer now would come after the first prediction.
    bool hasObserved() const;

    /// While it is on, each question with choices has a show of hands in place of one prediction.
    bool countsHands() const { return m_countsHands; }
    void setCountsHands(bool counts);
    const ShowOfHands& hands() const { return m_document.answers().handsAt(m_state.questionIndex()); }
    void setHands(const ShowOfHands& hands);
    void revealHands(bool revealed);
    /// Whether the next step is to show the count, and not yet the run.
    bool awaitsCount() const;
    /// Whether the step back is to go on counting.
    bool showsCount() const { return m_state.hidesResults() && m_countsHands && hands().isRevealed(); }

    /// Begins a lesson without any prediction.
    void clear();
    /// Takes the predictions from the document's work, and gives the first question that is still to be seen.
    std::size_t resume();
    void beginQuestion() { m_challengeWasMet = false; }
    /// Once the run is shown, the first answer stays as it is.
    void noteObserved();
    /// The answer to a challenge is the scene, as soon as it has been changed.
    void recordChallenge();

signals:
    void changed();

private:
    void changeResponse(const std::function<void(Response&)>& change);
    void record(const Prediction& prediction);

    const Experiment& m_experiment;
    const LessonState& m_state;
    const LessonOutcomes& m_outcomes;
    Document& m_document;
    std::vector<Prediction> m_predictions;
    bool m_countsHands = false;
    bool m_challengeWasMet = false;
};

} // namespace carom
