#pragma once

#include "core/scene/Edits.h"

namespace carom {

/// Balls to be scattered among those that are there, in random directions.
struct RandomBalls {
    BallIndex count = 1;
    double leastMass = 1; ///< kg. The masses are these two and the round ones between them.
    double mostMass = 1;  ///< kg.
    double radius = 0.25; ///< m of each, unless size follows mass.
    double speed = 1;     ///< m/s.
};

/// So many balls that go with those in the scene, and are small enough to leave all of them room to move.
RandomBalls suitableRandomBalls(const Scene& scene, BallIndex count);

/// Whether the free balls could be anywhere: they are several, nothing is built around them, and they can meet.
bool canShuffle(const Scene& scene);

namespace edits {

Edit addRandomBalls(const RandomBalls& balls, std::uint64_t seed);
/// Gives the free balls new places, velocities and masses, and sizes that follow those. All keep their order of
/// magnitude however often it is done. Carts stand in the order of their numbers.
Edit shuffle(std::uint64_t seed);
/// Takes the balls and rules of `present`, and shuffles those. The speeds stay like the ones that the run began with,
/// whatever losses and throws have made of them.
Edit shuffle(std::uint64_t seed, Scene present);

} // namespace edits

} // namespace carom
