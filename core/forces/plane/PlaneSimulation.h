#pragma once

// The simulation for forces goes from step to step, and each step depends on the state alone. The Stepper collects a
// ForceLaw for all that pushes, today a ContactLaw for each contact, and has the Integrator try a TrialStep. The laws
// and TouchSearch look along it for the first PlaneEvent, as a Crossing of a distance or a speed. The step is cut
// there, and PlaneContacts changes the state. Without a force, one step reaches to the next touch.

#include "core/forces/plane/PlaneContacts.h"
#include "core/forces/plane/Stepper.h"
#include "core/forces/plane/TouchSearch.h"
#include "core/physics/Simulation.h"

namespace carom {

/// Runs a valid scene of soft balls.
class PlaneSimulation final : public Simulation {
public:
    explicit PlaneSimulation(ScenePointer scene);

    /// An event gets a step of its own, so the state can be read on both sides of it.
    Step step(double until) override;
    bool isBetweenEvents() const override { return !m_isAtEvent && !m_stopReason; }
    void restore(const SimulationState& state) override;
    int workPerStep() const override;
    BallState ballAt(const SimulationState& state, BallIndex ball, double time) const override;
    Frame frameAt(const SimulationState& state, double time) const override;
    /// Only for a flight without forces.
    void appendFlight(Path& path, BallIndex ball, const PathPoint& start, double from, double until) const override;

private:
    PlaneEvent plan();
    Step handle(const PlaneEvent& event);
    Step finish(std::optional<Impact> impact);
    const SpringRelease* nextSpring() const;
    void couple();
    Step stop(Problem reason);
    Frame frameOf(const SimulationState& state, double time) const;

    double m_speed; ///< m/s, typical of the scene.
    std::vector<std::size_t> m_releaseOrder;
    Stepper m_stepper;
    TouchSearch m_search;
    PlaneContacts m_contacts;
    std::optional<Orbit> m_knownOrbit; ///< Outlasts restore(), for paths beyond the present state.

    std::optional<PlaneEvent> m_next;   ///< The end of the step from the present state, once it is known.
    const TrialStep* m_trial = nullptr; ///< The last one tried.
    bool m_isAtEvent = false;           ///< The state has got to m_next, which is yet to be handled.
};

} // namespace carom
