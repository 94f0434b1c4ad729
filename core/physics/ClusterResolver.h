#pragma once

#include "core/physics/ImpulseSolver.h"
#include "core/physics/Task.h"

namespace carom {

/// Decides what touching balls do to each other, by Generalized Reflections (Smith et al. 2012): the links that
/// close bounce together, round after round, until none closes. Lossy clusters blend that outcome with the perfectly
/// inelastic one. docs/physics.md has the rules.
class ClusterResolver {
public:
    /// With `guarded`, the collision is elastic whatever its restitution. Returns a task if the result takes more
    /// than a moment; the cluster must outlive it.
    std::optional<Task> resolve(const Cluster& cluster, bool guarded);
    const Resolution& result() const { return m_result; }

private:
    void bounceSingleLink(bool guarded);
    Task resolveTogether(bool guarded);
    Task reflect();
    void collectClosingLinks();
    void reflectClosingLinks();
    Task findWedge(std::vector<std::uint32_t> hitsBefore);
    Task settle();
    void blend(const Resolution& inelastic);
    double lowestRestitution(const Resolution& outcome) const;
    void dropNoise();
    bool anyLinkCloses() const;

    const Cluster* m_cluster = nullptr;
    Resolution m_result;
    ImpulseSolver m_solver;
    double m_noiseSpeed = 0;              ///< m/s; a link that closes slower than this has no collision.
    std::vector<Link> m_closing;          ///< The links of the present round,
    std::vector<std::size_t> m_closingAt; ///< and their places in the cluster.
    std::vector<double> m_speedScales;
};

} // namespace carom
