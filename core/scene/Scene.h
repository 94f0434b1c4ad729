#pragma once

// A Scene is the start of an experiment, as a plain value. Edits are functions that change a copy of one; Validation
// holds the result against Limits and answers with a Problem. Placement, Gas and Shuffle find room for balls, with the
// help of Geometry and OverlapIndex. Scales and Traits tell the rest of the program what kind of scene it has.
// Stiffness and SoftContacts hold what is special to balls that are not rigid. The folder "track" has the parts that
// only a track has, with their edits, "plane" those of the plane, "hand" the changes in mid-run, and "groups" the edits
// of several balls as one.

#include "core/scene/Dimension.h"
#include "core/scene/Vec2.h"
#include "core/scene/plane/Walls.h"
#include "core/scene/track/Track.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace carom {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// What a body on a track is drawn as and called. It has no effect on the motion.
enum class Look : std::uint8_t { Cart, Ball, Block, Bullet };

/// All quantities are in SI units. The origin is the arena's lower left corner, and y points up.
struct Ball {
    Vec2 position;
    Vec2 velocity;
    double mass = 1;
    double radius = 0.25;
    bool fixed = false;
    Rgb color = 0;
    std::string name{}; ///< UTF-8; empty when the ball goes by its number.
    std::optional<Pendulum> thread{};
    Look look = Look::Cart; ///< As it was chosen; lookOf() tells what the body is drawn as where it is.

    friend bool operator==(const Ball&, const Ball&) = default;
};

enum class Boundary : std::uint8_t {
    Walls,
    Open,
    Wrap,
    OneWall, ///< Only on a track: a wall at x = width, and open towards smaller x.
};

struct Arena {
    double width = 6;
    double height = 4;
    Boundary boundary = Boundary::Walls;

    Vec2 centre() const { return {width / 2, height / 2}; }
    bool hasWalls() const { return boundary == Boundary::Walls || boundary == Boundary::OneWall; }
    /// Whether a ball can leave it.
    bool hasOpenEnd() const { return boundary == Boundary::Open || boundary == Boundary::OneWall; }
    friend bool operator==(const Arena&, const Arena&) = default;
};

/// Releases `energy` between two touching balls at `time`.
struct SpringRelease {
    BallIndex first = 0;
    BallIndex second = 1;
    double energy = 1;
    double time = 0;

    friend bool operator==(const SpringRelease&, const SpringRelease&) = default;
};

/// A ball that is pressed into another or into a wall. Without a force it is a dent that a lossy contact has left.
struct SoftContact {
    BallIndex ball = 0;               ///< This ball is never a fixed one.
    std::optional<BallIndex> other{}; ///< Nothing for a wall.
    Vec2 normal{};                    ///< Unit vector from `ball` towards the other.
    double compression = 0;           ///< m of overlap.
    double force = 0;                 ///< N on the other along the normal, and on `ball` against it.
    double peakForce = 0;             ///< N, the greatest so far.
    double elapsed = 0;               ///< s since the first touch.
    Vec2 impulse{};                   ///< N s that the other has received so far.

    std::optional<WallIndex> wall{}; ///< The drawn wall, if it is one.
    /// It carries a weight after its bounces have ended, and is a plain spring from its dent on.
    bool isBearing = false;

    friend bool operator==(const SoftContact&, const SoftContact&) = default;
};

/// The stiffness of balls whose collisions take no time.
inline constexpr double rigid = std::numeric_limits<double>::infinity();

/// How a scene is run: exactly, or by one of the frame-by-frame methods of the tutorials.
enum class Method : std::uint8_t { Exact, RunOn, PushApart, DetectOnly };

/// All of a scene but its balls. Whoever compares or copies these takes them as one value, and so misses none.
struct Rules {
    Arena arena;
    double restitution = 1;
    double wallRestitution = 1;
    bool stick = false;
    bool track = false; ///< Every ball stays on the arena's horizontal centre line.
    Method method = Method::Exact;
    double frameRate = 60; ///< Hz, of a frame-by-frame method.
    std::vector<SpringRelease> springs;
    double stiffness = rigid;          ///< N/m of every contact.
    std::vector<SoftContact> contacts; ///< The contacts that are under way at the start.

    double gravity = usualGravity; ///< m/s².

    // Only the plane has the following parts.
    std::vector<Wall> walls;
    double friction = 0;     ///< The table's coefficient.
    bool isFromSide = false; ///< Gravity pulls towards -y.
    std::optional<Ring> ring;
    Cover cover = Cover::Plain;

    // Only a track has the following parts.
    std::vector<Section> sections; ///< A track without any is level and smooth.
    std::vector<Bumper> bumpers;
    std::vector<Push> pushes;

    /// The least stiffness of any contact, in N/m.
    double softestStiffness() const;
    /// Whether any contact is soft. With bumpers, `stiffness` may yet be rigid.
    bool isSoft() const { return softestStiffness() != rigid; }
    friend bool operator==(const Rules&, const Rules&) = default;
};

/// What an edit changes: the start of the run, or the moment on the clock.
enum class Editing : std::uint8_t { AtStart, Now };

/// The start of an experiment.
struct Scene : Rules {
    std::vector<Ball> balls;
    // The following have no effect on the motion.
    DisplayUnits units{};
    Editing editing = Editing::AtStart;
    bool sizeFollowsMass = false; ///< An edit of a ball's mass or radius keeps its mass per area.

    const Rules& rules() const { return *this; }
    BallIndex ballCount() const { return static_cast<BallIndex>(balls.size()); }
    friend bool operator==(const Scene&, const Scene&) = default;
};

using ScenePointer = std::shared_ptr<const Scene>;

constexpr double kineticEnergy(double mass, Vec2 velocity)
{
    return mass * dot(velocity, velocity) / 2;
}

/// 1/kg; 0 for a fixed ball.
inline double inverseMassOf(const Ball& ball)
{
    return ball.fixed ? 0 : 1 / ball.mass;
}

/// Gives `ball` all that has no effect on the motion: the name, the colour and the look of `model`.
void copyAppearance(const Ball& model, Ball& ball);
/// The scene with all of `model` that has no effect on the motion. `origins` has for each ball the index of its model,
/// which need not exist.
Scene withLabelsOf(const Scene& model, Scene scene, const std::vector<BallIndex>& origins);
/// Whether two scenes differ at most in their units, their way of editing and the appearance of their balls.
bool moveAlike(const Scene& a, const Scene& b);

/// The indices from 0 up to `count`.
std::vector<BallIndex> firstBalls(std::size_t count);
std::vector<BallIndex> ballsFromLeft(const Scene& scene);

/// kg of all balls that are not fixed.
double movingMass(const Scene& scene);
/// Whether kinetic energy can turn into another form, or come from one.
bool convertsEnergy(const Scene& scene);
/// Whether nothing outside the moving balls can give or take momentum.
bool isIsolated(const Scene& scene);
/// The nearest place on the track, if the scene has one.
Vec2 onTrackIfAny(const Scene& scene, Vec2 position);

/// The colour that a ball gets when it has none of its own.
Rgb paletteColor(BallIndex ball);
/// The first among the colours that are used least in the scene.
Rgb freshColor(const Scene& scene);

/// The energy that these springs hold, in J.
double energyIn(const std::vector<SpringRelease>& springs);

} // namespace carom
