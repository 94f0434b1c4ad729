#pragma once

#include "core/scene/Problem.h"
#include "core/scene/Scene.h"

namespace carom {

/// The first fault of the walls, the table or the side view. The arena and the balls must be valid.
std::optional<Problem> findPlaneProblem(const Scene& scene);

} // namespace carom
