#pragma once

#include <vector>

namespace carom {

/// A range of values with round ticks.
struct AxisRange {
    double least = 0;
    double most = 1;
    double step = 1;

    /// Holds zero and both values with some air, in at most about `steps` steps. `fallback` is used if both are zero.
    static AxisRange around(double lowest, double highest, double fallback, double steps);

    /// From 0 at `least` to 1 at `most`.
    double shareOf(double value) const { return (value - least) / (most - least); }
    double valueAt(double share) const { return least + share * (most - least); }
    std::vector<double> ticks() const;
};

} // namespace carom
