#pragma once

#include "core/physics/Frame.h"
#include "core/scene/Scales.h"

namespace carom {

/// How many times slower the clock must run for the frame's contacts to be seen: a short one then lasts a time unit.
/// It is 1 in a crowd, which would never get on.
double slowdownFor(const Scene& scene, const Scales& scales, const Frame& frame);

} // namespace carom
