#pragma once

#include "core/exact/clusters/ImpulseSolver.h"
#include "core/exact/clusters/Resumable.h"

namespace carom {

/// This test is stricter than the prediction, so that nothing it lets pass is predicted to collide at once.
bool anyLinkCloses(const Cluster& cluster, std::span<const Vec2> velocities);

/// The perfectly inelastic outcome of a cluster.
///
/// Links have straight sides, so they would stop a ball dead in the last hair of a gap that it just fits. Where that
/// happens, and only there, they are left to graze.
class InelasticLimit {
public:
    explicit InelasticLimit(bool lossy) : m_strict(lossy), m_grazing(lossy) {}

    /// The arguments must outlive the task. Speeds below `noiseSpeed`, in m/s, are rounding.
    Resumable find(const Cluster& cluster, std::span<const Vec2> velocities, double noiseSpeed);

    std::span<const double> impulses() const { return chosen().impulses(); }
    std::span<const Vec2> velocityChanges() const { return chosen().velocityChanges(); }
    /// Whether links were left to graze that would have caught a ball.
    bool freesABall() const { return m_grazes && m_areImpulsesHuge; }

private:
    const ImpulseSolver& chosen() const { return m_grazes ? m_grazing : m_strict; }

    ImpulseSolver m_strict;
    ImpulseSolver m_grazing;
    bool m_grazes = false;
    bool m_areImpulsesHuge = false; ///< The strict impulses are far beyond the momentum at hand, as in a wedge.
    std::vector<double> m_drops;    ///< m/s.
    std::vector<Vec2> m_outcome;
};

} // namespace carom
