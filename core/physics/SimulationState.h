#pragma once

#include "core/physics/AlignedVector.h"
#include "core/physics/Body.h"
#include "core/physics/Course.h"
#include "core/physics/Flight.h"
#include "core/physics/Orbit.h"

#include <array>

namespace carom {

/// A soft contact under way, with all that its simulation must remember of it.
struct ContactState : SoftContact {
    Instant start{};
    double deepestTime = 0;
    std::array<Vec2, 2> before{}; ///< The velocities of the ball and the other at first touch.
    double energyConverted = 0;   ///< J so far.
    bool isUnloading = false;     ///< It is on the steeper line, below its peak force.
    bool isAlone = true;          ///< Nothing else has pushed its balls since it began.
    bool beganDented = false;
    std::size_t joint = 0; ///< Its place among the joints of a track.
};

/// How far a cart has got in one go: since its last collision or the start, and until it turned or came to rest. On a
/// thread, a go also ends at the top.
struct ReachMeter {
    double distance = 0; ///< m along the track.
    double summit = 0;   ///< m: the x of its highest place on the rail.
    /// m by which the summit lies above the place x = 0; minus infinity if it has not been on the rail.
    double summitElevation = -never;
    double hangingHeight = -never; ///< m, the greatest above the rest of a thread.
    std::optional<double> swing{}; ///< Degrees, the greatest either way; nothing if it has not hung.
    double x = 0;                  ///< m after the last step.
    double velocity = 0;           ///< m/s after the last step.
    bool followsCollision = false; ///< The go began with a collision, not with the start.
    bool isOver = false;
    bool loops = false; ///< It is at the top, and so gets no higher and never turns.
};

struct Takeover;

/// What a simulation takes over when it goes on with a run that a hand has changed.
struct RunSoFar {
    Instant now; ///< The time of the last event.
    Totals totals;
    std::uint64_t events = 0;
    std::uint64_t impacts = 0;
    std::optional<double> lastImpactTime;
    std::size_t springsReleased = 0;
    // Only a simulation with forces has these two.
    std::optional<ContactSummary> lastContact;
    std::optional<ContactMoment> lastContactMoment;

    std::size_t changes = 0; ///< How many a hand has made.
    /// What the last of them has left to the present simulation; null without any.
    std::shared_ptr<const Takeover> takeover;
};

/// All that a simulation was made from after a change, so that the same one can be made for a checkpoint.
struct Takeover {
    ScenePointer scene;
    RunSoFar past; ///< Without a takeover of its own.
};

/// All that the future of a run depends on. A copy is a checkpoint.
struct SimulationState : RunSoFar {
    /// An event of the same moment may lie a hair after `time`; going back from it would overlap its balls.
    Instant notBeforeNow(double time) const { return Instant{time} < now ? now : Instant{time}; }

    /// For a ball that has a course.
    Flight flightOf(BallIndex ball, Instant time) const
    {
        const Body& body = bodies[ball];
        return Flight{body.position, body.velocity, courses[ball].acceleration}.after(time - body.since);
    }

    AlignedVector<Body> bodies;
    std::uint64_t frames = 0; ///< How many a frame-by-frame method has made.
    std::optional<Orbit> orbit;
    std::uint64_t workAtThisInstant = 0;

    // Only a simulation with forces uses these.
    std::vector<ContactState> contacts;
    Instant workCountedSince;        ///< With forces, the work is counted over a stretch of time.
    double convertedBeforeCount = 0; ///< J that were converted when that stretch began.

    std::vector<Landing> landings;

    // Only the simulation of curved flights uses these.
    std::vector<Course> courses;
    Trend trend;
    std::vector<BallIndex> changed; ///< The balls that got a new course at the last event.
    std::size_t accelerating = 0;   ///< Balls.
    std::size_t changesSinceSum = 0;

    // Only the simulation of the track uses these.
    /// m between neighbours, in their order along it; negative in a dent. They are kept beside the positions, whose
    /// rounding could exceed a whole compression, and would part carts that move as one.
    std::vector<double> gaps;
    std::vector<double> pushes; ///< N on each ball; empty if the scene has no pushes.
    std::size_t pushEdgesPassed = 0;
    std::vector<ReachMeter> reaches; ///< For each ball; empty without forces from outside.
};

} // namespace carom
