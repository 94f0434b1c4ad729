#include "core/timeline/SimulationChoice.h"

#include "core/exact/Engine.h"
#include "core/stepped/FrameMethod.h"

namespace carom {

std::unique_ptr<Simulation> simulationFor(const ScenePointer& scene)
{
    if (scene->method == Method::Exact) {
        return std::make_unique<Engine>(scene);
    }
    return std::make_unique<FrameMethod>(scene);
}

} // namespace carom
