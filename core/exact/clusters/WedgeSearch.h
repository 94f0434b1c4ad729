#pragma once

#include "core/exact/clusters/ImpulseSolver.h"
#include "core/exact/clusters/Resumable.h"

namespace carom {

/// Tells whether the links that keep being hit form a wedge: pushes on them can be balanced by further pushes so that
/// nothing moves. That depends on the geometry alone, so every moving ball has a mass of one here.
class WedgeSearch {
public:
    explicit WedgeSearch(bool lossy) : m_solver(lossy) {}

    /// The cluster must outlive the search.
    void start(const Cluster& cluster);
    /// Judges the links that were hit since the last look, and puts the balls of a wedge into `result.jammed`.
    Resumable look(Resolution& result);

private:
    void findLooseLinks();
    bool isOpposed(std::uint32_t member, Vec2 push) const;

    const Cluster* m_cluster = nullptr;
    ImpulseSolver m_solver;
    LinkEnds m_ends;
    std::vector<std::uint32_t> m_hitsAtLastLook;
    std::vector<std::uint8_t> m_loose; ///< For each link, whether no wedge can include it. Empty until the first look.
};

} // namespace carom
