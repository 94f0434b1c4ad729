#pragma once

#include "core/text/working/WorkedSolution.h"
#include "core/timeline/MotionPhase.h"

#include <span>

namespace carom {

/// "Descent".
QString nameOf(MotionPhase::Kind kind);

/// "Descent: Cart 1, from 0 s to 0.49 s". `timeUnit` is the scene's.
QString titleOf(const Scene& track, const MotionPhase& phase, double timeUnit);

/// What is conserved in it, its equation, the numbers and the result. A phase whose end is not known has only the law.
WorkedSolution solutionOfPhase(const Scene& scene, const MotionPhase& phase);

/// Those in turn, each under its title, numbered from `firstNumber`.
WorkedSolution solutionByPhases(const Scene& scene, std::span<const MotionPhase> phases, std::size_t firstNumber = 1);

} // namespace carom
