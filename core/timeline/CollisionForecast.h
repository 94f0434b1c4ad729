#pragma once

#include "core/physics/Simulation.h"

namespace carom {

/// A soft contact of a run.
struct SoftHit : ContactSummary {
    double end = 0; ///< s, to the bit as its impact has it.
};

/// Runs ahead of the playhead to find the times of the collisions, as long as they are few enough to be told apart.
class CollisionForecast {
public:
    explicit CollisionForecast(const ScenePointer& scene);

    /// Takes some milliseconds at most over the forecast's whole life.
    void extendTo(double time);
    /// Empty once the run has proved too busy.
    const std::vector<double>& times() const { return m_times; }
    /// By their ends; likewise.
    const std::vector<SoftHit>& softHits() const { return m_softHits; }

private:
    std::unique_ptr<Simulation> m_simulation;
    std::vector<double> m_times;
    std::vector<SoftHit> m_softHits;
    std::size_t m_stepsLeft;
};

} // namespace carom
