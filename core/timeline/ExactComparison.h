#pragma once

#include "core/timeline/Timeline.h"

namespace carom {

/// The exact run of a scene that is run by frames, and how the two differ.
class ExactComparison {
public:
    /// Nothing if the exact engine cannot run the scene, because its balls overlap from the start.
    static std::unique_ptr<ExactComparison> with(const Scene& stepped);
    explicit ExactComparison(const ScenePointer& exact) : m_timeline(exact) {}

    /// False if `keepGoing` broke it off.
    bool seek(double time, const KeepGoing& keepGoing) { return m_timeline.seek(time, keepGoing); }
    /// The frame of the exact run; nothing unless the last seek got to that time.
    std::optional<Frame> frameAt(double time) const;
    /// Where balls that were on course for a collision passed each other in the stepped run, since `from`.
    std::vector<Vec2> missedCollisions(const Timeline& stepped, double from, double until) const;

private:
    Timeline m_timeline;
};

/// m; the furthest that a ball is from where it should be.
double positionError(const Frame& stepped, const Frame& exact);
std::vector<std::pair<BallIndex, BallIndex>> overlappingPairs(const Scene& scene, const Frame& frame);

} // namespace carom
