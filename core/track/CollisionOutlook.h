#pragma once

#include "core/track/Grouping.h"

namespace carom {

/// Tells from the carts' energies when a run on the whole track has no more collisions, though it may never come to
/// rest: a pendulum that misses its target swings for ever.
class CollisionOutlook {
public:
    explicit CollisionOutlook(const Scene& scene) : m_line(scene), m_grouping(m_line) {}
    CollisionOutlook(const CollisionOutlook&) = delete;
    CollisionOutlook& operator=(const CollisionOutlook&) = delete;

    /// False only where it is certain that none follows this state.
    bool mayCollide(const SimulationState& state);

private:
    bool swingAlike(std::size_t left, std::size_t right) const;
    bool staysWhole(const SimulationState& state, const Convoy& convoy) const;
    bool mayClose(const SimulationState& state, std::size_t joint) const;
    double wayOf(const SimulationState& state, const Convoy& convoy, double direction) const;
    double wayOnRail(const SimulationState& state, const Convoy& convoy, double direction) const;

    TrackLine m_line;
    Grouping m_grouping;
};

} // namespace carom
