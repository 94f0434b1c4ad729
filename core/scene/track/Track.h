#pragma once

#include "core/scene/BallIndex.h"
#include "core/scene/Vec2.h"

#include <cstddef>
#include <optional>

namespace carom {

// The parts that only a track has, and its shape. On a track, x is the distance along it.

enum class Look : std::uint8_t;
struct Ball;
struct Rules;
struct Scene;

/// A straight piece. The first begins at x = 0, and the outermost ones go on for ever.
struct Section {
    double length = 1;   ///< m along the track.
    double slope = 0;    ///< Degrees; positive where it rises with x.
    double friction = 0; ///< The coefficient, at rest and in motion.

    friend bool operator==(const Section&, const Section&) = default;
};

/// Other rules for the contact of one pair. What it leaves out is as in the rest of the scene.
struct Bumper {
    BallIndex first = 0;
    BallIndex second = 1;
    std::optional<double> restitution{};
    std::optional<bool> stick{};
    std::optional<double> stiffness{}; ///< N/m.

    friend bool operator==(const Bumper&, const Bumper&) = default;
};

/// A constant force along the track. Those on one cart add up.
struct Push {
    BallIndex ball = 0;
    double force = 1; ///< N.
    double from = 0;  ///< s.
    double until = 1; ///< s.

    friend bool operator==(const Push&, const Push&) = default;
};

/// A ball that hangs feels no section. Its x is `restX` plus the arc.
struct Pendulum {
    double length = 1; ///< m to the ball's centre.
    double restX = 0;

    friend bool operator==(const Pendulum&, const Pendulum&) = default;
};

inline constexpr double usualGravity = 9.81; ///< m/s².

bool hasSlopes(const Rules& rules);
bool hasFriction(const Rules& rules);
bool hasThreads(const Scene& scene);
/// Whether carts can rise and fall, so that the track is seen from the side.
bool hasHeights(const Scene& scene);
/// Whether the whole track goes straight up, or straight down.
bool isUpright(const Rules& rules);
/// What a body is drawn as and called. The plane has only balls, and a cart that hangs or falls is a ball too.
Look lookOf(const Scene& scene, const Ball& ball);
/// For a body that the scene lacks, it is the look that a new one would have.
Look lookOf(const Scene& scene, BallIndex ball);
/// Whether the body is a cart or a block that stands on the rail.
bool standsOnRail(const Scene& scene, const Ball& ball);
/// Whether any body stands on the rail; in an empty scene, whether a new one would.
bool hasCarts(const Scene& scene);
/// Whether the scene has sections, bumpers, pushes, threads or a single wall.
bool hasTrackParts(const Scene& scene);
/// Whether a slope, friction, a push or a thread can act, or gravity in the plane.
bool hasOutsideForces(const Scene& scene);
/// Whether the scene has track parts, or couplers other than those of two free carts on an open track.
bool usesWholeTrack(const Scene& scene);
/// Whether the scene is just two free balls in an open arena, without a spring: all that can stick in the plane.
bool isLonePair(const Scene& scene);

/// The bumper of a pair in either order, or null.
const Bumper* bumperBetween(const Rules& rules, BallIndex first, BallIndex second);

/// The place among the sections of the one at `x`, or 0 without any. An edge belongs to the section that begins there.
std::size_t sectionAt(const Rules& rules, double x);
double sectionStart(const Rules& rules, std::size_t section);
/// The side view, in metres: the horizontal distance and the height from the place x = 0.
Vec2 pointOnTrack(const Rules& rules, double x);
/// m: a cart's height above the lowest place that it can have within the arena, or a hanging ball's above its rest.
double heightOf(const Scene& scene, BallIndex ball, double x);
/// Radians by which a thread is pulled aside when its ball is at `x`; positive towards greater x.
double swingOf(const Rules& rules, const Pendulum& thread, double x);
/// N: a bound on the force with which weights and pushes can press a contact.
double greatestLoad(const Scene& scene);

} // namespace carom
