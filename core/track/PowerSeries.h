#pragma once

#include <array>
#include <cstddef>

namespace carom {

/// A polynomial in the share of a step that has passed, from 0 to 1.
struct PowerSeries {
    static constexpr std::size_t mostTerms = 11;

    std::array<double, mostTerms> factors{};
    std::size_t terms = 1; ///< The factors beyond them are zero.

    double at(double share) const
    {
        double value = 0;
        for (std::size_t power = terms; power-- > 0;) {
            value = value * share + factors[power];
        }
        return value;
    }
    /// How much its derivative has changed from 0 to `share`.
    double changeOfSlope(double share) const;
    /// A bound on changeOfSlope().
    double greatestChangeOfSlope() const;
    PowerSeries derivative() const;
    /// The area under it from 0 to `share`.
    double integral(double share) const;
    bool isZero() const;
    /// A bound on how far it gets from its value at 0.
    double greatestChange() const;
    /// Adds a multiple of another series.
    void add(const PowerSeries& other, double weight);
    /// `offset` + `weight` times this.
    PowerSeries scaled(double weight, double offset = 0) const;

    /// The first share at which it falls to zero: 0 if it starts below, or at zero and falling. `never` if it does not
    /// up to 1. Beyond three terms, the step must be so short that it has one extreme in a quarter at most.
    double firstFall() const;
};

} // namespace carom
