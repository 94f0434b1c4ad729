#pragma once

#include "core/exact/clusters/CollapseWatch.h"
#include "core/exact/clusters/ImpulseSolver.h"
#include "core/exact/clusters/PlaceSet.h"

namespace carom {

/// Carries out the rounds of a cluster: in each, the links that close bounce together. A round costs work only where
/// something happens, however large the cluster is.
class Reflections {
public:
    explicit Reflections(bool lossy) : m_solver(lossy) {}

    /// The rounds change `result`; it and the cluster must outlive them. Links that close slower than `noiseSpeed`, in
    /// m/s, have no collision.
    void start(const Cluster& cluster, Resolution& result, double noiseSpeed);
    /// False if no link closes.
    bool beginRound();
    /// Goes on with the round; false when it is over.
    bool step();
    /// The contacts and balls that the last call of step() stands for.
    std::size_t work() const { return m_work; }
    CollapseWatch& watch() { return m_watch; }

private:
    void findSuspects();
    void suspectWaitingLinks();
    void findClosingLinks();
    void putOffSlowLinks();
    void bounceLoneLinks();
    void startSolver();
    void bounceJointLinks();

    const Cluster* m_cluster = nullptr;
    Resolution* m_result = nullptr;
    double m_noiseSpeed = 0;
    CollapseWatch m_watch;
    std::size_t m_work = 0;

    // These lists hold places in the cluster.
    PlaceSet m_suspects;                  ///< The links that may close, unless all are examined.
    PlaceSet m_waiting;                   ///< The links that closed too slowly for an earlier round.
    std::vector<std::uint32_t> m_closing; ///< The links of the present round.
    std::vector<std::uint32_t> m_joint;   ///< The closing links that need the solver.
    double m_fastest = 0;                 ///< m/s; the highest closing speed of the present round.
    double m_fastestWaiting = 0;          ///< m/s; no waiting link closes faster.
    bool m_examinesAll = true;
    std::size_t m_examined = 0; ///< How many links the present round has examined.
    LinkEnds m_ends;
    bool m_knowsEnds = false;
    std::vector<double> m_hitSpeeds;   ///< m/s, for each link.
    std::vector<std::uint32_t> m_uses; ///< How many closing links each member has; zero between calls.

    // The solver sees only the joint links and their members, numbered afresh.
    ImpulseSolver m_solver;
    std::vector<std::uint32_t> m_members;  ///< For each of the solver's members, its place in the cluster.
    std::vector<std::uint32_t> m_numberOf; ///< For each member of the cluster, its number in the solver.
    std::vector<double> m_inverseMasses;
    std::vector<Link> m_links;
    std::vector<double> m_drops; ///< m/s; what the solver is to take off the closing speeds.
};

} // namespace carom
