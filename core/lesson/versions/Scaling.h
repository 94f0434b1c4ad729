#pragma once

#include "core/study/NamedValues.h"
#include "core/text/numbers/DisplayUnit.h"

#include <array>
#include <map>

namespace carom {

inline constexpr std::size_t kindsOfGiven = static_cast<std::size_t>(Given::Clock) + 1;

/// The scene's unit for such values. Versions are round in it.
DisplayUnit unitOfKind(Given kind, const Scene& scene);

/// The value without its sign, to ten digits: heights and angles are computed, and so are round only up to that.
double sizeOf(double value);
/// Whether a positive value is a whole number, up to rounding.
bool isWhole(double value);
/// How far a value is from being round: 1 for one significant digit. Each digit adds 2, or only 1 if it is a final 5.
int digitCost(double value);
inline constexpr int costOfThreeDigits = 5;

/// A start value that versions can change, in SI units.
struct ScaledValue {
    ValueName name;
    Given kind;
    double value;
};

/// The values whose rows have `scaledAs`, without those that stay in every version: a zero, and the values of a
/// perfectly elastic or a rigid contact.
std::vector<ScaledValue> scaledValuesOf(const Scene& scene);
/// What gives a ball its place: its offset in the plane, the angle or the height to which it was pulled aside, or its
/// height on a slope. The value is zero for a cart that has none of these.
ScaledValue scaledPlaceOf(const Scene& scene, BallIndex ball);

/// The factors that turn a lesson's scenes into those of one version.
struct Scaling {
    Scaling() { ofKind.fill(1); }

    std::array<double, kindsOfGiven> ofKind{};
    std::map<std::pair<Given, double>, double> ofSize; ///< By the size in the scene's unit, where not as its kind.

    double& factorOf(Given kind) { return ofKind.at(static_cast<std::size_t>(kind)); }
    double factorOf(Given kind) const { return ofKind.at(static_cast<std::size_t>(kind)); }
    bool changesNothing() const;
    /// Scales a number in the scene's unit.
    double operator()(Given kind, double number) const;
    /// Scales a value in SI units, so that it is round in the scene's unit.
    double scaledIn(const Scene& scene, Given kind, double value) const;
    /// The edit does not validate its result.
    Edit edit() const;
};

} // namespace carom
