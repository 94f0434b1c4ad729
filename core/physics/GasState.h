#pragma once

#include "core/physics/Frame.h"

namespace carom {

/// The moving balls that have one mass and one radius.
struct KindOfBall {
    double mass = 0;
    double radius = 0;
    Rgb color = 0; ///< That of its balls, or grey if they have several.
    std::vector<double> speeds{};
    double energy = 0;       ///< J, of all its balls.
    std::size_t onRight = 0; ///< How many are in the arena's right half.
    std::size_t onRightAtStart = 0;

    double meanEnergy() const { return energy / static_cast<double>(speeds.size()); }
    double meanSpeed() const;
    double shareOnRight() const { return static_cast<double>(onRight) / static_cast<double>(speeds.size()); }
};

/// A crowd described as a gas.
struct GasState {
    /// The kinds in the order of their first balls; none if there are too many to speak of kinds.
    std::vector<KindOfBall> kinds;
    double meanEnergy = 0;    ///< J; in two dimensions this is kT.
    double packing = 0;       ///< The share of the arena that is covered.
    double idealPressure = 0; ///< N/m: N kT over the area.

    /// Whether there are two kinds, each of which started in a half of its own.
    bool startedSideBySide() const;
};

inline constexpr std::size_t mostKinds = 4;

GasState gasStateOf(const Scene& scene, const Frame& frame);
/// The share of balls that are slower than `speed` in equilibrium, in two dimensions.
double maxwellShareBelow(double speed, double mass, double meanEnergy);
/// The pressure of hard disks over the ideal one, far from walls (Henderson, 1975).
double diskPressureFactor(double packing);

} // namespace carom
