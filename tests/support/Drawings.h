#pragma once

#include "core/scene/Scene.h"

#include <string>

// Scenes with drawn walls, a rough table or gravity.

namespace carom::test {

/// Up to twenty balls among walls whose ends lie on a grid, so that they meet, cross and form narrow wedges. Soft ones
/// are fewer.
Scene randomDrawing(std::uint64_t seed, bool isSoft = false);
/// Lossy balls of three sizes and masses that fall into a box, 12 abreast for every 200.
Scene fallingBalls(BallIndex count, double restitution, std::uint64_t seed = 1);

/// Runs a scene, and looks at it after each step. Returns the first law that it breaks, or nothing.
std::string faultOfDrawing(const Scene& scene, double until);

} // namespace carom::test
