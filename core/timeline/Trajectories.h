#pragma once

#include "core/timeline/Timeline.h"

// What charts and trails draw. Around the time that the timeline has reached it is exact; where the impact log has
// moved on, the checkpoints serve as samples.
namespace carom {

/// A ball's states from one time to another, as far as it is there.
Path ballPath(const Timeline& timeline, BallId ball, double from, double until);

struct BallSample {
    double time = 0;
    BallState state;
    double mass = 0; ///< kg; 0 just before the ball is added, and just after it is removed.
};

/// The ball's path with its mass, to be joined by straight lines. A jump gives two samples of the same time.
std::vector<BallSample> ballHistory(const Timeline& timeline, BallId ball, double from, double until);

/// The totals from one time to another; each sample holds until the next. Dense stretches are thinned.
/// With forces, straight lines join the samples instead, and a jump gives two of the same time.
std::vector<TotalsSample> totalsHistory(const Timeline& timeline, double from, double until);

struct ForceSample {
    double time = 0;
    Vec2 force; ///< N.
};

/// The force on a ball from one time to another, to be joined by straight lines; a jump gives two samples of the same
/// time. It covers only what the timeline's log does, and is empty for rigid balls.
std::vector<ForceSample> forceHistory(const Timeline& timeline, BallId ball, double from, double until);

/// The states of the centre of mass from one time to another, with `frame` between them. They follow from the total
/// momentum, so a crowd costs no more than a pair. They reach only as far as no hand has made a change.
Path centreOfMassHistory(const Timeline& timeline, const Frame& frame, double from, double until);
/// The exact part of the centre of mass's history that leads up to `frame`.
Path centreOfMassPath(const Timeline& timeline, const Frame& frame, double from);

} // namespace carom
