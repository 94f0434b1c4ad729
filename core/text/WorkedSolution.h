#pragma once

#include "core/physics/Impact.h"

#include <QStringList>

namespace carom {

/// Expressions that are all equal: the unknown, its formula, the formula with numbers, the result.
/// Markup: `_{sub}`, `^{sup}`, `\frac{a}{b}`, `\sqrt{a}`, `\vec{v}`, `\col{x}{y}`, and `\text{upright}`.
using Equation = QStringList;

struct SolutionStep {
    QString remark; ///< Plain text.
    std::vector<Equation> equations;
};
using WorkedSolution = std::vector<SolutionStep>;

/// How the velocities after an impact follow from those before. For one contact they are worked out by the textbook
/// formula, not copied from the engine; for several, from the engine's impulses.
WorkedSolution solutionByComponents(const Scene& scene, const Impact& impact);
WorkedSolution solutionByVectors(const Scene& scene, const Impact& impact);

} // namespace carom
