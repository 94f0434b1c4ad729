#pragma once

#include "core/lesson/Lesson.h"
#include "core/physics/Impact.h"
#include "core/study/Formula.h"
#include "core/timeline/Timeline.h"

namespace carom {

/// Steps of the engine: about a minute. No class would watch a longer run to its end.
inline constexpr std::int64_t longestRunForAnswer = 100'000'000;

/// What the engine says happens in a question's run. All answers and all numbers in a lesson's texts come from it.
class Outcome {
public:
    Outcome(const ScenePointer& scene, const Question& question, bool centreOfMassFrame,
            const KeepGoing& keepGoing = withinSteps(1'000'000));

    /// False if `keepGoing` broke the run off; only the values at the start are known then.
    bool isComplete() const { return m_complete; }
    double time() const { return m_after.time; }
    const Frame& after() const { return m_after; }
    /// What happened at time(), if the run ends at a collision.
    const std::vector<Impact>& impacts() const { return m_impacts; }

    /// docs/formats.md lists the names. A prime means the end of the run.
    std::optional<double> evaluate(const QString& formula) const;
    QString fillIn(const Wording& wording) const;
    bool isRight(const Choice& choice) const { return !m_starOutdated && evaluate(choice.when).value_or(0) != 0; }
    /// The right answer, as a text; empty for an open question, or if no choice can be marked.
    QString answerTo(const Question& question) const;
    /// Whether the question speaks of a ball that the scene does not have.
    bool lacksBallFor(const Question& question) const;
    /// Whether the formula is well formed, and each of its names has a value.
    bool knows(const QString& formula) const;

private:
    /// Nothing for an unknown name; NaN for one that has no value in this scene or run.
    std::optional<double> valueOf(const QString& name) const;
    std::optional<double> ofBall(const QString& name, BallIndex ball, const Frame& frame) const;
    std::optional<double> ofAll(const QString& name, const Frame& frame) const;

    ScenePointer m_scene;
    Frame m_before;
    Frame m_after;
    std::vector<Impact> m_impacts;
    double m_momentumScale;
    std::optional<double> m_seconds; ///< The question's own, known even if the run is not.
    bool m_starOutdated;
    bool m_complete = true;
};

/// The formulas for answers that cannot be worked out in this scene, whatever its values.
QStringList faultyFormulas(const Scene& scene, const Lesson& lesson);
/// Names such as Q that the lesson uses without a prime, though they are 0 at the start of every run.
QStringList namesLackingPrime(const Lesson& lesson);

} // namespace carom
