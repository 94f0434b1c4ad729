#pragma once

#include "core/lesson/versions/WorksheetVariants.h"
#include "core/task/TaskAnswer.h"
#include "core/text/working/WorkedSolution.h"

namespace carom {

/// The exercise as a task from its givens to what it asks for. Nothing if it is of no kind that a task can be.
std::optional<TaskAnswer> taskOf(const Exercise& exercise, bool centreOfMassFrame);

/// For any other: works out each collision and phase that leads to the exercise's outcome. Empty if they are too many
/// to be worked by hand.
WorkedSolution solutionOfRun(const Exercise& exercise, bool centreOfMassFrame);

} // namespace carom
