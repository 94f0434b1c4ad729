#include "core/timeline/SimulationChoice.h"

#include "core/exact/ExactSimulation.h"
#include "core/scene/Traits.h"
#include "core/stepped/FixedStepSimulation.h"

namespace carom {

std::unique_ptr<Simulation> simulationFor(const ScenePointer& scene)
{
    if (!traitsOf(*scene).hasFixedStep) {
        return std::make_unique<ExactSimulation>(scene);
    }
    return std::make_unique<FixedStepSimulation>(scene);
}

} // namespace carom
