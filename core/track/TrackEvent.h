#pragma once

#include "core/physics/Instant.h"

#include <cstddef>
#include <cstdint>

namespace carom {

/// What ends a step on the track.
struct TrackEvent {
    enum class Kind : std::uint8_t {
        None, ///< At most the convoys change, which the next step finds by itself.
        // At a joint:
        Meet,  ///< It closes, or stops opening within a dent.
        Press, ///< A soft one that rests gets a load.
        // At a soft contact, by its place in the state:
        Turn,   ///< It is at its deepest.
        Reload, ///< It is back at its peak force.
        Settle, ///< It has stopped bouncing.
        Part,
        TooDeep,
        // At a station:
        Halt, ///< Its velocity is zero.
        Edge, ///< It leaves its section, or a wrap-around arena.
        Slack,
        AloftInRing,
        Clash, ///< It touches the `other` station, from which a ball that is aloft has parted it.
        // At a time:
        Push, ///< A push begins or ends.
        Spring,
    };

    double share = never; ///< Of the step's duration.
    Kind kind = Kind::None;
    std::size_t place = 0;
    std::size_t other = 0;
};

} // namespace carom
