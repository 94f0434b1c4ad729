#pragma once

#include "core/track/Grouping.h"
#include "core/track/VelocityChanges.h"

namespace carom {

/// What happens to soft contacts between steps. The grouping is that of the step before. Those that end a collision
/// return its Impact.
class TrackContacts {
public:
    TrackContacts(const TrackLine& line, const Grouping& grouping, SimulationState& state)
        : m_line(line), m_grouping(grouping), m_state(state)
    {
    }

    /// Takes up the contacts that the scene starts with.
    void resume();
    void touch(std::size_t joint);
    std::optional<Impact> turn(std::size_t joint);
    void reload(std::size_t joint) { contactAt(joint).isUnloading = false; }
    /// Ends it where it is. The dent then bears a load as a rigid contact does.
    std::optional<Impact> settle(std::size_t joint);
    std::optional<Impact> part(std::size_t joint);

private:
    ContactState& contactAt(std::size_t joint)
    {
        return m_state.contacts[m_line.contactAt(m_state, joint).value_or(0)];
    }
    ContactState contactFor(std::size_t joint) const;
    void level(std::size_t joint);
    std::optional<Impact> rebound(std::size_t joint);
    bool isFaint(std::size_t joint);
    Impact impactOf(const TrainPair& pair, const ContactState& contact) const;

    const TrackLine& m_line;
    const Grouping& m_grouping;
    SimulationState& m_state;
};

} // namespace carom
