#pragma once

// This folder asks questions of a run. Every value has one row among the NamedValues, which tells how it is called,
// read and changed, and its ValueRange. An Outcome runs a scene to a Moment, and a Formula is worked out on it.
// A ValueSetting gives a start value a number. Trials compare outcomes, a Sweep varies one start value, and the Solver
// searches for the start that gives an outcome. ValueChoices and QuantityChoices offer the values in words.

#include "core/study/NamedValues.h"
#include "core/study/Placeholders.h"
#include "core/timeline/Reaches.h"
#include "core/timeline/Run.h"

#include <QStringList>

namespace carom {

/// Steps of a simulation: about a minute. No class would watch a longer run to its end.
inline constexpr std::int64_t longestRunForAnswer = 100'000'000;

/// A run's start and end, for formulas to be worked out on.
class Outcome {
public:
    Outcome(const ScenePointer& scene, Moment end, bool centreOfMassFrame = false,
            const KeepGoing& keepGoing = withinSteps(1'000'000));

    const Scene& scene() const { return *m_scene; }
    /// Takes a scene that differs only in how it looks.
    void relabel(ScenePointer scene) { m_scene = std::move(scene); }
    /// False if `keepGoing` broke the run off; only the values at the start are known then.
    bool isComplete() const { return m_arrival != Run::Arrival::BrokenOff; }
    /// Whether the moment came: not if the balls miss each other, or the run stops short.
    bool hasHappened() const { return m_arrival == Run::Arrival::Reached; }
    double time() const { return m_after.time; }
    const Frame& after() const { return m_after; }
    /// What happened at time(), if the run ends at a collision.
    const std::vector<Impact>& impacts() const { return m_impacts; }

    /// The steps that values such as hmax' have taken beyond the end.
    int workAhead() const { return m_reaches.work(); }

    /// NaN if it has none in this scene or run.
    double valueOf(const ValueName& name) const;
    /// All named values, for evaluate() and fillIn(). They refer to this outcome.
    Variables variables() const;
    std::optional<double> evaluate(const QString& formula) const { return carom::evaluate(formula, variables()); }

private:
    Estimate estimateOf(const ValueName& name) const;

    ScenePointer m_scene;
    Moment m_end;
    Run::Arrival m_arrival;
    Frame m_before;
    Frame m_after;
    std::vector<Impact> m_impacts;
    Reaches m_reaches;
    double m_momentumScale;
    double m_precision; ///< A value's error over the size of what it was computed from.
};

/// Whether the formula is well formed, and the scene has the balls and parts that it names.
bool isFormulaFor(const Scene& scene, const QString& formula);
std::vector<ValueName> valuesNamedIn(const QStringList& formulas);
/// The names such as Q in a formula that lack their prime, though they are 0 at the start of every run.
QStringList namesLackingPrime(const QString& formula);
QString describeMissingPrime(const QString& name);

} // namespace carom
