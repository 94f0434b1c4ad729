#pragma once

#include "core/exact/clusters/Cluster.h"

#include <memory>

namespace carom {

/// Solves the problem of the ImpulseSolver where links form many loops: the least impulses, none of them a pull, that
/// lower each link's closing speed by at least its drop. It is an augmented Lagrangian with Newton's method, whose
/// unknowns are the balls' changes of velocity, so redundant links do it no harm.
class HeapSolver {
public:
    HeapSolver();
    ~HeapSolver();

    /// Takes the links for the calls of solve() that follow. Both lists must outlive those, and only normals may
    /// change.
    void start(std::span<const Link> links, std::span<const double> inverseMasses);
    /// `precision` is in m/s. The links that are `likely` to push are tried first.
    void solve(std::span<const double> drops, std::span<const std::uint8_t> likely, double precision);

    std::span<const double> impulses() const { return m_impulses; }
    std::span<const Vec2> velocityChanges() const { return m_changes; }
    /// Links and balls that were looked at since start().
    std::size_t work() const { return m_work; }

private:
    /// Keeps Eigen out of this header.
    struct Equations;

    void factorize();
    void findDirection();
    double bestShareOfDirection();
    bool renewPushes(std::span<const double> drops);

    std::unique_ptr<Equations> m_equations;
    std::span<const Link> m_links;
    std::span<const double> m_inverseMasses;
    double m_stiffness = 0; ///< kg: N s of impulse for each m/s by which a link still closes too fast.
    std::vector<double> m_impulses;
    std::vector<double> m_pushes; ///< N s that each link would give at the present changes; negative for a pull.
    std::vector<double> m_slopes; ///< N s by which the direction changes each push.
    std::vector<std::uint8_t> m_pushing;
    std::vector<Vec2> m_changes;
    std::vector<Vec2> m_direction;
    std::size_t m_work = 0;
};

} // namespace carom
