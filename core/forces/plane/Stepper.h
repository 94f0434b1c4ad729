#pragma once

#include "core/forces/plane/ContactLaw.h"
#include "core/forces/plane/Integrator.h"
#include "core/physics/SimulationState.h"

namespace carom {

/// Moves a state on under the forces that act in it, as far as they stay smooth.
class Stepper {
public:
    explicit Stepper(const Scene& scene) : m_scene(scene), m_integrator(scene) {}

    /// Collects the state's force laws.
    void begin(const SimulationState& state);
    double longestStep() const { return m_integrator.longestStep(); }
    /// A step from the state that begin() was given, which replaces the one tried before.
    const TrialStep& tryStep(double duration) { return m_integrator.advance(duration); }
    /// The first kink of any force in the step that was tried.
    PlaneEvent firstKink(const TrialStep& trial) const;
    /// Brings the state that begin() was given to the end of the step.
    void apply(const TrialStep& trial, SimulationState& state) const;

private:
    const Scene& m_scene;
    Integrator m_integrator;
    std::vector<ContactLaw> m_contactLaws;
    std::vector<const ForceLaw*> m_laws; ///< The laws of all kinds.
};

} // namespace carom
