#pragma once

#include "core/measure/Scatter.h"

namespace carom {

/// A place where a body's velocity changes far more quickly than on either side: a hit, a push or a catch.
struct PathKink {
    FitStretch extent; ///< It lies within.
    std::size_t body = 0;
    double jump = 0; ///< m/s.
};

/// Those of all bodies in the order of time. Where two fall together, the sharper one stands for both.
std::vector<PathKink> kinksOf(const MeasuredMotion& motion, const std::vector<PathScatter>& scatters);

} // namespace carom
