#pragma once

#include "core/scene/Edits.h"

#include <optional>
#include <utility>

namespace carom {

/// The two `selected` balls, or the one that is selected and the nearest to it. Nothing unless one of them can move.
std::optional<std::pair<BallIndex, BallIndex>> pairToMeet(const Scene& scene, const std::vector<BallIndex>& selected);

namespace edits {

/// Aims the faster of two balls at where the other will be. It keeps its speed if that gets it there soon.
Edit makeMeet(BallIndex first, BallIndex second);

} // namespace edits

} // namespace carom
