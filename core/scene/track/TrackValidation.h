#pragma once

#include "core/scene/Problem.h"

namespace carom {

/// The first thing wrong with the scene's gravity, sections, bumpers, pushes or threads. Its balls must be valid.
std::optional<Problem> findTrackProblem(const Scene& scene);

} // namespace carom
