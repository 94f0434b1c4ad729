#pragma once

// The simulation of the track works in one dimension, on the stations and joints of a TrackLine. From a state,
// StationForces tells what acts on each cart, Grouping finds the convoys that move as one, and TrackStep their motion
// as PowerSeries. EventSearch finds the first TrackEvent within that step. It is cut there, each force books what it
// has done, and RigidHits or TrackContacts handle the event with the help of VelocityChanges. A track at rest needs no
// step. Aloft takes a ball that loops out of the order, ReachMeters notes how far each cart gets, and CollisionOutlook
// tells when nothing can meet any more.

#include "core/forces/ForceSimulation.h"
#include "core/track/EventSearch.h"
#include "core/track/RigidHits.h"
#include "core/track/TrackContacts.h"

namespace carom {

/// Runs a valid track that is soft, or has parts or couplers.
class TrackSimulation final : public ForceSimulation {
public:
    explicit TrackSimulation(ScenePointer scene, const RunSoFar& past = {});

    void restore(const SimulationState& state) override;
    int workPerStep() const override { return 1 + static_cast<int>(m_scene->ballCount() / 5); }
    Frame frameAt(const SimulationState& state, double time) const override;

    const TrackLine& line() const { return m_line; }

private:
    Plan plan() override;
    Step advance() override;
    Step handleEvent() override;
    std::optional<TouchingPair> pairAt(const SpringRelease& spring) const override;

    void measureGaps();
    Step meet(std::size_t joint);
    Step bounce();
    Step passSpring(const SpringRelease& spring);
    void passPushEdge();
    void crossEdge(std::size_t station);
    void markStop(std::size_t station, bool mayTurn);
    /// Brings the reaches and the parted joints up to date, and finishes the step.
    Step conclude(std::optional<Impact> impact = std::nullopt);
    bool isRattling();
    Frame withoutRounding(Frame frame, const SimulationState& state) const;
    /// Stops the run, and names the balls of these stations; a wall has none.
    Step stopAt(Problem::Kind kind, std::initializer_list<std::size_t> stations);

    TrackLine m_line;
    std::vector<double> m_pushEdges; ///< s, ascending: the times after the start at which a push begins or ends.
    TrackStep m_step;
    EventSearch m_search;
    RigidHits m_rigidHits;
    TrackContacts m_contacts;
    Grouping m_afterwards; ///< The grouping of the state after an event.
    TrackEvent m_next;     ///< The end of the planned step.
};

} // namespace carom
