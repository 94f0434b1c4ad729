#pragma once

#include "core/scene/Edits.h"

#include <array>
#include <map>

namespace carom {

/// The kinds of start value in which the versions of a worksheet differ.
enum class Given : std::uint8_t {
    Mass,
    Speed,
    Height,
    Swing,
    Time, ///< At which a push begins or ends.
    Energy,
    Stiffness,
    Force,
    Offset, ///< In the plane: how far a ball is off the first one along y.
    Restitution,
    Friction,
    Clock, ///< When a run ends or a spring acts, and the frame rate. They only follow the others.
};
inline constexpr std::size_t kindsOfGiven = 12;

/// Without sign, to ten digits: heights and angles are computed, and so are round only up to that.
double sizeOf(double value);
/// Up to rounding, for a positive value.
bool isWhole(double value);
/// From 1 for a value with one significant digit. Each digit adds 2, or only 1 if it is a final 5.
int digitCost(double value);
/// That of three digits.
inline constexpr int costOfThreeDigits = 5;

/// Zero unless it hangs.
double degreesOfSwing(const Scene& scene, const Ball& ball);
/// Whether a hanging ball was pulled aside by an angle, rather than to a height.
bool isGivenBySwing(const Scene& scene, BallIndex ball);
/// Carts on one slope are raised together, by the height of the first that has a round one.
std::optional<BallIndex> leaderOnSlope(const Scene& scene, BallIndex ball);

/// The factors that turn a lesson's scenes into those of one version.
struct Scaling {
    Scaling() { ofKind.fill(1); }

    std::array<double, kindsOfGiven> ofKind{};
    std::map<std::pair<Given, double>, double> ofSize; ///< Where it is not that of its kind.
    double ofClock = 1;                                ///< For a spring's release and the end of a run.

    bool changesNothing() const;
    double operator()(Given kind, double value) const;
    /// Its result is not validated.
    Edit edit() const;
};

} // namespace carom
