#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

#include <algorithm>
#include <tuple>

namespace carom {

/// The next thing that happens to one ball.
struct Event {
    // NOLINTNEXTLINE(performance-enum-size): without padding, an event is copied in whole words.
    enum class Kind : std::uint32_t { NewColumn, NewRow, Boundary, Pair };

    Instant time{never};
    Kind kind = Kind::Boundary;
    BallIndex ball = 0;
    BallIndex partner = 0; ///< The ball itself, unless this is a pair.
    std::uint32_t partnerChanges = 0;

    bool crossesCells() const { return kind < Kind::Boundary; }

    friend bool operator==(const Event&, const Event&) = default;
    /// Ties are broken the same way whichever ball of a pair holds the event, so that a replay takes the same order.
    friend bool operator<(const Event& a, const Event& b)
    {
        if (a.time.seconds != b.time.seconds) {
            return a.time.seconds < b.time.seconds;
        }
        return std::tuple(a.time.rest, a.kind, std::minmax(a.ball, a.partner)) <
               std::tuple(b.time.rest, b.kind, std::minmax(b.ball, b.partner));
    }
};

} // namespace carom
