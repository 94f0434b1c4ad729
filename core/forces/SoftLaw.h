#pragma once

#include "core/physics/SimulationState.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>

namespace carom {

/// Up to so many balls, contacts get shorter steps than the accuracy needs: each step is a point of the force chart.
inline constexpr std::size_t mostBallsWithFineSteps = 6;

/// Walton and Braun's law along the line of centres, for every simulation of soft contact. The force rises with the
/// slope k while a contact is compressed further than ever, and follows the steeper slope k/e² below that peak.
struct SoftLaw {
    double stiffness = rigid; ///< N/m.
    double restitution = 1;

    static SoftLaw at(const Rules& rules, const SoftContact& contact)
    {
        return {stiffnessAt(rules, contact), restitutionAt(rules, contact)};
    }

    /// N/m, of the line that the contact is on.
    double slopeOf(const ContactState& contact) const
    {
        return stiffness / (contact.isUnloading && !contact.isBearing ? restitution * restitution : 1);
    }

    /// Presses a contact `distance` m further along its present line. Books the energy that this converts.
    void compress(ContactState& contact, double distance, Totals& totals) const
    {
        const double force = contact.force + slopeOf(contact) * distance;
        const double lossShare = contact.isUnloading ? 0 : 1 - restitution * restitution;
        const double converted = lossShare * (contact.force + force) / 2 * distance;
        contact.compression += distance;
        contact.force = std::max(force, 0.0);
        contact.peakForce = std::max(contact.peakForce, force);
        contact.energyConverted += converted;
        totals.energyConverted += converted;
    }

    /// Whether the steep line is too steep to follow, so that the contact gives its energy back at once.
    bool reboundsAtOnce(bool isAmongOthers) const
    {
        return restitution < (isAmongOthers ? tolerance::steepUnloadingAmongOthers : tolerance::steepUnloading);
    }

    /// N at which an unloading contact is back on the first line.
    static double reloadingForceOf(const ContactState& contact)
    {
        return contact.peakForce * (1 + tolerance::reloading);
    }
};

} // namespace carom
