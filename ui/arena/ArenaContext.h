#pragma once

#include "core/model/Lab.h"
#include "ui/arena/Camera.h"
#include "ui/arena/DotCanvas.h"
#include "ui/arena/TrackLayout.h"
#include "ui/drawing/LabelPlacer.h"

namespace carom {

/// Beyond it, only the selected balls get arrows and numbers.
inline constexpr std::size_t mostDetailedBalls = 150;
/// Beyond it, the arrows of forces are small and have no labels.
inline constexpr BallIndex mostBallsWithForces = 6;

/// What the layers of the arena share while they paint, and the tools when they look for what was hit.
struct ArenaContext {
    const Lab& lab;
    PaintStyle style;
    Camera camera{};
    LabelPlacer labels{};
    DotCanvas dots{};
    TrackLayout track{};
    Region region{};               ///< What the view is fitted to.
    double arrowSeconds = 1;       ///< A velocity arrow is as long as the way covered in this time.
    double momentumArrowScale = 1; ///< m per kg m/s.
    double typicalForce = 1;       ///< N that get an arrow of the usual length.
    bool showsTools = false;       ///< Selection and handles, which do not belong in a printed picture.
    bool isThumbnail = false;      ///< Too small for scales and labels.
    std::optional<Vec2> ghost{};   ///< Where a click would place a ball.

    const Scene& scene() const { return lab.scene(); }
    const Playback& playback() const { return lab.playback(); }
    const Frame& frame() const { return lab.playback().seenFrame(); }
    bool shows(Option option) const { return lab.options().isOn(option); }

    bool isCrowd() const { return scene().balls.size() > mostDetailedBalls; }
    /// The part of the picture in which balls can be.
    QRectF floor() const;
    /// Whether something of that size, in pixels, reaches into the picture.
    bool isNear(Vec2 pixel, double reach) const { return length(clamped(pixel, camera.picture()) - pixel) <= reach; }
    Vec2 centreOf(BallIndex ball) const { return camera.toPixels(frame().balls[ball].position); }
    /// Pixels; even the smallest ball stays visible.
    double radiusOf(BallIndex ball) const;
    Vec2 velocityArrow(Vec2 velocity) const
    {
        return Camera::directionToPixels(velocity) * (arrowSeconds * camera.scale());
    }
    Vec2 momentumArrow(Vec2 momentum) const
    {
        return Camera::directionToPixels(momentum) * (momentumArrowScale * camera.scale());
    }
    /// Pixels.
    double forceArrow(double force) const { return 80 * style.unit * force / typicalForce; }
    /// Where the ball's arrow for that velocity begins: at its rim, or above its cart.
    Vec2 rootOf(BallIndex ball, Vec2 velocity) const;
    Vec2 tipOf(BallIndex ball, Vec2 velocity) const { return rootOf(ball, velocity) + velocityArrow(velocity); }
    /// The ball's arrow that would end at that pixel.
    Vec2 arrowTo(BallIndex ball, Vec2 pixel) const;
    /// Where the ball's velocity can be grabbed: at the arrow's tip, or beside a ball that hardly moves.
    Vec2 handleOf(BallIndex ball) const;
    std::optional<BallIndex> followedBall() const
    {
        return shows(Option::Follow) ? lab.selection().current() : std::nullopt;
    }
    /// m between grid lines.
    double gridStep() const;
    std::vector<BallIndex> featuredBalls(std::size_t most) const { return lab.featuredBalls(most); }
    /// Those whose start is outlined.
    std::vector<BallIndex> ballsAwayFromStart() const;
    /// The impacts whose construction takes the place of the usual arrows.
    std::vector<Impact> constructedImpacts() const;

    /// Chooses arrow lengths that suit the scene. Unless `afresh`, lengths that are still usable are kept.
    void fitArrows(bool afresh);
    /// Chooses the region. Unless `afresh`, the view holds still if it can, so that runs can be compared.
    void fitRegion(bool afresh);
};

} // namespace carom
