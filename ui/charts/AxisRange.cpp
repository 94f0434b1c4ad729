#include "ui/charts/AxisRange.h"

#include "core/scene/Rounding.h"

#include <algorithm>

namespace carom {

AxisRange AxisRange::around(double lowest, double highest, double fallback, double steps)
{
    lowest = std::min(lowest, 0.0);
    highest = std::max(highest, 0.0);
    if (lowest == highest) {
        highest = fallback;
    }
    const double range = highest - lowest;
    steps = std::max(steps, 2.0);
    const double step = niceAtLeast(range / steps);
    // An amount that cannot be negative gets no negative number, and the highest curve has room for a label above it.
    return {lowest - (lowest < 0 ? 0.07 * range : std::min(0.05 * range, step / 2)),
            highest + std::clamp(1 / steps, 0.07, 0.25) * range, step};
}

std::vector<double> AxisRange::ticks() const
{
    constexpr double slack = 1e-6;
    const double first = std::ceil(least / step - slack);
    const int count = static_cast<int>(std::floor(most / step + slack) - first) + 1;
    std::vector<double> result;
    result.reserve(std::max(count, 0));
    for (int tick = 0; tick < count; ++tick) {
        result.push_back(roundedToStep((first + tick) * step, step));
    }
    return result;
}

} // namespace carom
