#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

// Dragged values are rounded, so that the number shown is the number stored.

/// Pixels within which a finger hits something.
double fingerReach(const ArenaContext& context);
/// m.
double positionStep(const ArenaContext& context);
/// Degrees.
double angleStep(const ArenaContext& context);
/// Level with the start of a ball other than `own`, if it nearly is.
Vec2 levelled(const ArenaContext& context, Vec2 position, BallIndex own);
/// The velocity that an arrow of these pixels stands for, along an axis if it nearly is.
Vec2 velocityOfArrow(const ArenaContext& context, Vec2 arrow);

} // namespace carom
