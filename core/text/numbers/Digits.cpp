#include "core/text/numbers/Digits.h"

#include "core/text/numbers/Formatting.h"

#include <limits>

namespace carom {

namespace {

/// Beyond these, the nudge that rounds halves away from zero would show.
constexpr int mostPrintedDigits = std::numeric_limits<double>::digits10 - 3;

} // namespace

int digitsClearOfHalf(double value, int digits)
{
    // Of the last place. It also spares the numbers more than about four further digits.
    constexpr double nearness = 1e-3;
    const double shown = asFormatted(value, digits);
    int finer = digits + 1;
    while (finer < mostPrintedDigits && asFormatted(value, finer) == shown) {
        ++finer;
    }
    const double beyond = value + (value - shown) * 2 * nearness;
    return asFormatted(beyond, digits) == shown ? digits : finer;
}

bool roundsTo(double calculated, double result, int digits, double size)
{
    if (result == 0) {
        return std::abs(calculated) <= std::min(0.5 * std::pow(10.0, -digits) * size, 0.1);
    }
    return std::isfinite(calculated) && asFormatted(calculated, digits) == asFormatted(result, digits);
}

std::optional<int> fewestDigitsThat(const std::function<bool(int)>& areEnough)
{
    for (int digits = shownDigits(); digits <= mostPrintedDigits; ++digits) {
        if (areEnough(digits)) {
            return digits;
        }
    }
    return std::nullopt;
}

} // namespace carom
