#pragma once

#include "core/physics/Body.h"
#include "core/scene/Scene.h"

#include <algorithm>

// Each time here depends on the bodies alone, never on when it is asked for. That makes a replay exact.
namespace carom {

/// The closing speed below which two balls merely travel together.
inline double closingThreshold(Vec2 velocity, Vec2 otherVelocity)
{
    return tolerance::closing * (maxNorm(velocity) + maxNorm(otherVelocity));
}

/// When `a` meets `b`, whose position counts as moved by `shift`.
inline Instant pairContactTime(const Body& a, const Body& b, Vec2 shift)
{
    const Instant start = std::max(a.since, b.since);
    const Vec2 offset = (b.positionAt(start) - a.positionAt(start)) + shift;
    const Vec2 velocity = b.velocity - a.velocity;
    const double reach = a.radius + b.radius;
    const double approach = -dot(offset, velocity);
    if (approach <= reach * closingThreshold(a.velocity, b.velocity)) {
        return {never};
    }
    // This form of the discriminant stays accurate for balls that are far apart.
    const double headOn = dot(velocity, velocity) * reach * reach;
    const double miss = cross(offset, velocity);
    const double discriminant = headOn - miss * miss;
    if (discriminant <= 2 * tolerance::touch * headOn) {
        return {never}; // A miss, or a graze no deeper than touching.
    }
    const double excess = dot(offset, offset) - reach * reach;
    const double leastDelay = a.creeps && b.creeps ? tolerance::creep * reach * reach / approach : 0;
    return start + std::max(leastDelay, excess / (std::sqrt(discriminant) + approach));
}

/// Seconds until a coordinate that moves at `speed` leaves the range from `least` to `most`.
inline double exitDelay(double coordinate, double speed, double least, double most)
{
    return speed == 0 ? never : std::max(0.0, ((speed > 0 ? most : least) - coordinate) / speed);
}

/// When a body meets a wall, or its centre an edge of a wrap-around arena.
inline Instant boundaryTime(const Body& body, const Arena& arena)
{
    if (arena.boundary == Boundary::Open) {
        return {never};
    }
    const double margin = arena.boundary == Boundary::Walls ? body.radius : 0;
    const auto delay = [&](double coordinate, double speed, double side) {
        const double leastDelay = body.creeps && speed != 0 ? tolerance::creep * margin / std::abs(speed) : 0;
        return std::max(leastDelay, exitDelay(coordinate, speed, margin, side - margin));
    };
    return body.since + std::min(delay(body.position.x, body.velocity.x, arena.width),
                                 delay(body.position.y, body.velocity.y, arena.height));
}

} // namespace carom
