#pragma once

#include "core/measure/Analysis.h"

namespace carom {

/// Leaves each body with finite points at strictly rising times, and puts rounded times back on their even grid.
std::vector<Correction> repairSampling(MeasuredMotion& motion);

} // namespace carom
