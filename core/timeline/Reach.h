#pragma once

#include "core/scene/Scene.h"

#include <optional>

namespace carom {

/// How far a cart gets in one go: from its last collision, or else from the start, to where it next turns or rests.
/// On a thread, it gets no further than the top.
struct Reach {
    std::optional<double> distance; ///< m along the track; nothing if it does not stop.
    double height = 0;              ///< m, the greatest.
    std::optional<double> swing;    ///< Degrees, the greatest either way; nothing for a cart on the rail.
};

/// For the collisions up to `time`; it looks on beyond that. Nothing without forces from outside, or if the run stops
/// on the way. It runs the scene anew.
std::optional<Reach> reachOf(const Scene& scene, BallIndex ball, double time);

} // namespace carom
