#pragma once

#include "core/measure/Analysis.h"

namespace carom {

/// What may explain a large change of the momentum, or a gain of energy.
struct LikelyCause {
    enum class Kind : std::uint8_t { MassRatio, OuterForce, Wall, Direction, PushedApart };

    Kind kind{};
    Uncertain massRatio{}; ///< m₂/m₁ as the motion gives it.
};

/// All in SI. An error of 0 stands for one that is not known, as with light gates.
struct MeasuredBalance {
    struct Side {
        std::vector<std::array<Uncertain, 2>> velocities; ///< x and y of each body.
        std::vector<Uncertain> speeds;
        std::array<Uncertain, 2> momentum; ///< x and y of the total.
        Uncertain momentumAmount;
        Uncertain energy;
    };

    Side before;
    Side after;
    /// The length of the momentum's change, over `momentumBase`.
    Uncertain momentumChange;
    /// The share of the kinetic energy that was converted. Nothing if there was next to none before.
    std::optional<Uncertain> energyConverted;
    std::optional<Uncertain> restitution;
    std::vector<LikelyCause> causes; ///< The likeliest first.
    /// The sum of m|v| before, or after a start from rest. The total momentum itself may be near 0.
    double momentumBase = 0;
};

/// Nothing while the mass of one of its bodies is not known.
std::optional<MeasuredBalance> balanceOf(const MeasuredCollision& collision, const Masses& masses);
/// Nothing while a reading or the flag's length is missing.
std::optional<MeasuredCollision> collisionAtGates(const GateTable& table, const GateRun& run);

} // namespace carom
