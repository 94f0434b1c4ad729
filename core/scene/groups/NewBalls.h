#pragma once

#include "core/scene/Edits.h"

namespace carom {

/// The resting ball that suits the scene at that place. It looks like its neighbour and hangs if that does. Its mass
/// is the one that all have, or else 1 kg; where size follows mass, it has the scene's mass per area.
Ball newBallAt(const Scene& scene, Vec2 position);

/// The balls from left to right, if they are on a track and those before `firstNew` stand in the order of their
/// numbers, as do the rest. Otherwise they are by their numbers.
std::vector<BallIndex> orderWithNewCarts(const Scene& scene, BallIndex firstNew);

namespace edits {

/// Adds the balls of `source`, with their springs and the parts that the scene can have. They go as one around `place`,
/// or one by one if there is no room for that. Without a place they go beside where they were; on a track they go to
/// the right of the last cart, and the track grows if it has to.
Edit addCopies(Scene source, std::optional<Vec2> place = {});

Edit duplicateBalls(std::vector<BallIndex> balls);

} // namespace edits

} // namespace carom
