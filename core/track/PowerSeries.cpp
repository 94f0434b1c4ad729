#include "core/track/PowerSeries.h"

#include "core/physics/Instant.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// The constant term must be positive.
double firstRootOfParabola(double constant, double linear, double square)
{
    const double discriminant = linear * linear - 4 * constant * square;
    if (discriminant < 0 || (linear >= 0 && square >= 0)) {
        return never;
    }
    // Each form avoids the difference of two nearly equal numbers.
    const double root = std::sqrt(discriminant);
    return linear < 0 ? 2 * constant / (root - linear) : (root + linear) / (-2 * square);
}

/// Newton's method, kept between a share with a positive value and one without.
double rootWithin(const PowerSeries& series, double above, double below)
{
    constexpr int mostIterations = 200;
    const PowerSeries slope = series.derivative();
    double share = above;
    for (int iteration = 0; iteration < mostIterations && below - above > 2 * tolerance::epsilon * below; ++iteration) {
        const double value = series.at(share);
        (value > 0 ? above : below) = share;
        const double next = share - value / slope.at(share);
        if (std::abs(next - share) <= 2 * tolerance::epsilon * share) {
            return share;
        }
        share = next > above && next < below ? next : (above + below) / 2;
    }
    return share;
}

/// The constant term of the series must be positive.
double firstRootBySamples(const PowerSeries& series)
{
    constexpr int pieces = 4;
    const PowerSeries slope = series.derivative();
    for (int piece = 0; piece < pieces; ++piece) {
        const double from = static_cast<double>(piece) / pieces;
        double lowest = static_cast<double>(piece + 1) / pieces;
        if (slope.at(from) < 0 && slope.at(lowest) > 0) {
            lowest = rootWithin(slope.scaled(-1), from, lowest);
        }
        if (series.at(lowest) <= 0) {
            return rootWithin(series, from, lowest);
        }
    }
    return never;
}

} // namespace

double PowerSeries::changeOfSlope(double share) const
{
    double change = 0;
    for (int power = static_cast<int>(terms) - 1; power > 1; --power) {
        change = (change + factors[power] * power) * share;
    }
    return change;
}

double PowerSeries::greatestChangeOfSlope() const
{
    double sum = 0;
    for (int power = static_cast<int>(terms) - 1; power > 1; --power) {
        sum += std::abs(factors[power]) * power;
    }
    return sum;
}

PowerSeries PowerSeries::derivative() const
{
    PowerSeries result{{}, std::max<std::size_t>(terms - 1, 1)};
    for (std::size_t power = 1; power < terms; ++power) {
        result.factors[power - 1] = factors[power] * static_cast<double>(power);
    }
    return result;
}

double PowerSeries::integral(double share) const
{
    double value = 0;
    for (std::size_t power = terms; power-- > 0;) {
        value = (value + factors[power] / static_cast<double>(power + 1)) * share;
    }
    return value;
}

bool PowerSeries::isZero() const
{
    return std::ranges::all_of(factors, [](double factor) { return factor == 0; });
}

double PowerSeries::greatestChange() const
{
    double sum = 0;
    for (std::size_t power = 1; power < terms; ++power) {
        sum += std::abs(factors[power]);
    }
    return sum;
}

void PowerSeries::add(const PowerSeries& other, double weight)
{
    terms = std::max(terms, other.terms);
    for (std::size_t power = 0; power < other.terms; ++power) {
        factors[power] += other.factors[power] * weight;
    }
}

PowerSeries PowerSeries::scaled(double weight, double offset) const
{
    PowerSeries result{{offset}};
    result.add(*this, weight);
    return result;
}

double PowerSeries::firstFall() const
{
    std::size_t leading = 0;
    while (leading < terms && factors[leading] == 0) {
        ++leading;
    }
    if (leading == terms || factors[leading] < 0) {
        return leading == terms ? never : 0;
    }
    double least = factors[leading];
    for (std::size_t power = leading + 1; power < terms; ++power) {
        least += std::min(factors[power], 0.0);
    }
    if (least > 0) {
        return never;
    }
    // Dividing by a power of the share takes away the root at 0.
    PowerSeries rest{{}, terms - leading};
    std::copy_n(factors.begin() + leading, rest.terms, rest.factors.begin());
    const double root = rest.terms <= 3 ? firstRootOfParabola(rest.factors[0], rest.factors[1], rest.factors[2])
                                        : firstRootBySamples(rest);
    if (root > 1) {
        return never;
    }
    return root;
}

} // namespace carom
