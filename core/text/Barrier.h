#pragma once

#include "core/physics/Impact.h"

#include <QString>

#include <span>

namespace carom {

/// The words for an edge of the arena that is hit: a wall, or the floor or ceiling of an upright track.
struct Barrier {
    QString index;   ///< As a subscript.
    QString name;    ///< For a table's row.
    QString partner; ///< After "from ball 1 to".
    QString hitBy;   ///< With %1 for a ball.
    QString beside;  ///< With %1 for several balls.
    QString isOutside;
    QString takesMomentum;
};

/// The one that lies in the direction `towards` from the ball.
Barrier barrierAt(const Rules& rules, Vec2 towards);
/// The first one that these hit. A fixed ball counts as a wall.
Barrier barrierOf(const Rules& rules, std::span<const Impact> impacts);

} // namespace carom
