#pragma once

#include "core/physics/Frame.h"

namespace carom::test {

/// The textbook method in extended precision: test every pair, move every ball, bounce one pair at a time.
/// It is right as long as no two collisions coincide, and shares no code with the engine.
std::vector<BallState> bruteForce(const Scene& scene, double until);

} // namespace carom::test
