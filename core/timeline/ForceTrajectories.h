#pragma once

#include "core/timeline/Timeline.h"

// The part of Trajectories that reads the MotionLog of a run with forces. The times must lie within that log.
namespace carom {

struct ForceSample {
    double time = 0;
    Vec2 force; ///< N.
};

void appendLoggedPath(Path& path, const Timeline& timeline, const MotionLog& log, BallIndex ball, double from,
                      double until);
void appendLoggedTotals(std::vector<TotalsSample>& samples, const MotionLog& log, double from, double until,
                        std::size_t most);

/// The force on a ball from one time to another, to be joined by straight lines; a jump gives two samples of the same
/// time. It covers only what the timeline's log does, and is empty for rigid balls.
std::vector<ForceSample> forceHistory(const Timeline& timeline, BallIndex ball, double from, double until);

} // namespace carom
