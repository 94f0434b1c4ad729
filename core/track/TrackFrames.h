#pragma once

#include "core/physics/SimulationState.h"

namespace carom {

/// Reads states of the whole track as frames, without what rounding has left of values that are zero by the laws.
class TrackFrames {
public:
    explicit TrackFrames(const Scene& scene);

    /// `time` is in the state's own moment.
    Frame of(const SimulationState& state, double time) const;

private:
    const Scene& m_scene;
    double m_energy;   ///< J, typical of the scene.
    double m_momentum; ///< kg m/s that the lightest cart has with that energy.
};

} // namespace carom
