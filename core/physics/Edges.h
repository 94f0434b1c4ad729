#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

#include <algorithm>

// When a straight flight reaches an edge.
namespace carom {

/// Seconds until a coordinate that moves at `speed` leaves the range from `least` to `most`.
inline double exitDelay(double coordinate, double speed, double least, double most)
{
    return speed == 0 ? never : std::max(0.0, ((speed > 0 ? most : least) - coordinate) / speed);
}

/// A centre's next crossing of an edge in a wrap-around arena.
struct Wrap {
    double delay = never; ///< s.
    Vec2 leap;            ///< To be taken off the position.
};

inline Wrap nextWrap(const Arena& arena, Vec2 position, Vec2 velocity)
{
    const double acrossX = exitDelay(position.x, velocity.x, 0, arena.width);
    const double acrossY = exitDelay(position.y, velocity.y, 0, arena.height);
    return acrossX <= acrossY ? Wrap{acrossX, {std::copysign(arena.width, velocity.x), 0}}
                              : Wrap{acrossY, {0, std::copysign(arena.height, velocity.y)}};
}

} // namespace carom
