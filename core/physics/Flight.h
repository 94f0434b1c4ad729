#pragma once

#include "core/physics/Instant.h"
#include "core/scene/plane/Walls.h"

// When a ball at a constant acceleration meets something.
//
// A contact counts only if it would get deeper by `slack` than it is at the start, so a graze passes. It is dated back
// to the touch, unless that is at once: every delay is above zero, and no contact can stop the clock.

namespace carom {

struct Flight {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;

    Flight after(double seconds) const
    {
        return {position + (velocity + acceleration * (seconds / 2)) * seconds, velocity + acceleration * seconds,
                acceleration};
    }
};

/// s until a distance that grows at this speed and acceleration falls through zero; `never` if it does not.
inline double delayToZero(double distance, double speed, double acceleration)
{
    const double discriminant = speed * speed - 2 * acceleration * distance;
    if (discriminant < 0) {
        return never;
    }
    if (speed < 0) {
        return distance < 0 ? never : 2 * distance / (std::sqrt(discriminant) - speed);
    }
    return acceleration < 0 ? (speed + std::sqrt(discriminant)) / -acceleration : never;
}

/// For an endless wall in the direction `normal`, at a gap of so many metres.
double delayToSide(const Flight& flight, Vec2 normal, double gap, double slack);
/// For a point at the origin, which is touched at the distance `reach`. Nothing after `horizon` need be found.
double delayToPoint(const Flight& flight, double reach, double slack, double horizon);
double delayToWall(const WallFace& face, const Flight& flight, double radius, double slack, double horizon);
/// s until a ball that slides along a wall is past an end.
double delayToEnd(const WallFace& face, const Flight& flight, double radius);

} // namespace carom
