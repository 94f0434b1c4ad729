#pragma once

#include "core/scene/Edits.h"

namespace carom {

/// What acts on a free ball in the plane.
enum class Surface : std::uint8_t { Smooth, Rough, FromSide };

Surface surfaceOf(const Rules& rules);
void dropPlaneParts(Scene& scene);
/// Gives the walls' ends and the ring's centre other places.
void movePlaneParts(Rules& rules, const std::function<Vec2(Vec2)>& newPlace);

namespace edits {

/// A table that becomes rough gets a coefficient at which the fastest ball slides about three times across it.
Edit setSurface(Surface surface);
Edit addWall(const Wall& wall);
/// Adds a level wall where it has room.
Edit addWall();
Edit changeWall(WallIndex wall, std::function<void(Wall&)> change);
Edit removeWall(WallIndex wall);
/// A new ring lies in the right half of the arena.
Edit setRing(bool hasRing);

} // namespace edits
} // namespace carom
