#pragma once

#include "core/physics/Orbit.h"
#include "core/physics/Path.h"

namespace carom {

// Each adds the points of one flight between two times to a path.

/// A straight flight that may cross the edges of a wrap-around arena.
void appendStraightFlight(Path& path, const Arena& arena, const PathPoint& start, double from, double until);
void appendOrbit(Path& path, const Orbit& orbit, BallIndex ball, double from, double until);

} // namespace carom
