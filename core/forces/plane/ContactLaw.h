#pragma once

#include "core/forces/SoftLaw.h"
#include "core/forces/plane/ForceLaw.h"
#include "core/forces/plane/LineOfCentres.h"
#include "core/forces/plane/PlaneEvent.h"
#include "core/forces/plane/TrialStep.h"

namespace carom {

/// A SoftLaw between two discs, or a disc and a wall, for one step.
class ContactLaw final : public ForceLaw {
public:
    ContactLaw(const Scene& scene, const ContactState& contact);

    Vec2 force(Vec2 shift) const override;
    double stiffness() const override { return m_slope; }
    double turningLength() const override;

    /// The first kink of this law within the step.
    PlaneEvent firstEvent(const TrialStep& trial) const;
    /// Brings the contact that it was made from to the end of a step. Returns the energy converted in it, in J.
    double update(ContactState& contact, Vec2 shift, Vec2 impulse) const;

private:
    LineOfCentres m_line;
    SoftLaw m_law;
    double m_force;          ///< N at the start of the step.
    double m_reloadingForce; ///< N.
    double m_slope;          ///< N/m.
    double m_room;           ///< m of compression that are left.
    bool m_isUnloading;
};

} // namespace carom
