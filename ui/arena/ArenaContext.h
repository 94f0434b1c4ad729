#pragma once

#include "ui/arena/ArenaGeometry.h"
#include "ui/arena/ArrowScales.h"
#include "ui/arena/Readouts.h"
#include "ui/arena/plane/DotCanvas.h"
#include "ui/arena/track/TrackProfile.h"
#include "ui/drawing/LabelPlacer.h"

#include <QCoreApplication>

namespace carom {

/// Among more balls, only the selected ones get arrows and numbers.
inline constexpr std::size_t mostDetailedBalls = 150;
/// Among more balls, only the selected ones get labels.
inline constexpr std::size_t mostLabelledBalls = 12;
/// Among more balls, the arrows of forces are small and have no labels.
inline constexpr BallIndex mostBallsWithForces = 6;
/// Up to so many balls in the plane have their speeds beside them unasked.
inline constexpr BallIndex mostBallsWithSpeeds = 4;

/// Among more balls, paths fade out and a collision gets a close-up.
inline constexpr BallIndex mostBallsToCompare = 3;

/// The parts of one picture of the arena, which its layers and its tools share. They refer to each other.
struct ArenaContext {
    ArenaContext(const Lab& shown, PaintStyle paintStyle) : lab(shown), style(std::move(paintStyle)) {}
    Q_DISABLE_COPY_MOVE(ArenaContext)

    const Lab& lab;
    PaintStyle style;
    Camera camera;
    TrackProfile profile;
    Readouts readouts{lab};
    ArrowScales arrows{lab, camera, style};
    std::unique_ptr<ArenaGeometry> geometry; ///< Each layout makes a new one, and an edit causes a layout.
    LabelPlacer labels;
    DotCanvas dots;
    bool showsTools = false;   ///< Selection and handles do not belong in a printed picture.
    bool isThumbnail = false;  ///< A thumbnail is too small for scales and labels.
    std::optional<Vec2> ghost; ///< The position at which a click would place a ball.

    const Scene& scene() const { return lab.scene(); }
    const Frame& frame() const { return lab.playback().seenFrame(); }
    /// A ball that a hand holds is a fixed one in the scene, but must not look like one.
    bool isFixed(BallIndex ball) const { return scene().balls[ball].fixed && !lab.playback().isHeld(ball); }
    bool isCrowd() const { return scene().balls.size() > mostDetailedBalls; }
    std::optional<BallIndex> followedBall() const
    {
        return readouts.shows(Option::Follow) ? lab.selection().current() : std::nullopt;
    }
    /// The balls whose start is outlined. The outlines come and go with the trial before.
    std::vector<BallIndex> ballsAwayFromStart() const;
    /// The impacts whose construction takes the place of the usual arrows.
    std::vector<Impact> constructedImpacts() const;
    bool isConstructing() const { return !constructedImpacts().empty(); }
    /// The smallest round length, in metres, that covers so many units of the paint style.
    double roundLength(double units) const
    {
        return readouts.roundAtLeast(Dimension::Length, units * style.unit / camera.scale());
    }
    /// The metres between grid lines.
    double gridStep() const { return roundLength(40); }
};

} // namespace carom
