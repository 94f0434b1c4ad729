#pragma once

// In the plane, the Stepper collects a ForceLaw for all that pushes, a ContactLaw for each contact and a PullLaw for
// each ball, and makes a TrialStep. The laws and TouchSearch look along it for the first PlaneEvent, as a Crossing of a
// distance or a speed. The step is cut there, each law books what it has done, and PlaneContacts handles the event.
// Without a force, one step reaches to the next touch.

#include "core/forces/ForceSimulation.h"
#include "core/forces/plane/PlaneContacts.h"
#include "core/forces/plane/Stepper.h"
#include "core/forces/plane/TouchSearch.h"

namespace carom {

/// Runs a valid scene of soft balls that are not on a track.
class PlaneSimulation final : public ForceSimulation {
public:
    explicit PlaneSimulation(ScenePointer scene, const RunSoFar& past = {});

    int workPerStep() const override { return 2 + static_cast<int>(m_scene->ballCount() / 3); }
    Frame frameAt(const SimulationState& state, double time) const override;

private:
    Plan plan() override;
    Step advance() override;
    Step handleEvent() override;

    std::optional<Impact> settle();

    std::vector<WallFace> m_faces;
    Stepper m_stepper;
    TouchSearch m_search;
    PlaneContacts m_contacts;
    PlaneEvent m_next; ///< The end of the planned step.
};

} // namespace carom
