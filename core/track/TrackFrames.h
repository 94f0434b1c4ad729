#pragma once

#include "core/track/TrackLine.h"

namespace carom {

/// Reads states of the whole track as frames, without what rounding has left of values that are zero by the laws.
class TrackFrames {
public:
    explicit TrackFrames(const TrackLine& line);

    /// `time` is in the state's own moment.
    Frame of(const SimulationState& state, double time) const;

private:
    const TrackLine& m_line;
    const Scene& m_scene;
    double m_energy;   ///< J, typical of the scene.
    double m_momentum; ///< kg m/s that the lightest cart has with that energy.
};

} // namespace carom
