#include "core/physics/ClusterResolver.h"

#include "core/physics/ContactTimes.h"

#include <algorithm>

namespace carom {

std::optional<Task> ClusterResolver::resolve(const Cluster& cluster, bool guarded)
{
    m_cluster = &cluster;
    m_result.velocities = cluster.velocities;
    m_result.impulses.assign(cluster.links.size(), 0);
    m_result.hits.assign(cluster.links.size(), 0);
    m_result.restitution = 1;
    m_result.jammed.clear();
    m_noiseSpeed = tolerance::velocityNoise * maxNorm(std::ranges::max(cluster.velocities, {}, maxNorm));

    if (cluster.links.size() > 1) {
        return resolveTogether(guarded);
    }
    if (cluster.links.size() == 1) {
        bounceSingleLink(guarded);
    }
    return anyLinkCloses() ? std::optional(settle()) : std::nullopt;
}

void ClusterResolver::bounceSingleLink(bool guarded)
{
    const Link& link = m_cluster->links.front();
    const std::vector<double>& inverseMasses = m_cluster->inverseMasses;
    const double closing = link.closingSpeed(m_result.velocities);
    if (closing <= m_noiseSpeed) {
        return;
    }
    m_result.restitution = guarded ? 1 : link.restitution;
    m_result.impulses.front() = link.impulseFor((1 + m_result.restitution) * closing, inverseMasses);
    m_result.hits.front() = 1;
    link.push(m_result.impulses.front(), inverseMasses, m_result.velocities);
    dropNoise();
}

Task ClusterResolver::resolveTogether(bool guarded)
{
    const std::vector<Link>& links = m_cluster->links;
    const bool lossy = m_cluster->isLossy();

    Resolution inelastic = m_result;
    collectClosingLinks();
    if (lossy && !m_closing.empty()) {
        for (m_solver.start(links, m_cluster->inverseMasses, m_cluster->velocities); m_solver.step();) {
            co_yield links.size();
        }
        const double largest = std::ranges::max(m_solver.impulses());
        for (std::size_t k = 0; k < links.size(); ++k) {
            inelastic.impulses[k] = m_solver.impulses()[k];
            inelastic.hits[k] = inelastic.impulses[k] > tolerance::velocityNoise * largest ? 1 : 0;
        }
        std::ranges::transform(inelastic.velocities, m_solver.kicks(), inelastic.velocities.begin(), std::plus{});
    }

    if (guarded || lowestRestitution(inelastic) > 0) {
        for (Task task = reflect(); task.step();) {
            co_yield task.work();
        }
    }
    const double restitution = std::min(lowestRestitution(inelastic), lowestRestitution(m_result));
    if (m_result.jammed.empty()) {
        m_result.restitution = guarded ? 1 : restitution;
    } else if (restitution < 1) {
        // A lossy wedge rattles until it has lost all that it can.
        m_result.jammed.clear();
        m_result.restitution = 0;
    } else {
        co_return;
    }
    if (m_result.restitution < 1) {
        blend(inelastic);
    }
    dropNoise();
    for (Task task = settle(); task.step();) {
        co_yield task.work();
    }
}

Task ClusterResolver::reflect()
{
    std::vector<std::uint32_t> hitsAtLastLook = m_result.hits;
    std::uint64_t nextLook = 32;
    for (std::uint64_t round = 1; m_result.jammed.empty(); ++round) {
        collectClosingLinks();
        if (m_closing.empty()) {
            co_return;
        }
        for (m_solver.start(m_closing, m_cluster->inverseMasses, m_result.velocities); m_solver.step();) {
            co_yield m_closing.size() + m_cluster->balls.size();
        }
        reflectClosingLinks();
        co_yield m_cluster->links.size();

        // Counting rounds cannot tell a wedge: a heavy ball that pins a light one to a wall needs millions.
        if (round == nextLook) {
            for (Task task = findWedge(std::exchange(hitsAtLastLook, m_result.hits)); task.step();) {
                co_yield task.work();
            }
            nextLook *= 2;
        }
    }
}

void ClusterResolver::collectClosingLinks()
{
    const std::vector<Link>& links = m_cluster->links;
    double fastest = 0;
    for (const Link& link : links) {
        fastest = std::max(fastest, link.closingSpeed(m_result.velocities));
    }
    m_closing.clear();
    m_closingAt.clear();
    for (std::size_t k = 0; k < links.size(); ++k) {
        if (links[k].closingSpeed(m_result.velocities) > std::max(m_noiseSpeed, tolerance::sameRound * fastest)) {
            m_closing.push_back(links[k]);
            m_closingAt.push_back(k);
        }
    }
}

void ClusterResolver::reflectClosingLinks()
{
    const std::span<const double> impulses = m_solver.impulses();
    const std::span<const Vec2> kicks = m_solver.kicks();
    const std::vector<double>& inverseMasses = m_cluster->inverseMasses;

    // The factor is 2 for an exact solution; computing it keeps the energy whatever the solver's error.
    double slope = 0;
    for (std::size_t k = 0; k < m_closing.size(); ++k) {
        slope += impulses[k] * m_closing[k].closingSpeed(m_result.velocities);
    }
    const double curvature = twiceKineticEnergy(kicks, inverseMasses);
    const double factor = curvature > 0 ? 2 * slope / curvature : 0;

    const double largest = std::ranges::max(impulses);
    for (std::size_t k = 0; k < m_closing.size(); ++k) {
        m_result.impulses[m_closingAt[k]] += factor * impulses[k];
        m_result.hits[m_closingAt[k]] += impulses[k] > tolerance::velocityNoise * largest ? 1 : 0;
    }
    for (std::size_t member = 0; member < kicks.size(); ++member) {
        m_result.velocities[member] += kicks[member] * factor;
    }
}

/// In a wedge, pushes on the links that keep being hit can be balanced by further pushes so that nothing moves.
/// That depends on the geometry alone, so every moving ball gets a mass of one here.
Task ClusterResolver::findWedge(std::vector<std::uint32_t> hitsBefore)
{
    const std::vector<Link>& links = m_cluster->links;
    std::vector<double> unitMasses = m_cluster->inverseMasses;
    std::ranges::replace_if(unitMasses, [](double inverseMass) { return inverseMass > 0; }, 1.0);
    std::vector<Vec2> motion(unitMasses.size());
    for (std::size_t k = 0; k < links.size(); ++k) {
        links[k].push(m_result.hits[k] > hitsBefore[k] ? 1 : 0, unitMasses, motion);
    }
    for (m_solver.start(links, unitMasses, motion); m_solver.step();) {
        co_yield links.size();
    }
    for (std::size_t member = 0; member < motion.size(); ++member) {
        if (maxNorm(motion[member] + m_solver.kicks()[member]) > tolerance::wedge) {
            co_return;
        }
    }

    std::vector<bool> wedged(unitMasses.size());
    for (std::size_t k = 0; k < links.size(); ++k) {
        if (m_result.hits[k] > hitsBefore[k] || m_solver.impulses()[k] > tolerance::wedge) {
            wedged[links[k].from] = wedged[links[k].to] = true;
        }
    }
    for (std::size_t member = 0; member < m_cluster->balls.size(); ++member) {
        if (wedged[member]) {
            m_result.jammed.push_back(m_cluster->balls[member]);
        }
    }
}

/// Stops links that still close by rounding, so that they do not come back as collisions.
Task ClusterResolver::settle()
{
    constexpr int attempts = 3;
    const std::vector<Link>& links = m_cluster->links;
    for (int attempt = 0; attempt < attempts && anyLinkCloses(); ++attempt) {
        for (m_solver.start(links, m_cluster->inverseMasses, m_result.velocities); m_solver.step();) {
            co_yield links.size();
        }
        std::ranges::transform(m_result.impulses, m_solver.impulses(), m_result.impulses.begin(), std::plus{});
        std::ranges::transform(m_result.velocities, m_solver.kicks(), m_result.velocities.begin(), std::plus{});
        dropNoise();
    }
}

void ClusterResolver::blend(const Resolution& inelastic)
{
    const double share = m_result.restitution;
    const auto mix = [share](auto elastic, auto plastic) { return plastic + (elastic - plastic) * share; };
    std::ranges::transform(m_result.velocities, inelastic.velocities, m_result.velocities.begin(), mix);
    std::ranges::transform(m_result.impulses, inelastic.impulses, m_result.impulses.begin(), mix);
    std::ranges::transform(m_result.hits, inelastic.hits, m_result.hits.begin(),
                           [share](std::uint32_t elastic, std::uint32_t plastic) {
                               return share > 0 ? std::max(elastic, plastic) : plastic;
                           });
}

double ClusterResolver::lowestRestitution(const Resolution& outcome) const
{
    double lowest = 1;
    for (std::size_t k = 0; k < outcome.hits.size(); ++k) {
        lowest = outcome.hits[k] > 0 ? std::min(lowest, m_cluster->links[k].restitution) : lowest;
    }
    return lowest;
}

/// A ball that should be at rest must not creep into its neighbours.
void ClusterResolver::dropNoise()
{
    // The speeds that each member's result was computed from: its own, and the changes that its links gave it.
    m_speedScales.clear();
    for (const Vec2 velocity : m_cluster->velocities) {
        m_speedScales.push_back(maxNorm(velocity));
    }
    const double fastest = m_noiseSpeed / tolerance::velocityNoise;
    for (std::size_t k = 0; k < m_cluster->links.size(); ++k) {
        for (const std::uint32_t member : {m_cluster->links[k].from, m_cluster->links[k].to}) {
            const double change = std::min(fastest, m_result.impulses[k] * m_cluster->inverseMasses[member]);
            m_speedScales[member] = std::max(m_speedScales[member], change);
        }
    }
    for (std::size_t member = 0; member < m_speedScales.size(); ++member) {
        Vec2& velocity = m_result.velocities[member];
        const double noise = tolerance::velocityNoise * m_speedScales[member];
        velocity = {std::abs(velocity.x) < noise ? 0 : velocity.x, std::abs(velocity.y) < noise ? 0 : velocity.y};
    }
}

/// Stricter than the prediction, so that nothing it lets pass is predicted to collide at once.
bool ClusterResolver::anyLinkCloses() const
{
    const std::vector<Vec2>& velocities = m_result.velocities;
    return std::ranges::any_of(m_cluster->links, [&](const Link& link) {
        const double threshold =
            link.to == m_cluster->walls() ? 0 : closingThreshold(velocities[link.from], velocities[link.to]) / 2;
        return link.closingSpeed(velocities) > threshold;
    });
}

} // namespace carom
