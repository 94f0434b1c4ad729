#pragma once

#include "core/lesson/versions/WorksheetVariants.h"
#include "core/text/HiddenValues.h"
#include "core/text/working/WorkedSolution.h"
#include "ui/print/Paper.h"

namespace carom {

/// The pixels between the left margin and what belongs to a question.
inline constexpr int questionIndent = 20;

/// A picture of the start, without the `hidden` values and without anything that tells what will happen.
Block startPicture(const Scene& scene, bool centreOfMassFrame, const HiddenValues& hidden, bool isSmall = false);
/// A strip of squared paper.
Block roomToCalculate();
Block linesToWriteOn(int count);
/// The axes that the question asks for; on an answer sheet with the run's curves.
Block sketchAxes(const Exercise& exercise, bool centreOfMassFrame, bool withCurves);
/// A worked solution, with one block for each step.
Blocks solutionBlocks(const WorkedSolution& solution);

} // namespace carom
