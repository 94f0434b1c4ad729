#pragma once

#include "core/physics/Frame.h"

namespace carom {

// How high the carts of a frame are. One that is coupled to a hanging ball swings with it.

/// The ball whose thread carries this one, which may be itself. Nothing for a cart on the rail.
std::optional<BallIndex> carrierOf(const Scene& scene, const Frame& frame, BallIndex ball);

/// m above the lowest place on the track, or above the rest of its carrier; in the plane, of its rim above y = 0.
double heightIn(const Scene& scene, const Frame& frame, BallIndex ball);

/// J that the carts have by those heights at the start.
double potentialEnergyAtStart(const Scene& scene);

/// Degrees of its carrier's thread, from -180 to 180 and positive towards greater x. Nothing for a cart on the rail.
std::optional<double> swingIn(const Scene& scene, const Frame& frame, BallIndex ball);

} // namespace carom
