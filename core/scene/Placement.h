#pragma once

#include "core/scene/Scene.h"

#include <functional>
#include <optional>

namespace carom {

/// The radius that suits a new ball: that of the last one, or a sixteenth of the arena.
double suitableRadius(const Scene& scene);

/// A free spot inside the arena as near to `wish` as can be found, at round coordinates.
std::optional<Vec2> freeSpotNear(const Scene& scene, Vec2 wish, double radius);

/// The spot that is farthest from the edges, from the balls and from the ways that those are about to go. In a crowd,
/// where there is none to speak of, it is the middle.
Vec2 quietestSpot(const Scene& scene);

/// Where a ball that is dragged to `wish` ends up: on multiples of `step`, or resting against what is in its way.
std::optional<Vec2> dragTarget(const Scene& scene, BallIndex ball, Vec2 wish, double step);

/// Moves each ball that overlaps an earlier one, or a wall, to a free spot nearby. Those that find none stay.
/// `keepGoing` is told the share that is done; if it says no, there is no result.
std::optional<Scene> separated(Scene scene, const std::function<bool(double)>& keepGoing);

/// Up to `count` random spots inside the arena that are clear of the scene's balls and of each other.
std::vector<Vec2> randomSpots(const Scene& scene, BallIndex count, double radius, std::uint64_t seed);

/// Gives a scene with balls an open arena of a round size around them. Returns by how much they were moved into it.
Vec2 fitOpenArena(Scene& scene);

} // namespace carom
