#pragma once

#include "core/model/playback/Playback.h"

namespace carom {

/// How many times slower the clock must run for the frame's contacts to be seen: a short one then lasts a time unit.
/// It is 1 in a crowd, which would never get on.
double slowdownFor(const Scene& scene, const Scales& scales, const Frame& frame);
/// How many times slower than chosen the clock runs and steps at the frame that is shown.
double contactSlowdown(const Playback& playback);
/// s whose hundredths the clock shows: the time unit, or the duration of a short contact from touch to parting.
double clockUnit(const Playback& playback);

/// Whether a contact of so many seconds would be over before the eye could follow it.
bool isTooShortToSee(double duration, const Scales& scales);

/// The time of a soft contact, and of all that overlap with it.
struct ContactTimes {
    double from = 0;
    double until = 0;
    double peakForce = 0; ///< N.
    bool isFirst = false; ///< Of the run.

    double duration() const { return until - from; }
};

/// The last contact that has begun by that time. Nothing in a crowd, or beyond the run's forecast.
std::optional<ContactTimes> lastContactTimes(const Run& run, double time);

/// Where a step between two times, either way, first meets a contact that is too short for such steps.
std::optional<double> edgeOfShortContact(const Run& run, double from, double to);

} // namespace carom
