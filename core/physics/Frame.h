#pragma once

#include "core/scene/Scene.h"

#include <optional>

namespace carom {

struct BallState {
    Vec2 position;
    Vec2 velocity;

    friend bool operator==(const BallState&, const BallState&) = default;
};

/// The sums of a run. What leaves the balls is added impact by impact, never derived from what they still have.
struct Totals {
    double kineticEnergy = 0;   ///< J.
    double energyConverted = 0; ///< J turned into internal energy; a spring's release counts negative.
    Vec2 momentum;              ///< kg m/s of the moving balls.
    Vec2 momentumToWalls;       ///< kg m/s received by walls and fixed balls.
    double wallImpulse = 0;     ///< N s, the sum of the pushes on the walls.
    std::uint64_t ballCollisions = 0;
    std::uint64_t wallCollisions = 0;
    std::uint64_t guardedCollisions = 0; ///< Impacts that ended at the limit of endless collisions.

    friend bool operator==(const Totals&, const Totals&) = default;
};

/// A run read at one time.
struct Frame {
    double time = 0;
    std::vector<BallState> balls;
    Totals totals;
    std::optional<double> lastImpactTime;
    std::size_t springsReleased = 0; ///< The first so many of releaseOrder().

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// The scene as it is given, before any collision at time zero.
Frame startFrame(const Scene& scene);
/// Sets the kinetic energy and the momentum to the sums over the frame's balls.
void sumUp(const Scene& scene, Frame& frame);
/// Places in the scene's list of springs, by time.
std::vector<std::size_t> releaseOrder(const Scene& scene);
/// Those that are still to be released, in the scene's order.
std::vector<Spring> loadedSprings(const Scene& scene, const Frame& frame);
/// A scene that starts where the frame is, with the springs that are still to be released.
Scene sceneFrom(const Scene& scene, const Frame& frame);

/// Whether balls move, but all of them outside an open arena.
bool movingBallsAreOutside(const Scene& scene, const Frame& frame);
/// N/m: the mean force since the start, over the full perimeter.
double wallPressure(const Arena& arena, const Frame& frame);
/// kg; fixed balls do not count.
double movingMass(const Scene& scene);
/// Of the moving balls; nothing if there are none.
std::optional<BallState> centreOfMass(const Scene& scene, const Frame& frame);

} // namespace carom
