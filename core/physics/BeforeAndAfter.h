#pragma once

#include "core/physics/Impact.h"

#include <span>

namespace carom {

/// One ball's or the whole system's share of a collision.
struct Motion {
    Vec2 velocity; ///< Of the centre of mass, for the total.
    Vec2 momentum;
    double energy = 0;
};

struct BeforeAndAfterRow {
    BallIndex ball = 0;
    double mass = 0;
    Motion before;
    Motion after;

    Motion change() const
    {
        return {after.velocity - before.velocity, after.momentum - before.momentum, after.energy - before.energy};
    }
};

/// The before-and-after table of all that happened in one moment.
struct BeforeAndAfter {
    std::vector<BeforeAndAfterRow> rows; ///< The moving balls that took part, by number.
    BeforeAndAfterRow total;
    std::optional<Vec2> momentumToWalls; ///< If a wall or a fixed ball took part.
    double energyConverted = 0;
};

BeforeAndAfter beforeAndAfterOf(const Scene& scene, std::span<const Impact> impacts);

const Impact::Participant& participantOf(const Impact& impact, BallIndex ball);
/// Degrees between the paths on which two balls leave; nothing unless there are just two and both move.
std::optional<double> openingAngle(const Impact& impact);

} // namespace carom
