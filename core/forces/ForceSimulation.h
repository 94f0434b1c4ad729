#pragma once

// This folder holds what the two simulations with forces share. A ForceSimulation goes from step to step, and cuts a
// step at its first event. SoftLaw gives the force of a soft contact, and ContactCycle leads it from first touch to
// parting. PlaneSimulation in plane/ and TrackSimulation in core/track add their geometry and their way of integrating.

#include "core/physics/Simulation.h"

namespace carom {

/// Runs a scene in steps that each depend on the state alone.
class ForceSimulation : public Simulation {
public:
    /// An event gets a step of its own, so the state can be read on both sides of it.
    Step step(double until) final;
    bool isBetweenEvents() const final { return !m_isAtEvent && !m_stopReason; }
    void restore(const SimulationState& state) override;
    BallState ballIn(const SimulationState& state, BallIndex ball) const final;

protected:
    /// The step from the present state.
    struct Plan {
        double duration = 0; ///< s.
        bool endsAtEvent = false;
    };

    ForceSimulation(ScenePointer scene, const RunSoFar& past);

    virtual Plan plan() = 0;
    /// Brings the state to the end of the planned step.
    virtual Step advance() = 0;
    /// Handles the event at the end of the planned step. One that takes several calls asks for each by stayAtEvent().
    virtual Step handleEvent() = 0;
    void stayAtEvent() { m_isAtEvent = true; }
    /// Whether the last plan() was made from this very state.
    bool isPlannedFrom(const SimulationState& state) const { return &state == &m_state && m_plan && !m_isAtEvent; }

    /// Sets the kinetic and elastic energy and the momentum to the sums over the bodies and contacts.
    void sumUpState();
    /// Ends a step, and reports its impact if it has one.
    Step finish(std::optional<Impact> impact);
    /// The state as it is, under the label `time`. The caller has yet to sum it up.
    Frame frameOf(const SimulationState& state, double time) const;

    const double m_typicalSpeed; ///< m/s.

private:
    bool isVibratingTooFast();

    std::optional<Plan> m_plan;
    bool m_isAtEvent = false; ///< The state has got to the end of the plan, whose event is yet to be handled.
};

} // namespace carom
