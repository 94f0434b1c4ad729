#pragma once

#include "core/timeline/Timeline.h"

#include <QDeadlineTimer>

// How the time on the clock is that of a timeline, and how the drivers of the clock search one.
namespace carom {

/// Stands for the moment after a collision at time zero, since zero itself is the scene as given.
inline constexpr double justAfterStart = 1e-300;

/// The timeline's time for one on the clock.
constexpr double engineTime(double time)
{
    return time <= justAfterStart ? 0 : time;
}

/// Breaks a computation off after so much real time.
inline KeepGoing lasting(std::chrono::milliseconds slice)
{
    return [deadline = QDeadlineTimer(slice, Qt::PreciseTimer)] { return !deadline.hasExpired(); };
}

/// Moves the scene's timeline to the first collision or moment of a soft contact after that time on the clock, or else
/// to `limit`. False if that was broken off.
bool seekCollisionAfter(Timeline& timeline, const Scene& scene, double time, double limit, const KeepGoing& keepGoing);
/// Whether that search has found one.
bool isAtCollisionAfter(const Timeline& timeline, double time);

} // namespace carom
