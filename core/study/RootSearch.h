#pragma once

#include "core/scene/Limits.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace carom {

// Finds the zeros of a function that is smooth in pieces, and has no value at all in places: where balls miss each
// other or overlap. It knows nothing of scenes.

inline constexpr std::size_t mostUnknowns = 3;
/// Places beyond the number of unknowns are zero.
using SearchPoint = std::array<double, mostUnknowns>;

struct SearchSpace {
    std::size_t dimensions = 1;
    SearchPoint least{};
    SearchPoint most{};
    /// The residuals should be of the order of 1 far from a zero.
    std::function<std::optional<SearchPoint>(const SearchPoint&)> residuals{};
};

struct Probe {
    SearchPoint at{};
    std::optional<SearchPoint> residuals{};

    /// The length of the residuals; infinite without any.
    double misfit() const;
    bool fits() const { return misfit() <= tolerance::fit; }
};

/// Goes downhill from a probe with residuals, by Levenberg and Marquardt's method.
Probe descend(const SearchSpace& space, Probe start);
/// The zeros that these probes lead to, each once. Those near `home` are tried first. Adds the probes that it takes at
/// the edges of the function's domain.
std::vector<SearchPoint> findZeros(const SearchSpace& space, std::vector<Probe>& probes, const SearchPoint& home);

} // namespace carom
