#pragma once

#include "core/track/TrackLine.h"

namespace carom {

/// Takes out of the frames of a track what rounding has left of values that are zero by the laws.
class TrackFrames {
public:
    explicit TrackFrames(const TrackLine& line);

    /// `frame` shows `state`, at a time in that state's own moment. It is also summed up.
    Frame withoutRounding(Frame frame, const SimulationState& state) const;

private:
    const TrackLine& m_line;
    const Scene& m_scene;
    double m_energy;   ///< J, typical of the scene.
    double m_momentum; ///< kg m/s that the lightest cart has with that energy.
};

} // namespace carom
