#pragma once

#include "core/timeline/Timeline.h"

#include <map>

namespace carom {

/// How far a cart gets in one go: from its last collision, or else from the start, to where it next turns or rests.
/// On a thread, it gets no further than the top.
struct Reach {
    std::optional<double> distance; ///< m along the track; nothing if it does not stop.
    double height = 0;              ///< m, the greatest.
    std::optional<double> swing;    ///< Degrees, the greatest either way; nothing for a cart on the rail.
};

/// The reach of each cart at one time of a run. The run has measured it up to there. A go that is still under way is
/// followed to its end when it is first asked for, so only one thread at a time may ask.
class Reaches {
public:
    /// No cart has a reach.
    Reaches() = default;
    /// At the time that the timeline has reached.
    explicit Reaches(const Timeline& timeline);

    /// Nothing without forces from outside, or if the run stops on the way.
    std::optional<Reach> of(BallIndex ball) const;

    /// The steps that looking ahead has taken so far.
    int work() const { return m_work; }

private:
    ScenePointer m_scene;
    std::shared_ptr<const SimulationState> m_state; ///< Null if no cart has a reach.
    mutable std::map<BallIndex, std::optional<Reach>> m_known;
    mutable int m_work = 0;
};

} // namespace carom
