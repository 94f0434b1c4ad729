#include "core/curved/HeapSolver.h"

#include <Eigen/SparseCholesky>
#include <algorithm>
#include <array>

namespace carom {

struct HeapSolver::Equations {
    using Matrix = Eigen::SparseMatrix<double>;

    /// Adds the 2 × 2 block of two members, the first of which is not the later one.
    void add(std::uint32_t first, std::uint32_t second, Vec2 normal, double factor)
    {
        const Eigen::Index row = 2 * Eigen::Index{first};
        const Eigen::Index column = 2 * Eigen::Index{second};
        double* const left = &matrix.coeffRef(row, column);
        double* const right = &matrix.coeffRef(row, column + 1);
        left[0] += factor * normal.x * normal.x;
        right[0] += factor * normal.x * normal.y;
        right[1] += factor * normal.y * normal.y;
        if (first != second) {
            left[1] += factor * normal.x * normal.y;
        }
    }

    std::vector<std::uint32_t> places; ///< Of each member in the order of elimination.
    Matrix matrix;                     ///< Its upper half.
    Eigen::SimplicialLDLT<Matrix, Eigen::Upper, Eigen::NaturalOrdering<int>> factors;
    Eigen::VectorXd gradient;
    Eigen::VectorXd step;
    std::vector<Eigen::Triplet<double>> entries;
};

HeapSolver::HeapSolver() = default;
HeapSolver::~HeapSolver() = default;

void HeapSolver::start(std::span<const Link> links, std::span<const double> inverseMasses)
{
    m_links = links;
    m_inverseMasses = inverseMasses;
    m_work = 0;
    m_equations = m_equations ? std::move(m_equations) : std::make_unique<Equations>();
    auto& [places, matrix, factors, gradient, step, entries] = *m_equations;
    const auto members = static_cast<int>(inverseMasses.size());

    // The order is found for whole balls, which is quicker than for their coordinates.
    entries.clear();
    for (int member = 0; member < members; ++member) {
        entries.emplace_back(member, member, 1);
    }
    for (const Link& link : links) {
        if (inverseMasses[link.to] > 0) {
            entries.emplace_back(link.from, link.to, 1);
        }
    }
    matrix.resize(members, members);
    matrix.setFromTriplets(entries.begin(), entries.end());
    Eigen::AMDOrdering<int>::PermutationType order;
    Eigen::AMDOrdering<int>()(matrix.selfadjointView<Eigen::Upper>(), order);
    places.resize(members);
    for (int place = 0; place < members; ++place) {
        places[order.indices()[place]] = place;
    }

    const std::size_t blocks = entries.size();
    for (std::size_t block = 0; block < blocks; ++block) {
        const auto [first, second] = std::minmax(places[entries[block].row()], places[entries[block].col()]);
        entries[block] = {static_cast<int>(2 * first), static_cast<int>(2 * second), 0};
        entries.emplace_back(2 * first, 2 * second + 1, 0);
        entries.emplace_back(2 * first + 1, 2 * second + 1, 0);
        if (first != second) {
            entries.emplace_back(2 * first + 1, 2 * second, 0);
        }
    }
    matrix.resize(2 * Eigen::Index{members}, 2 * Eigen::Index{members});
    matrix.setFromTriplets(entries.begin(), entries.end());
    factors.analyzePattern(matrix);
    gradient.resize(matrix.rows());
}

void HeapSolver::factorize()
{
    Equations& equations = *m_equations;
    equations.matrix.coeffs().setZero();
    for (std::size_t member = 0; member < m_inverseMasses.size(); ++member) {
        for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
            const std::uint32_t place = equations.places[member];
            equations.add(place, place, axis, m_inverseMasses[member] > 0 ? 1 / m_inverseMasses[member] : 1);
        }
    }
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        if (!m_pushing[k]) {
            continue;
        }
        const Link& link = m_links[k];
        const std::uint32_t from = equations.places[link.from];
        equations.add(from, from, link.normal, m_stiffness);
        if (const std::uint32_t to = equations.places[link.to]; m_inverseMasses[link.to] > 0) {
            equations.add(to, to, link.normal, m_stiffness);
            equations.add(std::min(from, to), std::max(from, to), link.normal, -m_stiffness);
        }
    }
    equations.factors.factorize(equations.matrix);
    m_work += m_links.size() + m_inverseMasses.size();
}

void HeapSolver::findDirection()
{
    auto& [places, matrix, factors, gradient, step, entries] = *m_equations;
    for (std::size_t member = 0; member < m_changes.size(); ++member) {
        m_direction[member] = m_inverseMasses[member] > 0 ? m_changes[member] / m_inverseMasses[member] : Vec2{};
    }
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const Vec2 push = m_links[k].normal * (m_pushing[k] ? m_pushes[k] : 0);
        m_direction[m_links[k].from] += push;
        m_direction[m_links[k].to] -= m_inverseMasses[m_links[k].to] > 0 ? push : Vec2{};
    }
    for (std::size_t member = 0; member < m_changes.size(); ++member) {
        gradient.segment<2>(2 * Eigen::Index{places[member]}) << m_direction[member].x, m_direction[member].y;
    }
    step = factors.solve(gradient);
    for (std::size_t member = 0; member < m_changes.size(); ++member) {
        const Eigen::Index row = 2 * Eigen::Index{places[member]};
        m_direction[member] = {-step[row], -step[row + 1]};
    }
}

/// The energy along the direction is convex, and its slope is piecewise linear.
double HeapSolver::bestShareOfDirection()
{
    double ofMasses = 0;
    double curvatureOfMasses = 0;
    for (std::size_t member = 0; member < m_changes.size(); ++member) {
        const double mass = m_inverseMasses[member] > 0 ? 1 / m_inverseMasses[member] : 0;
        ofMasses += mass * dot(m_changes[member], m_direction[member]);
        curvatureOfMasses += mass * dot(m_direction[member], m_direction[member]);
    }
    std::ranges::transform(m_links, m_slopes.begin(),
                           [&](const Link& link) { return m_stiffness * link.closingSpeed(m_direction); });
    double share = 1;
    for (int round = 0; round < 20; ++round) {
        double slope = (ofMasses + share * curvatureOfMasses) * m_stiffness;
        double curvature = curvatureOfMasses * m_stiffness;
        for (std::size_t k = 0; k < m_links.size(); ++k) {
            const double push = m_pushes[k] + share * m_slopes[k];
            slope += std::max(push, 0.0) * m_slopes[k];
            curvature += push > 0 ? m_slopes[k] * m_slopes[k] : 0;
        }
        if (slope <= 1e-3 * share * curvature) {
            break;
        }
        share = std::max(share - slope / curvature, share / 16);
    }
    return share;
}

/// Returns whether other links push than before.
bool HeapSolver::renewPushes(std::span<const double> drops)
{
    bool differs = false;
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_pushes[k] = m_impulses[k] + m_stiffness * (drops[k] + m_links[k].closingSpeed(m_changes));
        differs = std::exchange(m_pushing[k], m_pushes[k] > 0) != (m_pushes[k] > 0) || differs;
    }
    return differs;
}

void HeapSolver::solve(std::span<const double> drops, std::span<const std::uint8_t> likely, double precision)
{
    constexpr int boldRounds = 8; // Whole steps find the pushing links sooner, but may go round in circles.
    constexpr int mostRounds = 200;
    double heaviest = 0;
    for (const double inverseMass : m_inverseMasses) {
        heaviest = std::max(heaviest, inverseMass > 0 ? 1 / inverseMass : 0);
    }
    const double stiffest = std::min(1e10 * heaviest, 1e13 / std::ranges::max(m_inverseMasses));
    m_stiffness = 1e5 * heaviest;
    m_impulses.assign(m_links.size(), 0);
    m_pushes.resize(m_links.size());
    m_slopes.resize(m_links.size());
    m_pushing.resize(m_links.size());
    m_changes.assign(m_inverseMasses.size(), {});
    m_direction.resize(m_changes.size());
    renewPushes(drops);
    m_pushing.assign(likely.begin(), likely.end());

    bool isOutdated = true;
    double lastMiss = std::numeric_limits<double>::infinity();
    for (int round = 0; round < mostRounds; ++round) {
        isOutdated ? factorize() : void();
        findDirection();
        const double share = round < boldRounds ? 1 : bestShareOfDirection();
        double largest = 0;
        for (std::size_t member = 0; member < m_changes.size(); ++member) {
            m_changes[member] += m_direction[member] * share;
            largest = std::max(largest, maxNorm(m_direction[member]));
        }
        isOutdated = renewPushes(drops);
        if ((isOutdated || share < 1) && (largest > precision || round == 0)) {
            continue;
        }
        double miss = 0;
        for (std::size_t k = 0; k < m_links.size(); ++k) {
            const double impulse = std::max(m_pushes[k], 0.0);
            miss = std::max(miss, std::abs(impulse - std::exchange(m_impulses[k], impulse)) / m_stiffness);
        }
        if (miss <= precision) {
            return;
        }
        // Links that nearly form a wedge need far more stiffness than the others.
        if (miss > 0.03 * std::exchange(lastMiss, miss) && m_stiffness < stiffest) {
            m_stiffness = std::min(100 * m_stiffness, stiffest);
            isOutdated = true;
        }
        isOutdated = renewPushes(drops) || isOutdated;
    }
}

} // namespace carom
