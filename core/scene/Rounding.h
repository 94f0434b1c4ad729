#pragma once

#include "core/scene/Vec2.h"

namespace carom {

/// The smallest of 1, 2 and 5 times a power of ten that is at least `value`, which must be positive.
double niceAtLeast(double value);
/// The largest power of ten that is at most `value`, which must be positive.
double powerOfTenAtMost(double value);

/// The number that one gets by typing `value` to so many significant digits.
double roundedToDigits(double value, int digits);
/// The nearest multiple of `step`, as if typed: three steps of 0.1 give 0.3, not 0.30000000000000004.
double roundedToStep(double value, double step);
Vec2 roundedToStep(Vec2 vector, double step);

} // namespace carom
