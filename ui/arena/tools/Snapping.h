#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

// Dragged values are rounded in their display units, so that the number shown is the number stored.

/// Pixels within which a finger hits something.
double fingerReach(const ArenaContext& context);
/// The metres in whose multiples positions are dragged.
double positionStep(const ArenaContext& context);
/// The nearest round angle in degrees, up to a right angle either way.
double snappedAngle(const ArenaContext& context, double degrees);
/// The velocity whose parts are the nearest multiples of `step`, which is in the display unit.
Vec2 snappedVelocity(const DisplayUnit& unit, Vec2 velocity, double step);
/// The position, made level with the start of a ball other than `own`, if it nearly is.
Vec2 levelled(const ArenaContext& context, Vec2 position, BallIndex own);
/// The velocity that an arrow of these pixels stands for, along an axis if it nearly is.
Vec2 velocityOfArrow(const ArenaContext& context, Vec2 arrow);

} // namespace carom
