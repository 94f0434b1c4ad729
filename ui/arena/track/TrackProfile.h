#pragma once

#include "core/physics/Frame.h"
#include "core/timeline/ActionRegion.h"

#include <utility>

namespace carom {

/// Where a ball is in a picture, and the direction in which its x grows.
struct Pose {
    Vec2 centre;
    Vec2 along{1, 0};

    // For a pose in pixels, where y points down.

    Vec2 up() const { return {along.y, -along.x}; }
    /// What a vector beside a level track becomes here.
    Vec2 turned(Vec2 level) const { return along * level.x - up() * level.y; }
    /// The other way round, for the way from the centre to a pixel.
    Vec2 wayTo(Vec2 pixel) const { return {dot(pixel - centre, along), -dot(pixel - centre, up())}; }
};

/// Turns places along a track into the points of its picture, both in metres. The carts' centres follow these points,
/// and the rail runs under them. On a level track they are the carts' positions.
class TrackProfile {
public:
    Vec2 pointAt(const Scene& scene, double x) const;
    Vec2 pivotOf(const Scene& scene, const Pendulum& thread) const;
    /// On its own thread, or on the rail, where it turns gradually at a bend.
    Pose poseAt(const Scene& scene, const Ball& ball, double x) const;
    /// Likewise, but what is coupled to a hanging ball swings with it.
    Pose poseIn(const Scene& scene, const Frame& frame, BallIndex ball) const;

    /// The x that is nearest to a point.
    double placeNear(const Scene& scene, Vec2 point) const;
    /// Degrees by which a thread would be pulled aside towards a point, up to a right angle.
    double swingTowards(const Scene& scene, const Pendulum& thread, Vec2 point) const;
    /// All of the track between two places, with room for its pendulums.
    Region regionBetween(const Scene& scene, double from, double to) const;

    /// Keeps that place where it is in the picture, however the sections change.
    void pin(const Scene& scene, double x) { m_pin = Pin{x, pointAt(scene, x)}; }
    /// False if there was no pin.
    bool unpin() { return std::exchange(m_pin, std::nullopt).has_value(); }

private:
    struct Pin {
        double x;
        Vec2 point;
    };
    std::optional<Pin> m_pin;
};

} // namespace carom
