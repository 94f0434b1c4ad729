#pragma once

#include "core/model/Lab.h"
#include "ui/arena/Camera.h"
#include "ui/arena/DotCanvas.h"
#include "ui/drawing/LabelPlacer.h"

namespace carom {

/// Beyond it, only the selected balls get arrows and numbers.
inline constexpr std::size_t mostDetailedBalls = 150;

/// What the layers of the arena share while they paint, and the tools when they look for what was hit.
struct ArenaContext {
    const Lab& lab;
    PaintStyle style;
    Camera camera{};
    LabelPlacer labels{};
    DotCanvas dots{};
    QMarginsF covered{};           ///< The edges of the picture that lie under bars.
    double arrowSeconds = 1;       ///< A velocity arrow is as long as the way covered in this time.
    double momentumArrowScale = 1; ///< m per kg m/s.
    bool showsTools = false;       ///< Selection and handles, which do not belong in a printed picture.
    bool showsScale = true;
    std::optional<Vec2> ghost{}; ///< Where a click would place a ball.

    const Scene& scene() const { return lab.scene(); }
    const Playback& playback() const { return lab.playback(); }
    const Frame& frame() const { return lab.playback().seenFrame(); }
    bool shows(Option option) const { return lab.options().isOn(option); }

    bool isCrowd() const { return scene().balls.size() > mostDetailedBalls; }
    /// The part of the picture that can be seen.
    QRectF clearArea() const { return camera.picture().marginsRemoved(covered); }
    /// Whether something of that size, in pixels, reaches into the picture.
    bool isNear(Vec2 pixel, double reach) const { return length(clamped(pixel, camera.picture()) - pixel) <= reach; }
    Vec2 centreOf(BallIndex ball) const { return camera.toPixels(frame().balls[ball].position); }
    /// Pixels; even the smallest ball stays visible.
    double radiusOf(BallIndex ball) const;
    Vec2 velocityArrow(Vec2 velocity) const
    {
        return Camera::directionToPixels(velocity) * (arrowSeconds * camera.scale());
    }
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
};

} // namespace carom
