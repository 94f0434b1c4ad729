#pragma once

#include "core/scene/Vec2.h"

namespace carom {

/// What rounding leaves of numbers that cancel, over their size. It is below 1/limits::maxMassRatio, so that the
/// smallest real effect still shows.
inline constexpr double noiseShare = 3e-13;

/// Zero if `value` is only rounding noise beside `scale`, the size of the numbers that it was computed from.
inline double withoutNoise(double value, double scale)
{
    return std::abs(value) <= noiseShare * std::abs(scale) ? 0 : value;
}

/// Sets each component to zero that is only noise beside the same component of `scale`.
inline Vec2 withoutNoise(Vec2 vector, Vec2 scale)
{
    return {withoutNoise(vector.x, scale.x), withoutNoise(vector.y, scale.y)};
}

/// The smallest of 1, 2 and 5 times a power of ten that is at least `value`, which must be positive.
double niceAtLeast(double value);
/// The largest power of ten that is at most `value`, which must be positive.
double powerOfTenAtMost(double value);

/// Round numbers that are about evenly spread on a logarithmic scale: 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10 and so on.
inline constexpr int stopsPerDecade = 10;
/// Stop 0 is 1.
double numberAtStop(int stop);
/// `value` must be positive.
int nearestStop(double value);

/// The number that one gets by typing `value` to so many significant digits.
double roundedToDigits(double value, int digits);
/// The nearest multiple of `step`, as if typed: three steps of 0.1 give 0.3, not 0.30000000000000004.
double roundedToStep(double value, double step);
Vec2 roundedToStep(Vec2 vector, double step);

} // namespace carom
