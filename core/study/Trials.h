#pragma once

#include "core/study/NamedValues.h"
#include "core/timeline/Moment.h"

#include <QStringList>

namespace carom {

inline constexpr std::size_t mostTrials = 1000;
/// Each trial holds its whole scene, in the file too.
inline constexpr std::size_t mostBallsInTrial = 100;

/// A run that was looked at and then changed.
struct Trial {
    int number = 1;
    ScenePointer scene;

    friend bool operator==(const Trial&, const Trial&) = default;
};

struct Trials {
    std::vector<Trial> rows;    ///< By ascending number.
    Moment end{};               ///< The moment at which they are compared.
    QStringList addedColumns{}; ///< Names of values, beside the usual ones.
    QStringList plot{};         ///< Names of an outcome and of the start value that it is plotted against, if chosen.
    std::optional<std::pair<double, double>> curve{}; ///< The range over which that value was varied.

    int nextNumber() const { return rows.empty() ? 1 : rows.back().number + 1; }
    /// The trial whose balls move as this scene's do; null if there is none.
    const Trial* find(const Scene& scene) const;
    /// These trials with the scene as the last row, unless it is there already or too large.
    Trials with(const ScenePointer& scene) const;
    friend bool operator==(const Trials&, const Trials&) = default;
};

/// In the order of Method.
QStringList methodNames();

/// The stored values that are not the same in all these scenes.
std::vector<ValueName> differingValues(const std::vector<ScenePointer>& scenes);
/// For each scene, what else sets it apart, in words. Empty if nothing does.
QStringList differingRules(const std::vector<ScenePointer>& scenes);
bool differOnlyIn(const ValueName& name, Scene a, Scene b);
/// The outcomes that a table of these scenes shows unasked.
std::vector<ValueName> usualOutcomes(const std::vector<ScenePointer>& scenes);

} // namespace carom
