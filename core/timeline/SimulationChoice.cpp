#include "core/timeline/SimulationChoice.h"

#include "core/curved/CurvedSimulation.h"
#include "core/exact/ExactSimulation.h"
#include "core/forces/plane/PlaneSimulation.h"
#include "core/scene/Traits.h"
#include "core/stepped/FixedStepSimulation.h"
#include "core/track/TrackSimulation.h"

namespace carom {

std::unique_ptr<Simulation> simulationFor(const ScenePointer& scene, const RunSoFar& past)
{
    const Traits traits = traitsOf(*scene);
    if (traits.hasFixedStep) {
        return std::make_unique<FixedStepSimulation>(scene);
    }
    if (traits.followsTrack) {
        return std::make_unique<TrackSimulation>(scene, past);
    }
    if (scene->isSoft()) {
        return std::make_unique<PlaneSimulation>(scene, past);
    }
    if (traits.hasForces) {
        return std::make_unique<CurvedSimulation>(scene, past);
    }
    return std::make_unique<ExactSimulation>(scene, ExactSimulation::Shortcuts::All, past);
}

} // namespace carom
