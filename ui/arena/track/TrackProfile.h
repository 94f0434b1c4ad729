#pragma once

#include "core/physics/Frame.h"
#include "ui/arena/ArenaGeometry.h"

#include <utility>

namespace carom {

/// Turns places along a track into the points of its picture, both in metres. The carts' centres follow these points,
/// and the rail runs under them. On a level track they are the carts' positions.
class TrackProfile {
public:
    Vec2 pointAt(const Scene& scene, double x) const;
    Vec2 pivotOf(const Scene& scene, const Pendulum& thread) const;
    /// The pose of a body on its own thread, or on the rail, where it turns gradually at a bend.
    Pose poseAt(const Scene& scene, const Ball& ball, double x) const;
    /// The pose of a body in a frame. What is coupled to a hanging ball swings with it.
    Pose poseIn(const Scene& scene, const Frame& frame, BallIndex ball) const;

    /// The x that is nearest to a point.
    double placeNear(const Scene& scene, Vec2 point) const;
    /// Degrees by which a thread would be pulled aside towards a point.
    double swingTowards(const Scene& scene, const Pendulum& thread, Vec2 point) const;
    /// All of the track between two places, with room for its pendulums.
    Region regionBetween(const Scene& scene, double from, double to) const;

    /// Keeps that place where it is in the picture, however the sections change.
    void pin(const Scene& scene, double x) { m_pin = Pin{x, pointAt(scene, x)}; }
    /// Returns whether a place was pinned.
    bool unpin() { return std::exchange(m_pin, std::nullopt).has_value(); }

private:
    struct Pin {
        double x;
        Vec2 point;
    };
    std::optional<Pin> m_pin;
};

} // namespace carom
