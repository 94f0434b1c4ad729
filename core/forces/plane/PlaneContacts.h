#pragma once

#include "core/forces/ContactCycle.h"

namespace carom {

/// The life of soft contacts between discs, and between a disc and a wall.
class PlaneContacts final : public ContactCycle {
public:
    /// Takes up the contacts that the scene starts with.
    PlaneContacts(const Scene& scene, double typicalSpeed, SimulationState& state);

    /// Bounces balls that have sunk into each other too slowly for a force. It is not counted as a collision.
    void stopCreeping(SoftContact place);

private:
    TouchingPair pairAt(const ContactState& contact) const override;
    void level(ContactState& contact, bool isAtRoot) override;
    void rebound(ContactState& contact, double energy) override;
    void dropNoise(const ContactState& ended) override;
    /// Gives them this speed apart along the normal, at once.
    void setPartingSpeed(SoftContact& contact, double speed);
};

} // namespace carom
