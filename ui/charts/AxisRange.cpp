#include "ui/charts/AxisRange.h"

#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

AxisRange AxisRange::around(double lowest, double highest, double fallback, double steps, const DisplayUnit& unit)
{
    AxisRange axis{std::min(lowest, 0.0), std::max(highest, 0.0), 0, unit};
    axis.most = axis.least == axis.most ? fallback : axis.most;
    steps = std::max(steps, 2.0);
    axis.divide(steps);
    // An amount that cannot be negative gets no negative number, and the highest curve has room for a label above it.
    const double range = axis.most - axis.least;
    axis.least -= axis.least < 0 ? 0.07 * range : std::min(0.05 * range, unit.toSi(axis.step) / 2);
    axis.most += std::clamp(1 / steps, 0.07, 0.25) * range;
    return axis;
}

void AxisRange::divide(double steps)
{
    step = niceAtLeast(unit.fromSi(most - least) / steps);
}

double AxisRange::rounded(double value, double share) const
{
    return unit.toSi(roundedToStep(unit.fromSi(value), powerOfTenAtMost(unit.fromSi(most - least) * share)));
}

std::vector<double> AxisRange::ticks() const
{
    if (step == 0) {
        return {};
    }
    const double first = std::ceil(unit.fromSi(least) / step - tolerance::lastTick);
    const double last = std::floor(unit.fromSi(most) / step + tolerance::lastTick);
    std::vector<double> result;
    for (int tick = 0; tick <= last - first; ++tick) {
        result.push_back(unit.toSi(roundedToStep((first + tick) * step, step)));
    }
    return result;
}

QString AxisRange::numberAt(double value) const
{
    return formatNumber(unit.fromSi(value), 12);
}

void AxisRange::entitle(const QString& symbol)
{
    title = axisTitle(symbol, unit.symbol());
}

} // namespace carom
