#pragma once

#include "core/physics/Frame.h"
#include "core/scene/Scales.h"

#include <QString>

namespace carom {

/// What a chart or a column of a table can show.
enum class Quantity : std::uint8_t {
    Energy,
    MomentumX,
    MomentumY,
    PositionX,
    PositionY,
    VelocityX,
    VelocityY,
    ForceX,
    ForceY
};

Dimension dimensionOf(Quantity quantity);
QStringView unitOf(Quantity quantity);
/// Rich text. On a track, it names no axis.
QString symbolOf(Quantity quantity, bool onTrack);
bool isAlongY(Quantity quantity);
/// The vector's part along the quantity's axis.
inline double componentOf(Quantity quantity, Vec2 vector)
{
    return isAlongY(quantity) ? vector.y : vector.x;
}
/// Not for a force, which no state tells.
double valueOf(Quantity quantity, double mass, const BallState& state);

/// Rich text: an equation for each, of a ball or of all.
std::array<QString, 2> momentumAndEnergy(const Scales& scales, bool onTrack, Vec2 momentum, double energy);

// What charts and bars call the parts of the books, and their sums. No two may sound alike.
QString kineticEnergyName();
QString springEnergyName();
QString internalEnergyName();
QString potentialEnergyName();
/// The part of the internal energy that friction has made.
QString frictionHeatName();
/// By pushes.
QString workDoneName();
QString totalEnergyName();
/// Of the moving balls alone.
QString totalMomentumName();
/// Stands under the name of a total.
QString conservedName();
/// Fixed balls count as walls. An upright track has a floor.
QString wallsName(const Scene& scene);
/// The momentum of the balls and the walls together.
QString withWallsName(const Scene& scene, bool severalBalls);
/// The momentum that slopes, friction, threads and pushes have given.
QString fromOutsideName();
QString centreOfMassName();

} // namespace carom
