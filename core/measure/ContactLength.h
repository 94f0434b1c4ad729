#pragma once

#include "core/measure/PathFit.h"

namespace carom {

/// s for which the bodies push each other, with the faint ends of a magnet's force. It is read from how far the points
/// between the stretches cut the corner of the flights, and is 0 if they do not clearly do so.
double contactLengthOf(const MeasuredCollision& collision, const MeasuredMotion& motion,
                       const std::vector<PathScatter>& scatters);

} // namespace carom
