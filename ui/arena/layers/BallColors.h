#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

/// The colour in which each ball is filled: its own, or one that tells its speed or kind, or that it overlaps another.
class BallColors {
public:
    explicit BallColors(const ArenaContext& context);
    Rgb operator()(BallIndex ball) const;

    /// `share` goes from 0 for rest to 1 for topSpeed().
    static QColor ofSpeed(double share);
    double topSpeed() const { return m_topSpeed; }

private:
    const Scene& m_scene;
    const Frame& m_frame;
    double m_topSpeed = 0; ///< m/s; zero unless the colours tell the speed.
    bool m_byKind;
    std::vector<bool> m_overlapping;
    mutable std::vector<std::pair<double, double>> m_kinds; ///< Masses and radii, in the order in which they turn up.
};

} // namespace carom
