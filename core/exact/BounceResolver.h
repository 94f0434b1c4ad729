#pragma once

#include "core/exact/CollapseWatch.h"
#include "core/exact/InelasticLimit.h"

namespace carom {

/// Decides what touching balls do to each other, by Generalized Reflections (Smith et al. 2012): the links that
/// close bounce together, each with its own restitution, round after round until none closes. Lossy rounds that would
/// never end are taken to their limit. docs/physics.md has the rules.
class BounceResolver {
public:
    explicit BounceResolver(bool lossy) : m_solver(lossy), m_limit(lossy) {}

    /// Returns a task if the result takes more than a moment; the cluster must outlive it.
    std::optional<Resumable> resolve(const Cluster& cluster);
    const Resolution& result() const { return m_result; }

private:
    void bounceSingleLink();
    Resumable resolveTogether();
    Resumable reflect();
    bool findClosingLinks();
    void bounceLoneLinks();
    void reflectClosingLinks();
    bool roundsDiedAway() const;
    Resumable findWedge(std::vector<std::uint32_t> hitsBefore);
    Resumable takeLimit();
    Resumable settle();
    void applyLimit();
    double lowestRestitution() const;
    void dropNoise();

    const Cluster* m_cluster = nullptr;
    Resolution m_result;
    ImpulseSolver m_solver;
    InelasticLimit m_limit;
    CollapseWatch m_watch;
    double m_noiseSpeed = 0;              ///< m/s; a link that closes slower than this has no collision.
    std::vector<Link> m_closing;          ///< The links of the present round,
    std::vector<std::size_t> m_closingAt; ///< and their places in the cluster.
    std::vector<double> m_drops;          ///< m/s; what the solver is to take off the closing speeds.
    std::vector<double> m_hitSpeeds;      ///< m/s; by place in the cluster.
    std::vector<std::uint32_t> m_uses;    ///< How many closing links each member has.
    std::vector<double> m_speedScales;
};

} // namespace carom
