#pragma once

#include "core/physics/Impact.h"

#include <QString>

#include <span>

namespace carom {

/// Who met whom, as in "Balls 1 and 2" or "Ball 3 at a wall".
QString describeParticipants(std::span<const Impact> impacts, const Scene& scene);
struct EnergyChange {
    BallIndex ball = 0;
    double joules = 0;
    QString amount; ///< Without its sign, in the digits and the unit of the before-and-after table.
};
/// Of each ball's kinetic energy, from the greatest loss to the greatest gain.
std::vector<EnergyChange> energyChangesIn(const Scene& scene, std::span<const Impact> impacts);

/// For the plane, in whole sentences: who collided, and where two balls met, which gave how much energy to which.
QString describeHit(const Scene& scene, std::span<const Impact> impacts);
/// "Collision 3 at t = 1.25 s"; a time that is only rounding beside `timeUnit` reads 0.
QString collisionTitle(const Impact& impact, const Scene& scene, double timeUnit);

} // namespace carom
