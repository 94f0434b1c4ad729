#pragma once

#include "core/track/TrackStep.h"

namespace carom {

/// Finds the first moment within a step at which a convoy or a force law changes.
class EventSearch {
public:
    EventSearch(const TrackLine& line, const TrackStep& step, const SimulationState& state)
        : m_line(line), m_step(step), m_state(state)
    {
    }

    /// The first event. Of several at the same time, `known` and then the one found first stays.
    TrackEvent first(TrackEvent known);

private:
    /// The stations on one side of a joint within a convoy.
    struct Side {
        Load load;
        PowerSeries change; ///< N.
    };

    void note(double share, TrackEvent::Kind kind, std::size_t place);
    void watchGrowth(double start, const PowerSeries& change, double weight, double slack);
    void watchBreakaway(const Side& side, double direction);
    Side withStation(Side side, std::size_t station) const;
    bool canYield(std::size_t joint, double load) const;
    void lookWithin(const Convoy& convoy);
    void lookAtInnerJoint(const Convoy& convoy, std::size_t joint, const Side& left, const Side& right);
    void lookAhead(const Convoy& convoy);
    void lookAtThread(const Convoy& convoy, std::size_t station);
    void lookAtGap(std::size_t joint);
    void lookAtContact(std::size_t joint, std::size_t place);

    const TrackLine& m_line;
    const TrackStep& m_step;
    const SimulationState& m_state;
    std::vector<Side> m_rightSides;
    TrackEvent m_first;
};

} // namespace carom
