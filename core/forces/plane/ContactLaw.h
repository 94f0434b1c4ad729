#pragma once

#include "core/forces/SoftLaw.h"
#include "core/forces/plane/ForceLaw.h"
#include "core/forces/plane/LineOfCentres.h"

namespace carom {

/// A SoftLaw between two discs, or a disc and a wall, for one step.
class ContactLaw final : public ForceLaw {
public:
    /// `place` is that of the contact in the state.
    ContactLaw(const Scene& scene, const ContactState& contact, std::size_t place);

    Vec2 force(Vec2 shift) const override;
    double stiffness() const override { return m_slope; }
    double turningLength() const override;
    PlaneEvent firstKink(const TrialStep& trial) const override;
    void book(const TrialStep& trial, Vec2 impulse, SimulationState& state) const override;

    /// Adds to a contact the impulse that its other ball or its wall has received, and books it if that cannot move.
    static void bookImpulse(const Scene& scene, SoftContact& contact, Vec2 impulse, Totals& totals);

private:
    const Scene* m_scene;
    std::size_t m_place;
    LineOfCentres m_line;
    SoftLaw m_law;
    double m_force;          ///< N at the start of the step.
    double m_reloadingForce; ///< N.
    double m_slope;          ///< N/m.
    double m_room;           ///< m of compression that are left.
    bool m_isUnloading;
};

} // namespace carom
