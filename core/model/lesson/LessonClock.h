#pragma once

#include "core/model/lesson/LessonOutcomes.h"

namespace carom {

/// Drives the clock for a question: locks it for the prediction, lets the class watch the run to its end, and stands at
/// that end for the explanation.
class LessonClock : public QObject {
    Q_OBJECT

public:
    LessonClock(Experiment& experiment, const LessonOutcomes& outcomes);

    /// Whether the clock is now where the question's run ends.
    bool isAtEndOfRun() const;
    /// Whether the clock has been sent to the end, and is not there yet.
    bool isOnItsWay() const { return m_awaitsEnd || m_experiment.playback().isSeeking(); }

    /// Puts the clock where the present phase begins.
    void enterPhase();
    void watch();
    /// If the end is not known yet, the clock goes there once it is.
    void goToEnd();
    /// The run is another, and so is its end.
    void takeNewRun();

signals:
    /// The class has watched the run to its end.
    void arrived();

private:
    /// s; nothing while the search for the last collision goes on.
    std::optional<double> stopTime() const;
    void limit();
    void keepPace();

    Experiment& m_experiment;
    const LessonState& m_state;
    const LessonOutcomes& m_outcomes;
    std::optional<double> m_speedBeforeHurry;
    bool m_awaitsEnd = false;
};

} // namespace carom
