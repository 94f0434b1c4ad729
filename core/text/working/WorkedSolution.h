#pragma once

// This folder writes out how a result follows from the laws. A Working collects the steps, and makes each equation
// true as printed. WorkedSolution does it for a collision with one contact, with the symbols of each Mover; ImpulseSum
// for several contacts at once, ContactText for the forces of a soft contact, and PhaseSolution for the motion between.

#include "core/physics/Impact.h"

#include <QStringList>

#include <span>

namespace carom {

/// Sides that are all equal, in the markup of Typesetting.h: the unknown, its formula, the formula with numbers, the
/// result, and the result in another unit.
using Equation = QStringList;

struct SolutionStep {
    enum class Kind : std::uint8_t {
        Plain,
        Heading,    ///< It names the steps that follow.
        Conversion, ///< It turns the givens into SI units.
    };

    QString remark; ///< Plain text.
    std::vector<Equation> equations;
    Kind kind = Kind::Plain;

    friend bool operator==(const SolutionStep&, const SolutionStep&) = default;
};
using WorkedSolution = std::vector<SolutionStep>;

/// As on a board: the law, the second condition, the numbers put in, the result, and a check. For one contact the
/// velocities are worked out by the textbook formula, not copied from the simulation. A track needs no components.
WorkedSolution solutionByComponents(const Scene& scene, const Impact& impact);
WorkedSolution solutionByVectors(const Scene& scene, const Impact& impact);
using SolutionForm = decltype(&solutionByComponents);

/// The impacts in turn. If there are several, each follows the names of its bodies.
WorkedSolution solutionOfImpacts(const Scene& scene, std::span<const Impact> impacts, SolutionForm form);

/// Continues a solution with its next stage, which does not convert again what already stands there in both units.
void appendStage(WorkedSolution& solution, WorkedSolution stage);

} // namespace carom
