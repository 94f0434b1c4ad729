#pragma once

#include "core/scene/Scene.h"
#include "ui/arena/track/TrackProfile.h"
#include "ui/drawing/MathBox.h"

#include <QColor>
#include <QRectF>
#include <QTransform>

#include <optional>
#include <vector>

namespace carom {

struct ArenaContext;

/// Where things stand on a track, in pixels. Only lengths along the rail are to scale; heights suit the picture.
/// A cart on a slope is laid out as on a level track, and then turned into its pose.
struct TrackLayout {
    /// What stands above a cart: its label, and under that its arrows. Flags that would cover each other take
    /// different lanes.
    struct Flag {
        std::optional<BallIndex> ball; ///< Nothing for a wall.
        QColor color;
        Vec2 root;
        Vec2 along{1, 0};
        Vec2 foot{}; ///< Of its stem.
        double velocityArrow = 0;
        double momentumArrow = 0;
        MathBox label{};
        std::optional<QRectF> labelPlace{};
    };

    /// First of all.
    void poseBalls(const ArenaContext& context);
    /// Once the camera has its scale. It then needs the bumpers' level.
    void fitHeights(const ArenaContext& context);
    /// After the camera has been set.
    void raiseFlags(const ArenaContext& context);

    /// A cart with its bumpers and wheels.
    QRectF cartAt(double x, double halfLength, double mass) const;
    /// The height at which carts touch.
    double bumperLevel() const { return rail - lift; }
    /// The pixel over or under a pose that has that height on a level track.
    Vec2 pixelBeside(const Pose& pose, double level) const { return pose.centre + pose.up() * (bumperLevel() - level); }
    /// From the level track, at the pose's own x.
    QTransform turnInto(const Pose& pose) const;
    /// The height of the arrows in a lane.
    double levelOf(int lane) const;
    /// The height of the forces, above the first two lanes.
    double forceLevel() const;

    double unit = 1;    ///< Takes the place of the paint style's, so that a track fills its strip.
    double rail = 0;    ///< Its upper edge.
    double tallest = 0; ///< The height of the heaviest cart.
    double lift = 0;    ///< From the rail to the bumpers.
    double laneHeight = 0;
    double heaviest = 1; ///< kg.
    bool showsMomentum = false;
    int lanesUsed = 0;
    std::vector<Flag> flags;

    bool isFromSide = false;
    std::vector<Pose> poses; ///< m; only from the side.

private:
    void fitHeightsFromSide(const ArenaContext& context, double longest);
    void fillLanes(const ArenaContext& context);
    void standFlagsOnCarts(const ArenaContext& context);
};

} // namespace carom
