#pragma once

#include "core/text/working/WorkedSolution.h"
#include "core/timeline/MotionPhase.h"

namespace carom {

/// Such as "Descent".
QString nameOf(MotionPhase::Kind kind);

/// Such as "Descent: Cart 1, from 0 s to 0.49 s". `timeUnit` is that of the scene's Scales.
QString titleOf(const Scene& track, const MotionPhase& phase, double timeUnit);

/// What the phase conserves, its equation, the numbers and the result. One whose end is not known has only the law.
WorkedSolution solutionOfPhase(const Scene& scene, const MotionPhase& phase);

/// The phases in turn, each under its title, numbered from `firstNumber`.
WorkedSolution solutionByPhases(const Scene& scene, std::span<const MotionPhase> phases, std::size_t firstNumber = 1);

} // namespace carom
