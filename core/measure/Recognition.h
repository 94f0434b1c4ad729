#pragma once

#include "core/measure/CollisionFit.h"

namespace carom {

struct RecognisedCollisions {
    std::vector<MeasuredCollision> collisions;
    bool isSecondReversed = false; ///< The collisions have body 2 turned round, and the motion must follow.
};

/// Tells collisions from pushes, catches, end stops and smooth curves. `step` is the s between samples.
RecognisedCollisions recogniseCollisions(const std::vector<FittedKink>& kinks, const MeasuredMotion& motion,
                                         double step);

} // namespace carom
