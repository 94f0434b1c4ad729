#pragma once

#include "core/forces/ContactCycle.h"
#include "core/track/Grouping.h"

namespace carom {

/// The life of soft contacts between trains, where a load from outside can also bring one to rest. The grouping is
/// that of the step before.
class TrackContacts final : public ContactCycle {
public:
    TrackContacts(const TrackLine& line, const Grouping& grouping, SimulationState& state)
        : ContactCycle(line.scene(), line.scales().speed, state), m_line(line), m_grouping(grouping)
    {
    }

    /// Takes up the contacts and the dents that the scene starts with.
    void resumeAll();
    void touchAt(std::size_t joint);
    /// Ends a contact where it is. Its dent then bears a load as a rigid contact does.
    std::optional<Impact> settle(std::size_t place);

private:
    TouchingPair pairAt(const ContactState& contact) const override { return m_line.pairAt(m_state, contact.joint); }
    double bearingForceAt(const ContactState& contact) const override
    {
        return m_grouping.bearingForce(m_state, contact.joint);
    }
    void level(ContactState& contact, bool isAtRoot) override;
    void rebound(ContactState& contact, double energy) override;
    void dropNoise(const ContactState& ended) override;
    void convert(ContactState& contact, double energy);

    const TrackLine& m_line;
    const Grouping& m_grouping;
};

} // namespace carom
