#pragma once

#include "core/scene/Limits.h"

#include <compare>
#include <limits>

namespace carom {

constexpr double never = std::numeric_limits<double>::infinity();

/// A time held as the sum of two doubles, so that a collision after an hour is placed as finely as the first one.
struct Instant {
    double seconds = 0;
    double rest = 0;

    friend constexpr auto operator<=>(const Instant&, const Instant&) = default;

    /// Knuth's two-sum keeps what the addition rounds away.
    friend constexpr Instant operator+(Instant start, double delay)
    {
        if (delay == never) {
            return {never, 0};
        }
        const double sum = start.seconds + delay;
        const double part = sum - start.seconds;
        const double error = (start.seconds - (sum - part)) + (delay - part) + start.rest;
        const double rounded = sum + error;
        return {rounded, error - (rounded - sum)};
    }

    friend constexpr double operator-(Instant a, Instant b) { return (a.seconds - b.seconds) + (a.rest - b.rest); }
};

/// The latest time that is still the same moment as `time`.
constexpr double endOfMoment(double time)
{
    return time * (1 + tolerance::sameTime);
}

/// The earliest time that is still the same moment as `time`.
constexpr double startOfMoment(double time)
{
    return time * (1 - tolerance::sameTime);
}

} // namespace carom
