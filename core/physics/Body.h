#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Vec2.h"

#include <cstdint>

namespace carom {

/// A ball in free flight. It carries its own time stamp, so that a collision changes only those who take part.
/// It fills one cache line.
struct Body {
    Vec2 position; ///< At `since`.
    Vec2 velocity;
    Instant since;
    double radius = 0;
    std::uint32_t changes = 0;       ///< Changes of velocity so far; an event made at another count is stale.
    std::uint32_t rattles : 26 = 0;  ///< Very short flights in a row, with no loss between them.
    std::uint32_t collapses : 5 = 0; ///< Collapses since its last longer flight.
    std::uint32_t creeps : 1 = 0;    ///< Its last event was no collision, only a contact that closed by rounding.

    Vec2 positionAt(Instant time) const { return position + velocity * (time - since); }
    /// Whether it has flown until `time`, but no further than the rounding of its position.
    bool isStalledAt(Instant time) const
    {
        const double distance = (time - since) * maxNorm(velocity);
        return distance > 0 && distance < tolerance::coordinate * maxNorm(position);
    }
    /// Whether a collision at `time` and `closingSpeed` comes after a very short flight.
    bool endsRattlingFlight(Instant time, double closingSpeed) const
    {
        return (time - since) * closingSpeed < tolerance::rattleFlight * radius;
    }
};

static_assert(tolerance::rattlesBeforeJam < 1U << 26 &&
              tolerance::collapsesPerDoubling * tolerance::mostDoublings < 1U << 5);

} // namespace carom
