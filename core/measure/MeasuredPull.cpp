#include "core/measure/MeasuredPull.h"

#include <algorithm>

namespace carom {
namespace {

/// The fit of one acceleration to all flights, each in a direction of its own.
struct CommonAcceleration {
    double value = 0;
    double error = never;
    double misfit = never; ///< The weighted sum of squares that it leaves.
};

CommonAcceleration accelerationAlong(std::span<const FittedFlight> flights, const auto& directionOf)
{
    double largest = 0;
    for (const FittedFlight& fitted : flights) {
        largest = std::max(largest, length(fitted.flight.acceleration));
    }
    double weights = 0;
    double sum = 0;
    double squares = 0;
    for (const FittedFlight& fitted : flights) {
        // The floor gives exact flights equal weights.
        const double weight = 1 / std::pow(std::max({maxNorm(fitted.accelerationError), 1e-6 * largest, 1e-30}), 2);
        const Vec2 direction = directionOf(fitted);
        weights += weight * dot(direction, direction);
        sum += weight * dot(fitted.flight.acceleration, direction);
        squares += weight * dot(fitted.flight.acceleration, fitted.flight.acceleration);
    }
    return weights > 0 ? CommonAcceleration{sum / weights, 1 / std::sqrt(weights), squares - sum * sum / weights}
                       : CommonAcceleration();
}

} // namespace

bool seemsAtRest(const FittedFlight& fitted)
{
    return length(fitted.flight.velocity) <= 2 * length(fitted.velocityError);
}

MeasuredPull pullOn(std::span<const FittedFlight> flights, bool isInPlane)
{
    const Vec2 down = isInPlane ? Vec2{0, -1} : Vec2{-1, 0};
    const CommonAcceleration fall = accelerationAlong(flights, [=](const FittedFlight&) { return down; });
    const CommonAcceleration slowing = accelerationAlong(flights, [](const FittedFlight& fitted) {
        return seemsAtRest(fitted) ? Vec2{} : -unit(fitted.flight.velocity);
    });
    const bool slows = slowing.value > 3 * slowing.error;
    const bool falls = (isInPlane ? fall.value : std::abs(fall.value)) > 5 * fall.error;
    // Where both fit alike, as when all bodies move one way, friction is the likelier.
    if (falls && fall.misfit < 0.5 * slowing.misfit - 4) {
        return {0, down * fall.value};
    }
    if (slows) {
        return {slowing.value, {}};
    }
    return {0, falls && slowing.value < 0 ? down * fall.value : Vec2{}};
}

} // namespace carom
