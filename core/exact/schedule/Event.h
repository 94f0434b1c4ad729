#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

#include <algorithm>
#include <tuple>

namespace carom {

/// The next thing that happens to one ball. It fills half a cache line.
struct Event {
    // NOLINTNEXTLINE(performance-enum-size): without padding, an event is copied in whole words.
    enum class Kind : std::uint16_t {
        NewColumn,
        NewRow,
        Review,   ///< The ball's next event must be sought anew.
        Estimate, ///< Of a pair's contact, which comes no earlier, and perhaps not at all.
        Boundary,
        Wall, ///< A drawn one.
        Pair,
    };

    Event() = default;
    Event(Instant when, Kind what, BallIndex whose, BallIndex with, std::uint32_t changes = 0, Kind then = Kind::Review)
        : time(when), kind(what), second(then), ball(whose), partner(with), partnerChanges(changes)
    {
    }

    Instant time{never};
    Kind kind = Kind::Boundary;
    Kind second = Kind::Review; ///< What follows an estimate that comes to nothing.
    BallIndex ball = 0;
    BallIndex partner = 0; ///< The ball itself, unless this is a pair or an estimate.
    std::uint32_t partnerChanges = 0;

    bool crossesCells() const { return kind < Kind::Review; }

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
