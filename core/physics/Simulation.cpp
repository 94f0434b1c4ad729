#include "core/physics/Simulation.h"

namespace carom {

Frame Simulation::runTo(double until)
{
    Step last = Step::Working;
    while (last != Step::Arrived && last != Step::Stopped) {
        last = step(until);
    }
    return m_state.frameAt(*m_scene, last == Step::Arrived ? until : m_state.now.seconds);
}

} // namespace carom
