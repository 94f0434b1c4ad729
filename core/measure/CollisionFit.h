#pragma once

#include "core/measure/Kinks.h"
#include "core/measure/PathFit.h"

namespace carom {

/// The flights on both sides of a kink, which may or may not be a collision.
struct FittedKink {
    MeasuredCollision collision;
    PathKink kink;
    double contact = 0; ///< s that were skipped, since the velocities were still changing.
};

/// Chooses stretches and fits all bodies of a motion in them. The motion must be repaired, and outlive it.
class CollisionFitter {
public:
    explicit CollisionFitter(const MeasuredMotion& motion);

    const std::vector<PathScatter>& scatters() const { return m_scatters; }
    /// s between the samples of the body that has the fewest.
    double step() const { return m_step; }

    /// Each of these gives nothing if a body has fewer than two points on one side.
    std::optional<MeasuredCollision> fitBetween(const ChosenStretches& stretches) const;
    /// `room` is the time that is free of other kinks.
    std::optional<FittedKink> fitAround(const PathKink& kink, FitStretch room) const;
    /// The stretch from `edge` towards `limit` that gives the velocities at `time` best. Points count as no more exact
    /// than `tolerance`, in m.
    std::optional<FitStretch> bestStretch(double time, double edge, double limit, double tolerance = 0) const;

private:
    double uncertaintyIn(FitStretch stretch, double time, double tolerance) const;
    /// s from `edge` towards `limit` within which each body has so many points.
    double reachOf(double edge, double limit, std::size_t points) const;
    std::optional<MeasuredCollision> fitMeetingWithin(const ChosenStretches& stretches, FitStretch meeting) const;

    const MeasuredMotion& m_motion;
    std::vector<PathScatter> m_scatters;
    double m_step = 0;
    double m_resolution = 0;
};

} // namespace carom
