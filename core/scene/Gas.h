#pragma once

#include "core/scene/Edits.h"

namespace carom {

struct GasKind {
    BallIndex count = 0;
    double mass = 1;
    double radius = 0.01;
};

struct GasRecipe {
    enum class Speeds : std::uint8_t {
        Maxwell, ///< As in equilibrium: both kinds have the same mean energy.
        Equal,   ///< Every ball has the same speed.
    };

    std::vector<GasKind> kinds; ///< A gas has one kind or two.
    Speeds speeds = Speeds::Maxwell;
    double speed = 1; ///< m/s; the root mean square, of the first kind.
    bool sideBySide = false;
    std::uint64_t seed = 1;
};

/// The share of the arena that the balls can cover at most.
inline constexpr double densestGas = 0.8;

/// Replaces all balls by a gas. The same recipe always gives the same gas.
Edit fillWithGas(const GasRecipe& recipe);
/// Disks of 1 kg and 0.01 m with Gaussian velocity components of 0.2 m/s, in a walled square that they cover so far.
std::variant<Scene, Problem> standardGas(BallIndex count, double packing, std::uint64_t seed);

} // namespace carom
