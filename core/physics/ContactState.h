#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

#include <array>

namespace carom {

/// A soft contact under way, with all that its simulation must remember of it.
struct ContactState : SoftContact {
    Instant start{};
    double deepestTime = 0;
    std::array<Vec2, 2> before{}; ///< The velocities of the ball and the other at first touch.
    double energyConverted = 0;   ///< J so far.
    bool isUnloading = false;     ///< It is on the steeper line, below its peak force.
    bool isAlone = true;          ///< Nothing else has pushed its balls since it began.
    bool beganDented = false;
    std::size_t joint = 0; ///< Its place among the joints of a track.
};

} // namespace carom
