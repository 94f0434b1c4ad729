#pragma once

// The simulation of the whole track works in one dimension, on the stations and joints of a TrackLine. From a state,
// Grouping finds the convoys that move as one, and TrackStep their motion as PowerSeries. EventSearch finds the first
// TrackEvent within that step; it is cut there, and RigidHits or TrackContacts change the state with the help of
// VelocityChanges. Each step depends on the state alone, and a track at rest needs none. Aloft takes a ball that loops
// out of the order, and CollisionOutlook tells when nothing can meet any more.

#include "core/physics/Simulation.h"
#include "core/track/EventSearch.h"
#include "core/track/RigidHits.h"
#include "core/track/TrackContacts.h"
#include "core/track/TrackFrames.h"

namespace carom {

/// Runs a valid scene that uses the whole track.
class TrackSimulation final : public Simulation {
public:
    explicit TrackSimulation(ScenePointer scene);

    /// An event gets a step of its own, so the state can be read on both sides of it.
    Step step(double until) override;
    bool isBetweenEvents() const override { return !m_isAtEvent && !m_stopReason; }
    void restore(const SimulationState& state) override;
    int workPerStep() const override;

    BallState ballAt(const SimulationState& state, BallIndex ball, double time) const override;
    Frame frameAt(const SimulationState& state, double time) const override;

    const TrackLine& line() const { return m_line; }

private:
    void measureGaps();
    TrackEvent plan();
    Step handle(const TrackEvent& event);
    Step meet(std::size_t joint);
    Step bounce();
    Step releaseSpring();
    void passPushEdge();
    void crossEdge(std::size_t station);
    void markStop(std::size_t station, bool mayTurn);
    Step finish(std::optional<Impact> impact);
    bool isRattling();
    /// Ascending; a wall has none.
    std::vector<BallIndex> ballsAt(std::initializer_list<std::size_t> stations) const;
    Step stop(Problem reason);

    TrackLine m_line;
    TrackFrames m_frames;
    std::vector<std::size_t> m_releaseOrder;
    std::vector<double> m_pushEdges; ///< s, ascending: the times after the start at which a push begins or ends.
    TrackStep m_step;
    EventSearch m_search;
    RigidHits m_rigidHits;
    TrackContacts m_contacts;
    Grouping m_afterwards;            ///< Of the state after an event.
    std::optional<TrackEvent> m_next; ///< The end of the step from the present state, once it is known.
    bool m_isAtEvent = false;         ///< The state has got to m_next, which is yet to be handled.
};

} // namespace carom
