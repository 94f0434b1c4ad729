#pragma once

#include "core/exact/clusters/InelasticLimit.h"
#include "core/exact/clusters/Reflections.h"
#include "core/exact/clusters/WedgeSearch.h"

namespace carom {

/// Decides what touching balls do to each other, by Generalized Reflections (Smith et al. 2012): the links that
/// close bounce together, each with its own restitution, round after round until none closes. Lossy rounds that would
/// never end are taken to their limit. docs/physics.md has the rules.
class BounceResolver {
public:
    explicit BounceResolver(bool lossy) : m_reflections(lossy), m_wedgeSearch(lossy), m_limit(lossy) {}

    /// Returns a task if the result takes more than a moment; the cluster must outlive it.
    std::optional<Resumable> resolve(const Cluster& cluster);
    /// Does only the first rounds, and only for links that close faster than so many m/s. Some may still close then.
    void bounceFasterThan(double speed, const Cluster& cluster);
    const Resolution& result() const { return m_result; }

private:
    void start(const Cluster& cluster);
    void bounceSingleLink();
    Resumable resolveTogether();
    Resumable reflect();
    bool roundsDiedAway() const;
    Resumable takeLimit();
    Resumable settle();
    void applyLimit();
    void dropNoise();

    const Cluster* m_cluster = nullptr;
    Resolution m_result;
    Reflections m_reflections;
    WedgeSearch m_wedgeSearch;
    InelasticLimit m_limit;
    double m_noiseSpeed = 0; ///< m/s; a link that closes slower than this has no collision.
    std::vector<double> m_speedScales;
};

} // namespace carom
