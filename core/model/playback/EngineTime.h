#pragma once

#include "core/timeline/Timeline.h"

#include <QDeadlineTimer>

// What the parts of Playback share about time.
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

} // namespace carom
