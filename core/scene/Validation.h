#pragma once

#include "core/scene/Problem.h"

#include <optional>

namespace carom {

/// The first reason why the engine cannot run this scene, if there is one.
std::optional<Problem> findProblem(const Scene& scene);

} // namespace carom
