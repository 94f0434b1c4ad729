#pragma once

#include "core/scene/Scene.h"

namespace carom {

/// The typical sizes of a scene's quantities. Arrows, read-outs and the clock follow them from atoms to planets.
struct Scales {
    double length = 1;   ///< m; the arena's longer side.
    double speed = 1;    ///< m/s; the fastest ball, or a walking pace for this arena when all rest.
    double momentum = 1; ///< kg m/s; the largest of one ball.
    double energy = 1;   ///< J; all that there is, springs, heights and pushes included.
    /// Simulated seconds per real second at normal speed: 1, unless the motion is too quick or too slow to watch.
    double timeUnit = 1;
    double crossing = 1; ///< s that the action takes: one way through the arena, or one swing.
};

/// How readily the clock leaves real time.
enum class Pace : std::uint8_t {
    RealTime, ///< It does so only if nothing could be seen.
    Easy, ///< It does so as soon as a motion is hard to follow. A lesson's speed, and all that is looked for in a run,
          ///< go by this.
};

/// Whether anything can be seen of a crossing that is shown in so many real seconds.
bool isSlowEnoughToSee(double crossing);

Scales scalesOf(const Scene& scene, Pace pace = Pace::RealTime);
/// J that a cart can gain from its height and its pushes on the way through the arena.
double energyFromOutside(const Scene& scene, BallIndex ball);

} // namespace carom
