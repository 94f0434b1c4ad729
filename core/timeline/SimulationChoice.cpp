#include "core/timeline/SimulationChoice.h"

#include "core/exact/ExactSimulation.h"
#include "core/stepped/FixedStepSimulation.h"

namespace carom {

std::unique_ptr<Simulation> simulationFor(const ScenePointer& scene)
{
    if (scene->method == Method::Exact) {
        return std::make_unique<ExactSimulation>(scene);
    }
    return std::make_unique<FixedStepSimulation>(scene);
}

} // namespace carom
