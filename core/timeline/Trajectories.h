#pragma once

#include "core/timeline/Timeline.h"

// What charts and trails draw. Around the time that the timeline has reached it is exact; where the impact log has
// moved on, the checkpoints serve as samples.
namespace carom {

struct TotalsSample {
    double time = 0;
    Totals totals;
};

/// A ball's states from one time to another, to be joined by straight lines. A collision gives two of the same time.
std::vector<PathPoint> ballPath(const Timeline& timeline, BallIndex ball, double from, double until);

/// The totals from one time to another; each sample holds until the next. Dense stretches are thinned.
std::vector<TotalsSample> totalsHistory(const Timeline& timeline, double from, double until);

/// The path of the centre of mass that leads up to `frame`.
std::vector<PathPoint> centreOfMassPath(const Timeline& timeline, const Frame& frame, double from);

/// The position along a path; nothing outside its times.
std::optional<Vec2> positionOnPath(const std::vector<PathPoint>& path, double time);

} // namespace carom
