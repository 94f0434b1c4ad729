#pragma once

#include "core/task/solving/Fit.h"
#include "core/task/solving/Polynomial.h"

#include <functional>
#include <vector>

namespace carom {

/// Explains a cell that a Fit has found to be determined, with a step for each of its values. None if there is no
/// such cell.
std::vector<Step> jointSteps(const Deduction& deduction, const Fit& fit);

/// A formula along the chain of a step, as a polynomial in its unknown. Nothing if it is none, or above the second
/// degree.
std::optional<Polynomial> polynomialAlong(const Deduction& deduction, const Step& step, const Expression& formula);

/// The values along the chain of a Pivot or a Cancelling, if its unknown had this value. The deduction has the cells
/// that the step needs, and both must outlive the result.
Variables alongChain(const Deduction& deduction, const Step& step, double unknown);

} // namespace carom
