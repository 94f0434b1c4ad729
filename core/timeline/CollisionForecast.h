#pragma once

#include "core/timeline/ChangingSimulation.h"
#include "core/timeline/MotionPhase.h"

namespace carom {

class PhaseLog;

/// A soft contact of a run.
struct SoftHit : ContactSummary {
    double end = 0; ///< s, to the bit as its impact has it.
};

/// Runs ahead of the playhead to find the times of the collisions, as long as they are few enough to be told apart.
class CollisionForecast {
public:
    CollisionForecast(const ScenePointer& scene, const Changes& changes);
    ~CollisionForecast();

    /// Goes on from a state of the same run with these changes, which it shares with the earlier ones.
    void goOnFrom(const SimulationState& state, const ScenePointer& start, const Changes& changes);

    /// Takes some milliseconds at most from one change by hand to the next.
    void extendTo(double time);
    /// The times of the collisions. This list and those below are empty once the run has proved too busy.
    const std::vector<double>& times() const { return m_times; }
    /// Those of them at which balls meet each other.
    const std::vector<double>& meetings() const { return m_meetings; }
    /// The soft contacts, by their ends.
    const std::vector<SoftHit>& softHits() const { return m_softHits; }
    /// The moments at which a cart comes to rest or turns.
    const std::vector<ContactMoment>& stops() const { return m_stops; }
    /// The phases of each cart, by their starts; empty unless the scene uses the whole track, and no hand changes it.
    std::vector<MotionPhase> phases() const;
    /// s at which the run stops short, as far as known.
    double end() const { return m_end; }

private:
    void restart(const ScenePointer& scene, const Changes& changes);
    void note(const Impact& impact);
    void giveUp();
    void renewSteps();

    std::unique_ptr<ChangingSimulation> m_simulation;
    std::vector<double> m_times;
    std::vector<double> m_meetings;
    std::vector<SoftHit> m_softHits;
    std::vector<ContactMoment> m_stops;
    std::unique_ptr<PhaseLog> m_phaseLog;
    double m_end = never;
    std::size_t m_stepsLeft = 0;
};

} // namespace carom
