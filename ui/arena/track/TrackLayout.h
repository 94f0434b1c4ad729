#pragma once

#include "ui/arena/ArenaGeometry.h"

namespace carom {

/// The heights of things on a level track, in pixels. Only lengths along the rail are to scale; heights suit the
/// picture. A "level" is a y in the picture.
class TrackLayout {
public:
    TrackLayout() = default;
    /// The camera must have its picture and its scale.
    explicit TrackLayout(const ArenaContext& context);

    /// The height of a cart with its wheels, or of a block.
    double heightOfCart(double mass) const;
    /// The level at which bodies touch.
    double bumperLevel() const { return rail - lift; }
    /// The pixel over or under a pose that has that level on a level track.
    Vec2 pixelBeside(const Pose& pose, double level) const { return pose.centre + pose.up() * (bumperLevel() - level); }
    /// The height that one arrow takes up.
    double arrowHeight() const;
    /// The number of lanes of flags that there is room for.
    int laneCount() const;
    /// The level of the arrows in a lane.
    double levelOf(int lane) const;
    /// The level of the forces above the first two lanes.
    double forceLevelOverLanes() const;
    /// The level of the forces above flags that stand on their carts.
    double forceLevelOverFlags() const;

    double unit = 1;    ///< It takes the place of the paint style's unit, so that a track fills its strip.
    double rail = 0;    ///< The level of the rail's upper edge.
    double tallest = 0; ///< The height of the heaviest cart.
    double lift = 0;    ///< The height of the bumpers over the rail.
    bool showsMomentum = false;

private:
    /// `longest` is the length of the longest body, and `lane` the height of a lane in units.
    void fitStrip(const ArenaContext& context, double longest, double lane);

    double m_laneHeight = 0;
    double m_heaviest = 0; ///< kg, or zero if all carts are to be of one height.
};

} // namespace carom
