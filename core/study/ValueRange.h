#pragma once

#include "core/study/NamedValues.h"

namespace carom {

/// Where a start value is worth looking for in one scene. The solver works on a coordinate in which a step of 1 is a
/// marked change anywhere: a factor of e for a mass, a radius for a position.
struct ValueRange {
    enum class Scale : std::uint8_t { Linear, Logarithmic, SignedLogarithmic };

    Scale scale = Scale::Linear;
    double step = 1; ///< The value at the coordinate 1, or on a logarithmic scale at 0.
    double least = 0;
    double most = 1;
    std::pair<double, double> toVary{0, 1}; ///< The round limits that Vary proposes.
    bool isComplete = false;                ///< No value is possible outside it.
    /// Values around which a closer look pays: first the scene's own, then those that aim at other balls.
    std::vector<double> anchors{};

    static ValueRange of(const ValueName& name, const Scene& scene);
    double coordinateOf(double value) const;
    double valueAt(double coordinate) const;
};

} // namespace carom
