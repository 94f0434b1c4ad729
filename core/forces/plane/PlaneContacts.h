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
    /// Begins a contact. Under a weight, a lossy one that begins in a dent bears, or it would sink in ever further.
    void begin(SoftContact place);
    /// Ends a contact's collision, and lets it go on as a plain spring.
    std::optional<Impact> bear(std::size_t place);
    /// Hands each contact on to the drawn wall that its ball now lies against.
    void followWalls(const std::vector<WallFace>& faces);

private:
    TouchingPair pairAt(const ContactState& contact) const override;
    double bearingForceAt(const ContactState& /*contact*/) const override { return m_bearingForce; }
    void level(ContactState& contact, bool isAtRoot) override;
    void rebound(ContactState& contact, double energy) override;
    void dropNoise(const ContactState& ended) override;
    /// Gives them this speed apart along the normal, at once.
    void setPartingSpeed(SoftContact& contact, double speed);

    double m_bearingForce; ///< N.
};

} // namespace carom
