#include "core/physics/Simulation.h"

#include "core/physics/Engine.h"
#include "core/physics/FrameMethod.h"

namespace carom {

std::unique_ptr<Simulation> Simulation::of(const ScenePointer& scene)
{
    if (scene->method == Method::Exact) {
        return std::make_unique<Engine>(scene);
    }
    return std::make_unique<FrameMethod>(scene);
}

Frame Simulation::runTo(double until)
{
    Step last = Step::Working;
    while (last != Step::Arrived && last != Step::Stopped) {
        last = step(until);
    }
    return m_state.frameAt(*m_scene, last == Step::Arrived ? until : m_state.now.seconds);
}

} // namespace carom
