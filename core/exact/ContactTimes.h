#pragma once

#include "core/physics/Body.h"
#include "core/physics/Edges.h"
#include "core/physics/Flight.h"
#include "core/scene/Geometry.h"

#include <algorithm>

// Each time here depends on the bodies alone, never on when it is asked for. That makes a replay exact.
namespace carom {

/// The closing speed below which two balls merely travel together.
inline double closingThreshold(Vec2 velocity, Vec2 otherVelocity)
{
    return tolerance::closing * (maxNorm(velocity) + maxNorm(otherVelocity));
}

/// Whether any bounce can convert energy.
inline bool isLossy(const Scene& scene)
{
    return scene.restitution < 1 || hasLossyWalls(scene);
}

/// How `b`, whose position counts as moved by `shift`, moves as seen from `a`, since the later of their time stamps.
struct Encounter {
    Encounter(const Body& a, const Body& b, Vec2 shift) : velocity(b.velocity - a.velocity), reach(a.radius + b.radius)
    {
        // These are the lag's positive and negative parts, without a branch that no processor could predict.
        const double lag = b.since - a.since;
        const double ahead = (std::abs(lag) + lag) / 2;
        offset = ((b.position + b.velocity * (ahead - lag)) - (a.position + a.velocity * ahead)) + shift;
        approach = -dot(offset, velocity);
        // This form of the discriminant stays accurate for balls that are far apart.
        headOn = dot(velocity, velocity) * reach * reach;
        discriminant = headOn - cross(offset, velocity) * cross(offset, velocity);
    }

    /// False if they part, miss, or graze no deeper than `graze` times their contact distance.
    bool isOnCourse(double graze) const { return std::min(approach, discriminant - 2 * graze * headOn) > 0; }

    Vec2 offset;
    Vec2 velocity;
    double reach;
    double approach;
    double headOn;
    double discriminant;
};

/// When two bodies that are on course meet.
inline Instant pairContactTime(const Body& a, const Body& b, const Encounter& encounter)
{
    const auto& [offset, velocity, reach, approach, headOn, discriminant] = encounter;
    if (approach <= reach * closingThreshold(a.velocity, b.velocity)) {
        return {never};
    }
    const double excess = dot(offset, offset) - reach * reach;
    const double leastDelay = a.creeps && b.creeps ? tolerance::creep * reach * reach / approach : 0;
    return std::max(a.since, b.since) + std::max(leastDelay, excess / (std::sqrt(discriminant) + approach));
}

/// When a body meets a drawn wall. It passes an end that it grazes no deeper than `graze` times its radius.
inline Instant wallContactTime(const Body& body, const WallFace& face, double graze)
{
    const double aside = cross(face.along, body.position - face.from);
    if (std::abs(aside) > 2 * body.radius && aside * cross(face.along, body.velocity) >= 0) {
        return {never};
    }
    const double gap = touchingGap(body.radius, {maxNorm(body.position), face.length});
    const WallTouch touch = touchWith(face, body.position, body.radius);
    const double delay =
        delayToWall(face, {body.position, body.velocity, {}}, body.radius, gap + graze * body.radius, never);
    // One that starts against the wall is hit at once.
    const bool isPrompt = delay < never && body.changes == 0 && touch.gap <= gap &&
                          dot(body.velocity, touch.normal) > closingThreshold(body.velocity, {});
    return body.since + (isPrompt ? 0 : delay);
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
