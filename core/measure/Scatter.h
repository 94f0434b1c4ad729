#pragma once

#include "core/measure/Motion.h"

namespace carom {

/// How exactly one body's positions were measured, in m. It is all 0 for computed or round numbers.
struct PathScatter {
    Vec2 noise;    ///< The standard deviation of each component, with what rounding adds.
    Vec2 rounding; ///< The step to which they are rounded.
};

/// For each body.
std::vector<PathScatter> scatterOf(const MeasuredMotion& motion);
/// The standard deviation of points about a parabola through their neighbours. A few kinks do not raise it.
Vec2 noiseOf(const MeasuredPath& path, Vec2 least = {});
/// The mean distance of points from such a parabola, in m. Every single jump raises it.
double roughnessOf(const MeasuredPath& path);
/// m below which a difference of positions is the computer's own rounding.
double resolutionOf(const MeasuredPath& path);
/// The median of the s between samples; 0 without any.
double usualStepOf(const MeasuredPath& path);

} // namespace carom
