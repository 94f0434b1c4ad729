#pragma once

#include "core/lesson/versions/WorksheetVariants.h"
#include "core/text/working/WorkedSolution.h"

namespace carom {

/// Works out each collision and phase that leads to the exercise's outcome. Empty if they are too many to be
/// worked by hand.
WorkedSolution solutionOf(const Exercise& exercise, bool centreOfMassFrame);

} // namespace carom
