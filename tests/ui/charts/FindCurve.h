#pragma once

#include "ui/charts/Plot.h"

namespace carom::test {

/// The plot's first curve of that role; null if there is none.
inline const Curve* findCurve(const Plot& plot, Curve::Role role)
{
    const auto found = std::ranges::find(plot.curves(), role, &Curve::role);
    return found == plot.curves().end() ? nullptr : &*found;
}

/// The plot's first curve with that label; null if there is none.
inline const Curve* findCurve(const Plot& plot, const QString& label)
{
    const auto found = std::ranges::find(plot.curves(), label, &Curve::label);
    return found == plot.curves().end() ? nullptr : &*found;
}

} // namespace carom::test
