#pragma once

#include "core/physics/ContactState.h"

#include <algorithm>

namespace carom {

/// Dented balls hit each other again ever more gently. Below this share of the scene's speed, that is not reported.
inline constexpr double faintContactShare = 1e-6;

/// Walton and Braun's law along the line of centres, for every simulation of soft contact. The force rises with the
/// slope k while a contact is compressed further than ever, and follows the steeper slope k/e² below that peak.
struct SoftLaw {
    double stiffness = rigid; ///< N/m.
    double restitution = 1;

    /// N/m.
    double slopeOf(const ContactState& contact) const
    {
        return stiffness / (contact.isUnloading ? restitution * restitution : 1);
    }

    /// Presses a contact `distance` m further along its present line. Returns the energy that this converts, in J.
    double compress(ContactState& contact, double distance) const
    {
        const double force = contact.force + slopeOf(contact) * distance;
        const double lossShare = contact.isUnloading ? 0 : 1 - restitution * restitution;
        const double converted = lossShare * (contact.force + force) / 2 * distance;
        contact.compression += distance;
        contact.force = std::max(force, 0.0);
        contact.peakForce = std::max(contact.peakForce, force);
        contact.energyConverted += converted;
        return converted;
    }

    /// Whether the steep line is too steep to follow, so that the contact gives its energy back at once. Other
    /// contacts would keep it vibrating there.
    bool reboundsAtOnce(bool isAmongOthers) const { return restitution < (isAmongOthers ? 1e-2 : 1e-9); }

    /// Whether a contact that a scene starts with is on the steep line.
    bool startsUnloading(const SoftContact& given) const
    {
        return given.force < given.peakForce && !reboundsAtOnce(false);
    }

    /// N at which an unloading contact is back on the first line. A vibration on the steep one comes back to the very
    /// peak, which must not count as passing it.
    static double reloadingForceOf(const ContactState& contact) { return contact.peakForce * (1 + 1e-9); }
};

} // namespace carom
