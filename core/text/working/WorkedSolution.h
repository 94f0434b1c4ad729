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
    bool isHeading = false; ///< Of the steps that follow.
};
using WorkedSolution = std::vector<SolutionStep>;

/// As on a board: the law, the second condition, the numbers put in, the result, and a check. For one contact the
/// velocities are worked out by the textbook formula, not copied from the simulation. A track needs no components.
WorkedSolution solutionByComponents(const Scene& scene, const Impact& impact);
WorkedSolution solutionByVectors(const Scene& scene, const Impact& impact);

} // namespace carom
