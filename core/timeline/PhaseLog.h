#pragma once

#include "core/physics/Simulation.h"
#include "core/timeline/MotionPhase.h"
#include "core/track/Grouping.h"

namespace carom {

/// Divides the run of a scene that uses the whole track into phases, step by step. Carts at rest have none.
class PhaseLog {
public:
    /// The simulation must be at its start, and outlast the log.
    PhaseLog(ScenePointer scene, const Simulation& simulation);
    PhaseLog(const PhaseLog&) = delete;
    PhaseLog& operator=(const PhaseLog&) = delete;

    /// Takes the simulation's state after a step with this result.
    void add(Simulation::Step step);

    /// The phases so far, by their starts.
    std::vector<MotionPhase> phases() const;

private:
    struct Open {
        MotionPhase phase;
        double topSpeed = 0;
        double nextTop = 0; ///< The swing at which it ends at the latest, if all hang by one thread.
    };

    MotionPhase phaseOf(const Convoy& convoy, const Frame& frame) const;
    MotionPhase::End endOf(const MotionPhase& phase, const Frame& frame, bool arrives) const;
    void addCollision(const Impact& impact);
    void close(Open open);

    ScenePointer m_scene;
    const Simulation& m_simulation;
    TrackLine m_line;
    Grouping m_grouping;
    Frame m_last;
    std::vector<Open> m_open;
    std::vector<MotionPhase> m_closed;
};

} // namespace carom
