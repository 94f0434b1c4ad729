#pragma once

#include "core/physics/Body.h"
#include "core/scene/Scene.h"

#include <array>

namespace carom {

/// The bounce of two moving balls that touch nothing else: nearly every collision in a gas.
struct PairBounce {
    std::array<BallIndex, 2> balls{}; ///< In ascending order.
    std::array<double, 2> inverseMasses{};
    double restitution = 1;

    std::array<Vec2, 2> positions{};
    std::array<Vec2, 2> before{};
    std::array<Vec2, 2> after{};
    Vec2 normal{};
    double impulse = 0;
};

/// Fills in the second half of `bounce`, with the bits that the cluster resolver would give. Returns the closing speed.
double findLoneBounce(PairBounce& bounce, const Body& first, const Body& second, Instant now);
/// Does the same. False in any case that needs more care: a rattle, a graze, an outcome near to rounding.
bool bounceLonePair(PairBounce& bounce, const Body& first, const Body& second, Instant now);

} // namespace carom
