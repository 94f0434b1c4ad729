#pragma once

#include "core/physics/Frame.h"
#include "core/scene/Scales.h"

#include <QString>

namespace carom {

/// What a chart or a column of a table can show.
enum class Quantity : std::uint8_t { Energy, MomentumX, MomentumY, PositionX, PositionY, VelocityX, VelocityY };

QStringView unitOf(Quantity quantity);
/// Rich text. On a track, it names no axis.
QString symbolOf(Quantity quantity, bool onTrack);
bool isAlongY(Quantity quantity);
/// The vector's part along the quantity's axis.
inline double componentOf(Quantity quantity, Vec2 vector)
{
    return isAlongY(quantity) ? vector.y : vector.x;
}
double valueOf(Quantity quantity, double mass, const BallState& state);

/// Rich text: an equation for each, of a ball or of all.
std::array<QString, 2> momentumAndEnergy(const Scales& scales, bool onTrack, Vec2 momentum, double energy);

/// What all balls together are called, in every view.
QString allBallsName();
/// What the sum of all entries in a table or a chart is called, those for walls and internal energy too.
QString totalName();

} // namespace carom
