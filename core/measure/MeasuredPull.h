#pragma once

#include "core/measure/Analysis.h"

namespace carom {

/// What acts on all bodies between collisions, as far as a scene can express it. At most one of the two is not 0.
struct MeasuredPull {
    double slowing = 0; ///< m/s² against the velocity.
    Vec2 fall;          ///< m/s²: along the track, or towards -y in the plane.
};

/// Whether the velocity is 0 within twice its uncertainty.
bool seemsAtRest(const FittedFlight& fitted);
/// All 0 unless the flights' accelerations clearly show friction or gravity.
MeasuredPull pullOn(std::span<const FittedFlight> flights, bool isInPlane);

} // namespace carom
