#pragma once

#include "core/physics/Frame.h"

namespace carom {

/// A ball's state at one time.
struct PathPoint {
    /// How the ball got here from the point before.
    enum class Join : std::uint8_t {
        Line,
        Curve, ///< The cubic Hermite curve that fits both points' positions and velocities.
        Jump,  ///< Across an edge of a wrap-around arena, or by a change by hand.
    };

    double time = 0;
    BallState state;
    Join join = Join::Line;
};

/// The points are in order of time. A collision gives two points of the same time.
using Path = std::vector<PathPoint>;

/// The state at a time between two neighbouring points.
BallState stateBetween(const PathPoint& from, const PathPoint& to, double time);
/// Where the ball is at a time; nothing outside the path's times.
std::optional<Vec2> positionOnPath(const Path& path, double time);
/// The same path with short lines in place of each curve, for drawing.
Path asPolyline(const Path& path);

} // namespace carom
