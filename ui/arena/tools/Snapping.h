#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

// Dragged values are rounded in their display units, so that the number shown is the number stored.

/// Pixels within which a finger hits something.
double fingerReach(const ArenaContext& context);
/// The metres in whose multiples positions are dragged.
double positionStep(const ArenaContext& context);
/// The metres in whose multiples a radius is dragged.
double sizeStep(const ArenaContext& context);
/// The position at which a click on that pixel places a ball.
Vec2 spotAt(const ArenaContext& context, Vec2 pixel);
/// The nearest round angle in degrees, up to a right angle either way.
double snappedAngle(const ArenaContext& context, double degrees);
/// The velocity whose parts are the nearest multiples of `step`, which is in the display unit.
Vec2 snappedVelocity(const DisplayUnit& unit, Vec2 velocity, double step);
/// The position, made level with a ball other than `own`, if it nearly is and the clock stands.
Vec2 levelled(const ArenaContext& context, Vec2 position, BallIndex own);
/// The velocity that an arrow of these pixels stands for, along an axis if it nearly is.
Vec2 velocityOfArrow(const ArenaContext& context, Vec2 arrow);
/// A hand's velocity, rounded by at most a fortieth of its size in each part.
Vec2 roundedThrow(const ArenaContext& context, Vec2 velocity);

} // namespace carom
