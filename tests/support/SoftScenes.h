#pragma once

#include "core/physics/Frame.h"

#include <QString>

namespace carom::test {

/// Soft balls with any boundary and restitution, and a stiffness of up to a million times the least that will do.
/// Even seeds give scenes snapped to a grid.
Scene anySoftScene(std::uint32_t seed);

/// Checks energy and momentum, to a share of the start's, and each force against the overlap. Empty when all is well.
QString brokenSoftLaw(const Scene& scene, const Frame& frame, double precision);

/// The balls at `until` by many small Verlet steps, with the force taken from the overlap and the greatest overlap so
/// far. It shares no code with the simulation, and knows only open arenas.
std::vector<BallState> bySmallSteps(const Scene& scene, double until, int steps);

} // namespace carom::test
