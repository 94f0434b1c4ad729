#pragma once

#include "core/physics/Landing.h"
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
    double elasticEnergy = 0;   ///< J that compressed contacts will give back.
    double potentialEnergy = 0; ///< J of height gained since the start.
    double workDone = 0;        ///< J by pushes and by hand.
    double workByHand = 0;      ///< J: the part of workDone that changes in mid-run have given.
    double frictionHeat = 0;    ///< J: the part of energyConverted that friction made.
    Vec2 momentumFromOutside;   ///< kg m/s given by slopes, friction, threads, pushes and by hand.
    Vec2 momentumByHand;        ///< kg m/s: the part of momentumFromOutside that changes and held balls have given.
    Vec2 momentum;              ///< kg m/s of the moving balls.
    Vec2 momentumToWalls;       ///< kg m/s received by walls and fixed balls.
    double wallImpulse = 0;     ///< N s, the sum of the pushes on the walls.
    std::uint64_t ballCollisions = 0;
    std::uint64_t wallCollisions = 0;
    std::uint64_t guardedCollisions = 0; ///< Impacts that ended at the limit of endless collisions.

    friend bool operator==(const Totals&, const Totals&) = default;
};

/// A soft contact from first touch to parting.
struct ContactSummary {
    double start = 0;       ///< s; negative if the scene starts inside it.
    double deepestTime = 0; ///< s.
    double duration = 0;    ///< s.
    double impulse = 0;     ///< N s: the size of the momentum that it passed on.
    double peakForce = 0;   ///< N.
    double compression = 0; ///< m, the greatest.
    double peakEnergy = 0;  ///< J, the greatest elastic energy.
    /// Whether it alone changed its balls' velocities, from the first touch on. Only then do their sums stay the same.
    bool isAlone = true;

    /// N, the impulse over the duration.
    double meanForce() const { return duration > 0 ? impulse / duration : 0; }
    friend bool operator==(const ContactSummary&, const ContactSummary&) = default;
};

/// A moment that is worth stopping at: of a collision, or where a cart comes to rest or turns round. Without rebound,
/// the deepest point is also the parting, and a rigid impact is only that.
struct ContactMoment {
    enum class Stage : std::uint8_t { FirstTouch, DeepestPoint, Parting, Rest, Turning };

    double time = 0;
    Stage stage = Stage::Parting;
    BallIndex ball = 0; ///< The cart that rests or turns.

    friend bool operator==(const ContactMoment&, const ContactMoment&) = default;
};

/// A run read at one time.
struct Frame {
    double time = 0;
    std::vector<BallState> balls;
    Totals totals;
    std::optional<double> lastImpactTime;
    std::size_t springsReleased = 0; ///< The first so many of releaseOrder().

    // Only a run with forces has these.
    std::vector<SoftContact> contacts{};         ///< The contacts under way; dents are not among them.
    std::optional<ContactSummary> lastContact{}; ///< The last contact that has ended.
    std::optional<ContactMoment> lastContactMoment{};
    std::vector<double> pushes{}; ///< N along the track on each ball; empty if the scene has no pushes.
    std::vector<Landing> landings{};

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// The scene as it is given, before any collision at time zero.
Frame startFrame(const Scene& scene);
/// Sets the kinetic and elastic energy and the momentum to the sums over the frame's balls and contacts. A total whose
/// parts cancel becomes exactly zero.
void sumUp(const Scene& scene, Frame& frame);
/// Places in the scene's list of springs, by time.
std::vector<std::size_t> releaseOrder(const Scene& scene);
/// The springs that are still to be released, in the scene's order.
std::vector<SpringRelease> loadedSprings(const Scene& scene, const Frame& frame);
/// A scene that starts where the frame is, with its contacts and dents, and the springs and pushes that are
/// still to come.
Scene sceneFrom(const Scene& scene, const Frame& frame);
/// Like sceneFrom(), but with all springs and pushes at their times on the run's clock.
Scene sceneAt(const Scene& scene, const Frame& frame);
/// N on each ball just after `time`; empty if the scene has no pushes.
std::vector<double> pushesAt(const Scene& scene, double time);
/// N, the sum over the ball's soft contacts and pushes.
Vec2 forceOn(const Frame& frame, BallIndex ball);

/// Whether balls move, but all of them outside an open arena, and nothing will bring them back or stop them.
bool movingBallsAreOutside(const Scene& scene, const Frame& frame);
/// N/m: the mean force since the start, over the full perimeter.
double wallPressure(const Arena& arena, const Frame& frame);
/// The centre of mass of the moving balls; nothing if there are none.
std::optional<BallState> centreOfMass(const Scene& scene, const Frame& frame);

} // namespace carom
