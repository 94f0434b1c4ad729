#pragma once

#include "core/physics/Simulation.h"

namespace carom {

/// The simulation that runs this scene.
std::unique_ptr<Simulation> simulationFor(const ScenePointer& scene, const RunSoFar& past = {});

} // namespace carom
