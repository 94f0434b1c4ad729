#include "core/exact/BounceResolver.h"

#include "core/scene/Limits.h"

#include <algorithm>

namespace carom {

namespace {

/// Whether a member moves briskly in a direction that none of its links can push against.
bool hasUnopposedMotion(std::span<const Link> links, std::vector<Vec2> motion)
{
    for (const Link& link : links) {
        motion[link.from] = dot(motion[link.from], link.normal) > 0 ? Vec2{} : motion[link.from];
        motion[link.to] = dot(motion[link.to], link.normal) < 0 ? Vec2{} : motion[link.to];
    }
    return std::ranges::any_of(motion, [](Vec2 velocity) { return length(velocity) > 2 * tolerance::lossyWedge; });
}

} // namespace

std::optional<Resumable> BounceResolver::resolve(const Cluster& cluster)
{
    m_cluster = &cluster;
    m_result.velocities = cluster.velocities;
    m_result.impulses.assign(cluster.links.size(), 0);
    m_result.hits.assign(cluster.links.size(), 0);
    m_result.restitution = 1;
    m_result.jammed.clear();
    m_result.collapsed = false;
    m_result.wedged = false;
    m_noiseSpeed = tolerance::velocityNoise * maxNorm(std::ranges::max(cluster.velocities, {}, maxNorm));

    if (cluster.links.size() > 1) {
        return resolveTogether();
    }
    if (cluster.links.size() == 1) {
        bounceSingleLink();
    }
    return anyLinkCloses(*m_cluster, m_result.velocities) ? std::optional(settle()) : std::nullopt;
}

void BounceResolver::bounceSingleLink()
{
    const Link& link = m_cluster->links.front();
    const std::vector<double>& inverseMasses = m_cluster->inverseMasses;
    const double closing = link.closingSpeed(m_result.velocities);
    if (closing <= m_noiseSpeed) {
        return;
    }
    m_result.restitution = link.restitution;
    m_result.impulses.front() = link.impulseFor((1 + m_result.restitution) * closing, inverseMasses);
    m_result.hits.front() = 1;
    link.push(m_result.impulses.front(), inverseMasses, m_result.velocities);
    dropNoise();
}

Resumable BounceResolver::resolveTogether()
{
    const std::vector<Link>& links = m_cluster->links;
    // Where nothing bounces, the rounds would only creep up to the limit.
    if (std::ranges::any_of(links, [](const Link& link) { return link.restitution > 0; })) {
        for (Resumable task = reflect(); task.step();) {
            co_yield task.work();
        }
    }
    if (!m_result.jammed.empty()) {
        if (lowestRestitution() == 1) {
            co_return;
        }
        // A lossy wedge rattles until it has lost all that it can.
        m_result.jammed.clear();
        m_result.collapsed = true;
        m_result.wedged = true;
    }
    if (std::ranges::any_of(links,
                            [&](const Link& link) { return link.closingSpeed(m_result.velocities) > m_noiseSpeed; })) {
        for (Resumable task = takeLimit(); task.step();) {
            co_yield task.work();
        }
    }
    if (m_result.collapsed) {
        // Endless collisions count as one, since the number of rounds tells nothing about them.
        std::ranges::replace_if(m_result.hits, [](std::uint32_t hits) { return hits > 1; }, 1);
    }
    m_result.restitution = lowestRestitution();
    dropNoise();
    for (Resumable task = settle(); task.step();) {
        co_yield task.work();
    }
}

/// Ends when no link closes, at a wedge, or at a collapse.
Resumable BounceResolver::reflect()
{
    const std::vector<Link>& links = m_cluster->links;
    std::vector<std::uint32_t> hitsAtLastLook = m_result.hits;
    std::uint64_t nextLook = 32;
    std::uint64_t work = 0;
    m_watch.start(links.size());
    for (std::uint64_t round = 1; m_result.jammed.empty() && !m_result.collapsed; ++round) {
        if (!findClosingLinks()) {
            m_result.collapsed = roundsDiedAway();
            co_return;
        }
        bounceLoneLinks();
        if (!m_closing.empty()) {
            const std::size_t stepWork = m_closing.size() + m_cluster->balls.size();
            for (m_solver.start(m_closing, m_cluster->inverseMasses, m_drops); m_solver.step(); work += stepWork) {
                co_yield stepWork;
            }
            reflectClosingLinks();
        }
        work += links.size();
        co_yield links.size();

        if (4 * round == 3 * nextLook) {
            m_watch.forgetPulses();
        }
        m_result.collapsed = (round == nextLook && m_watch.seesCollapse()) ||
                             (work > tolerance::workBeforeCollapse && lowestRestitution() < 1);
        if (round == nextLook && !m_result.collapsed) {
            // Counting rounds cannot tell a wedge: a heavy ball that pins a light one to a wall needs millions.
            for (Resumable task = findWedge(std::exchange(hitsAtLastLook, m_result.hits)); task.step();) {
                co_yield task.work();
            }
            m_watch.beginNextLook();
            nextLook *= 2;
        }
    }
}

bool BounceResolver::findClosingLinks()
{
    const std::span<const Link> links = m_cluster->links;
    const std::span<const Vec2> velocities = m_result.velocities;
    m_closingAt.resize(links.size());
    m_hitSpeeds.resize(links.size());
    double fastest = 0;
    std::size_t count = 0;
    for (std::size_t k = 0; k < links.size(); ++k) {
        const double speed = links[k].closingSpeed(velocities);
        if (speed > m_noiseSpeed && (links[k].restitution == 1 || speed > links[k].grazingSpeed(velocities))) {
            fastest = std::max(fastest, speed);
            m_hitSpeeds[k] = speed;
            m_closingAt[count++] = k;
        }
    }
    m_closingAt.resize(count);
    std::erase_if(m_closingAt, [&](std::size_t k) { return m_hitSpeeds[k] <= tolerance::sameRound * fastest; });
    return !m_closingAt.empty();
}

/// A closing link that shares no moving ball with another needs no solver in a lossy scene. The others are left
/// for the solver.
void BounceResolver::bounceLoneLinks()
{
    const std::span<const Link> links = m_cluster->links;
    const std::span<const double> inverseMasses = m_cluster->inverseMasses;
    m_uses.assign(inverseMasses.size(), 0);
    for (const std::size_t k : m_closingAt) {
        ++m_uses[links[k].from];
        m_uses[links[k].to] += inverseMasses[links[k].to] > 0 ? 1 : 0;
    }
    m_closing.clear();
    m_drops.clear();
    for (const std::size_t k : m_closingAt) {
        const Link& link = links[k];
        const double drop = m_hitSpeeds[k] * (1 + link.restitution);
        if (m_cluster->lossy && m_uses[link.from] == 1 && m_uses[link.to] <= 1) {
            // Only an elastic hit needs the refined impulse, since it books no energy.
            const double impulse = link.restitution < 1 ? drop / (inverseMasses[link.from] + inverseMasses[link.to])
                                                        : link.impulseFor(drop, inverseMasses);
            link.push(impulse, inverseMasses, m_result.velocities);
            m_result.impulses[k] += impulse;
            ++m_result.hits[k];
            m_watch.noteHit(k, impulse, m_hitSpeeds[k], link.restitution);
        } else {
            m_closingAt[m_closing.size()] = k;
            m_closing.push_back(link);
            m_drops.push_back(drop / 2);
        }
    }
}

/// The solver has found half of each impulse.
void BounceResolver::reflectClosingLinks()
{
    const std::span<const double> impulses = m_solver.impulses();
    const std::span<const Vec2> kicks = m_solver.kicks();

    // The factor is 2 for an exact solution; computing it keeps the solver's error from adding energy.
    double slope = 0;
    for (std::size_t k = 0; k < m_closing.size(); ++k) {
        slope += impulses[k] * m_drops[k];
    }
    const double curvature = twiceKineticEnergy(kicks, m_cluster->inverseMasses);
    const double factor = curvature > 0 ? 2 * slope / curvature : 0;

    const double largest = std::ranges::max(impulses);
    for (std::size_t k = 0; k < m_closing.size(); ++k) {
        const Link& link = m_closing[k];
        m_result.impulses[m_closingAt[k]] += factor * impulses[k];
        m_result.hits[m_closingAt[k]] += impulses[k] > tolerance::velocityNoise * largest ? 1 : 0;
        m_watch.noteHit(m_closingAt[k], factor * impulses[k], link.closingSpeed(m_result.velocities), link.restitution);
    }
    for (std::size_t member = 0; member < kicks.size(); ++member) {
        m_result.velocities[member] += kicks[member] * factor;
    }
}

/// Whether the rounds ended only because a link that kept being hit now closes too slowly to count.
bool BounceResolver::roundsDiedAway() const
{
    for (std::size_t k = 0; k < m_cluster->links.size(); ++k) {
        if (m_result.hits[k] > 2 && m_cluster->links[k].closingSpeed(m_result.velocities) > 0) {
            return lowestRestitution() < 1;
        }
    }
    return false;
}

/// In a wedge, pushes on the links that keep being hit can be balanced by further pushes so that nothing moves.
/// That depends on the geometry alone, so every moving ball gets a mass of one here.
Resumable BounceResolver::findWedge(std::vector<std::uint32_t> hitsBefore)
{
    const std::vector<Link>& links = m_cluster->links;
    std::vector<double> unitMasses = m_cluster->inverseMasses;
    std::ranges::replace_if(unitMasses, [](double inverseMass) { return inverseMass > 0; }, 1.0);
    std::vector<Vec2> motion(unitMasses.size());
    bool lossy = false;
    for (std::size_t k = 0; k < links.size(); ++k) {
        const bool hit = m_result.hits[k] > hitsBefore[k];
        links[k].push(hit ? 1 : 0, unitMasses, motion);
        lossy = lossy || (hit && links[k].restitution < 1);
    }
    if (hasUnopposedMotion(links, motion)) {
        co_return;
    }
    for (m_solver.start(links, unitMasses, motion); m_solver.step();) {
        co_yield links.size();
    }
    for (std::size_t member = 0; member < motion.size(); ++member) {
        if (maxNorm(motion[member] + m_solver.kicks()[member]) > (lossy ? tolerance::lossyWedge : tolerance::wedge)) {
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

/// Endless collisions end with their links neither closing nor parting.
Resumable BounceResolver::takeLimit()
{
    for (Resumable task = m_limit.find(*m_cluster, m_result.velocities); task.step();) {
        co_yield task.work();
    }
    const std::span<const double> impulses = m_limit.impulses();
    const double largest = std::ranges::max(impulses);
    for (std::size_t k = 0; k < impulses.size(); ++k) {
        if (m_result.hits[k] == 0 && impulses[k] > tolerance::velocityNoise * largest) {
            m_result.hits[k] = 1;
            // A push that is handed on to a resting link would have gone to and fro without end.
            m_result.collapsed =
                m_result.collapsed || m_cluster->links[k].closingSpeed(m_result.velocities) <= m_noiseSpeed;
        }
    }
    applyLimit();
}

/// Stops links that still close by rounding, so that they do not come back as collisions.
Resumable BounceResolver::settle()
{
    constexpr int attempts = 3;
    for (int attempt = 0; attempt < attempts && anyLinkCloses(*m_cluster, m_result.velocities); ++attempt) {
        for (Resumable task = m_limit.find(*m_cluster, m_result.velocities); task.step();) {
            co_yield task.work();
        }
        applyLimit();
        dropNoise();
    }
}

void BounceResolver::applyLimit()
{
    std::ranges::transform(m_result.impulses, m_limit.impulses(), m_result.impulses.begin(), std::plus{});
    std::ranges::transform(m_result.velocities, m_limit.kicks(), m_result.velocities.begin(), std::plus{});
    m_result.wedged = m_result.wedged || m_limit.freesABall();
}

double BounceResolver::lowestRestitution() const
{
    double lowest = 1;
    for (std::size_t k = 0; k < m_result.hits.size(); ++k) {
        lowest = m_result.hits[k] > 0 ? std::min(lowest, m_cluster->links[k].restitution) : lowest;
    }
    return lowest;
}

/// A ball that should be at rest must not creep into its neighbours.
void BounceResolver::dropNoise()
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

} // namespace carom
