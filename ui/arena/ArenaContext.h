#pragma once

#include "core/model/Lab.h"
#include "ui/arena/Camera.h"
#include "ui/arena/plane/DotCanvas.h"
#include "ui/arena/track/TrackLayout.h"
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
    TrackProfile side{};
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
    /// Not if it would give a hidden value away.
    bool shows(Option option) const;
    /// "?" if a lesson hides the value with this name of that ball or part.
    QString unlessHidden(const QString& number, QStringView name, std::size_t index) const;
    /// With its unit.
    QString energyOf(const SpringRelease& spring) const;
    /// Whether the ball's velocity is still a hidden start value.
    bool hidesVelocity(BallIndex ball) const;
    /// Its number; the arrow may be true all the same.
    bool hidesSpeed(BallIndex ball) const;
    /// For its arrow; a hidden one keeps only its direction.
    Vec2 drawnVelocity(BallIndex ball) const;

    bool isCrowd() const { return scene().balls.size() > mostDetailedBalls; }
    /// The part of the picture in which balls can be.
    QRectF floor() const;
    /// Whether something of that size, in pixels, reaches into the picture.
    bool isNear(Vec2 pixel, double reach) const { return length(clamped(pixel, camera.picture()) - pixel) <= reach; }
    Vec2 centreOf(BallIndex ball) const
    {
        return camera.toPixels(track.poses.empty() ? frame().balls[ball].position : track.poses[ball].centre);
    }
    /// In pixels.
    Pose poseOf(BallIndex ball) const
    {
        return track.poses.empty() ? Pose{centreOf(ball)} : inPixels(track.poses[ball]);
    }
    /// In pixels, of a ball that is at some other position.
    Pose poseAt(const Ball& ball, Vec2 position) const;
    /// The position in the scene that is shown nearest to a pixel.
    Vec2 positionAt(Vec2 pixel) const;
    Pose inPixels(const Pose& pose) const
    {
        return {camera.toPixels(pose.centre), Camera::directionToPixels(pose.along)};
    }
    bool isDisc(const Ball& ball) const { return !standsOnRail(scene(), ball); }
    /// Whether it swings with a hanging ball. That one then has the arrows and the trails for both.
    bool isCarried(BallIndex ball) const;
    /// Pixels; even the smallest ball stays visible.
    double radiusOf(BallIndex ball) const { return radiusOf(scene().balls[ball]); }
    double radiusOf(const Ball& ball) const;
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
    Vec2 tipOf(BallIndex ball, Vec2 velocity) const
    {
        return rootOf(ball, velocity) + poseOf(ball).turned(velocityArrow(velocity));
    }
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
