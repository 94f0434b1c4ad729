#pragma once

#include "core/lesson/Lesson.h"
#include "core/study/Outcome.h"

namespace carom {

/// All that a question's outcome says apart from its numbers: which conditions hold, which values are zero or negative,
/// who hits whom how often, and in which phases. Versions of a worksheet must agree in it.
using OutcomePattern = std::vector<int>;

/// Whether the least change leads to other paths, so that only the totals can be compared.
bool isChaotic(const Outcome& outcome);

OutcomePattern patternOf(const Question& question, const Outcome& outcome, bool withPaths);
/// The part of the pattern that takes a run of its own: each cart's phases up to the outcome, and on to where it next
/// stops.
OutcomePattern patternOfPhases(const ScenePointer& scene, const Outcome& outcome);

/// The numbers that make up the right answer; none if it is in words.
std::vector<double> numbersOfAnswer(const Question& question, const Outcome& outcome);
/// Whether any two in the same place differ by more than that share.
bool differ(const std::vector<double>& a, const std::vector<double>& b, double share);

} // namespace carom
