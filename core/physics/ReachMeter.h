#pragma once

#include "core/physics/Frame.h"
#include "core/physics/Instant.h"

namespace carom {

/// How far a cart has got in one go: since its last collision or the start, and until it turned or came to rest. On a
/// thread, a go also ends at the top.
struct ReachMeter {
    double distance = 0; ///< m along the track.
    double summit = 0;   ///< m: the x of its highest place on the rail.
    /// m by which the summit lies above the place x = 0; minus infinity if it has not been on the rail.
    double summitElevation = -never;
    double hangingHeight = -never; ///< m, the greatest above the rest of a thread.
    std::optional<double> swing{}; ///< Degrees, the greatest either way; nothing if it has not hung.
    double x = 0;                  ///< m after the last step.
    double velocity = 0;           ///< m/s after the last step.
    bool followsCollision = false; ///< The go began with a collision, not with the start.
    bool isOver = false;
    bool loops = false; ///< It is at the top, and so gets no higher and never turns.
};

} // namespace carom
