#pragma once

#include "core/measure/Motion.h"
#include "core/physics/Flight.h"

#include <span>

namespace carom {

/// A value with its standard uncertainty.
struct Uncertain {
    double value = 0;
    double error = 0;
};

/// The parabola through one body's points on one side of a collision.
struct FittedFlight {
    Flight flight;            ///< At the time of the collision.
    Vec2 velocityError;       ///< m/s, the standard uncertainty of each component.
    Vec2 accelerationError{}; ///< m/s², likewise; 0 for a line through two points.
    Vec2 positionError{};     ///< m, likewise.
};

struct MeasuredBody {
    FittedFlight before;
    FittedFlight after;
};

struct MeasuredCollision {
    double time = 0; ///< s on the run's clock.
    FitStretch before;
    FitStretch after;
    bool isChosen = false;            ///< Its stretches are a user's.
    std::vector<MeasuredBody> bodies; ///< A single body has met a wall.
    /// Nothing if the bodies did not approach each other, as when a spring pushes them apart.
    std::optional<Uncertain> restitution{};
};

/// What was put right, or got round, in a run.
struct Correction {
    enum class Kind : std::uint8_t { RoundedTimes, Gaps, ReversedSensor };

    Kind kind{};
    std::size_t body = 0;
    double amount = 0; ///< The s between samples, or the number of missing ones.
};

struct RunAnalysis {
    MeasuredMotion motion; ///< As corrected.
    std::vector<Correction> corrections;
    std::vector<MeasuredCollision> collisions; ///< In the order of time.
};

/// It needs no masses, so that typing one never moves a collision.
RunAnalysis analyse(MeasuredMotion motion, std::span<const ChosenStretches> chosen = {});

/// For charts: each body's velocity at its own times, from the points nearest to each, never across a collision.
std::vector<Vec2> measuredVelocities(const RunAnalysis& analysis, std::size_t body);

} // namespace carom
