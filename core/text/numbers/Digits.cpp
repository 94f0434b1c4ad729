#include "core/text/numbers/Digits.h"

#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"

#include <limits>

namespace carom {

namespace {

/// With more digits, the nudge by which formatNumber() rounds halves away from zero would show.
constexpr int mostPrintedDigits = std::numeric_limits<double>::digits10 - 3;

} // namespace

int digitsClearOfHalf(double value, int digits)
{
    const double shown = asFormatted(value, digits);
    int finer = digits + 1;
    while (finer < mostPrintedDigits && asFormatted(value, finer) == shown) {
        ++finer;
    }
    const double beyond = value + (value - shown) * 2 * tolerance::nearHalf;
    return asFormatted(beyond, digits) == shown ? digits : finer;
}

int digitsInUse(double value, int digits)
{
    const double printed = asFormatted(value, digits);
    while (digits > shownDigits() && asFormatted(value, digits - 1) == printed) {
        --digits;
    }
    return digits;
}

bool roundsTo(double calculated, double result, int digits, double size)
{
    if (result == 0) {
        constexpr double largestRest = 0.1; // Beside however large numbers, a reader would not take more for zero.
        return std::abs(calculated) <= std::min(0.5 * std::pow(10.0, -digits) * size, largestRest);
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
