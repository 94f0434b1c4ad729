#include "core/scene/Rounding.h"

#include "core/scene/Limits.h"

#include <array>
#include <charconv>
#include <sstream>
#include <utility>

namespace carom {

double powerOfTenAtMost(double value)
{
    return roundedToDigits(std::pow(10.0, std::floor(std::log10(value) + tolerance::roundNumber)), 1);
}

double niceAtLeast(double value)
{
    const double power = powerOfTenAtMost(value);
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= value * (1 - tolerance::roundNumber)) {
            return roundedToDigits(factor * power, 1);
        }
    }
    return roundedToDigits(10 * power, 1);
}

double numberAtStop(int stop)
{
    constexpr std::array<double, stopsPerDecade> numbers{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8};
    const int place = (stop % stopsPerDecade + stopsPerDecade) % stopsPerDecade;
    const int decade = (stop - place) / stopsPerDecade;
    return roundedToDigits(numbers.at(place) * std::pow(10.0, decade), 2);
}

int nearestStop(double value)
{
    const int below = static_cast<int>(std::floor(stopsPerDecade * std::log10(value)));
    return value / numberAtStop(below) < numberAtStop(below + 1) / value ? below : below + 1;
}

double roundedToDigits(double value, int digits)
{
    std::array<char, 40> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific, digits - 1).ptr;
#ifdef __cpp_lib_to_chars
    std::from_chars(text.data(), end, value);
#else
    // Apple's library has no from_chars for doubles.
    std::istringstream stream(std::string(std::as_const(text).data(), end));
    stream.imbue(std::locale::classic());
    stream >> value;
#endif
    return value + 0.0;
}

double roundedToStep(double value, double step)
{
    constexpr int trustedDigits = 14;
    return roundedToDigits(std::round(value / step) * step, trustedDigits);
}

Vec2 roundedToStep(Vec2 vector, double step)
{
    return {roundedToStep(vector.x, step), roundedToStep(vector.y, step)};
}

} // namespace carom
