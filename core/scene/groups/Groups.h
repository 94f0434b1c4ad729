#pragma once

#include "core/scene/Edits.h"
#include "core/scene/OverlapIndex.h"

#include <span>

namespace carom {

// Several balls that are moved as one. NewBalls.h adds such a group to a scene.

/// The scene without its other balls, and without the parts that need one of those.
Scene withOnly(Scene scene, std::vector<BallIndex> balls);

/// The balls, followed by all that springs hold to them.
std::vector<BallIndex> withSpringPartners(const Scene& scene, std::vector<BallIndex> balls);

/// The shift nearest to `wish` after which all of `group` are clear of the walls and of the balls in `others`. It is a
/// multiple of `step` unless a wall has stopped it.
std::optional<Vec2> freeShiftNear(const Rules& rules, const OverlapIndex& others, std::span<const Ball> group,
                                  Vec2 wish, double step);

/// The shift along the track nearest to `wish` by which no hanging one of the `balls` passes another that hangs.
double shiftAmongThreads(const Scene& scene, const std::vector<BallIndex>& balls, double wish);

/// The position after a shift, without the last bits of the sum.
Vec2 shiftedPosition(const Arena& arena, Vec2 position, Vec2 shift);

/// The sides of a box that are moved: in each direction -1 for the one at zero, 1 for the other, and 0 for neither.
struct BoxSides {
    int x = 0;
    int y = 0;
};

namespace edits {

/// Moves the balls as one, so that `held` comes as near to `wish` as they all have room for.
Edit dragBalls(std::vector<BallIndex> balls, BallIndex held, Vec2 wish, double step);

/// Gives the box that size in multiples of `step`, or the least that its balls allow. They keep their distances from
/// the sides that stay, so their coordinates change when a side at zero moves.
Edit dragSides(BoxSides sides, Vec2 size, double step);

} // namespace edits

} // namespace carom
