#include "core/exact/clusters/BounceResolver.h"

#include "core/scene/Limits.h"

#include <algorithm>

namespace carom {

void BounceResolver::start(const Cluster& cluster)
{
    m_cluster = &cluster;
    m_result.velocities = cluster.velocities;
    m_result.impulses.assign(cluster.links.size(), 0);
    m_result.hits.assign(cluster.links.size(), 0);
    m_result.restitution = 1;
    m_result.jammed.clear();
    m_result.collapsed = false;
    m_result.wedged = false;
}

void BounceResolver::bounceFasterThan(double speed, const Cluster& cluster)
{
    constexpr int mostRounds = 100;
    start(cluster);
    m_reflections.start(cluster, m_result, speed);
    for (int round = 0; round < mostRounds && m_reflections.beginRound(); ++round) {
        while (m_reflections.step()) {
        }
    }
}

std::optional<Resumable> BounceResolver::resolve(const Cluster& cluster)
{
    start(cluster);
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
    m_result.impulses.front() = link.impulseFor((1 + link.restitution) * closing, inverseMasses);
    m_result.countHit(0, link);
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
        if (m_result.restitution == 1) {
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
    dropNoise();
    for (Resumable task = settle(); task.step();) {
        co_yield task.work();
    }
}

/// Ends when no link closes, at a wedge, or at a collapse.
Resumable BounceResolver::reflect()
{
    std::uint64_t nextLook = 32;
    std::uint64_t work = 0;
    m_reflections.start(*m_cluster, m_result, m_noiseSpeed);
    m_wedgeSearch.start(*m_cluster);
    CollapseWatch& watch = m_reflections.watch();
    for (std::uint64_t round = 1; m_result.jammed.empty() && !m_result.collapsed; ++round) {
        if (!m_reflections.beginRound()) {
            m_result.collapsed = roundsDiedAway();
            co_return;
        }
        for (bool goesOn = true; goesOn;) {
            goesOn = m_reflections.step();
            work += m_reflections.work();
            co_yield m_reflections.work();
        }

        if (4 * round == 3 * nextLook) {
            watch.forgetPulses();
        }
        m_result.collapsed = (round == nextLook && watch.seesCollapse()) ||
                             (work > tolerance::workBeforeCollapse && m_result.restitution < 1);
        if (round == nextLook && !m_result.collapsed) {
            // Counting rounds cannot tell a wedge: a heavy ball that pins a light one to a wall needs millions.
            for (Resumable task = m_wedgeSearch.look(m_result); task.step();) {
                co_yield task.work();
            }
            watch.beginNextLook();
            nextLook *= 2;
        }
    }
}

/// Whether the rounds ended only because a link that kept being hit now closes too slowly to count.
bool BounceResolver::roundsDiedAway() const
{
    for (std::size_t k = 0; k < m_cluster->links.size(); ++k) {
        if (m_result.hits[k] > 2 && m_cluster->links[k].closingSpeed(m_result.velocities) > 0) {
            return m_result.restitution < 1;
        }
    }
    return false;
}

/// Endless collisions end with their links neither closing nor parting.
Resumable BounceResolver::takeLimit()
{
    for (Resumable task = m_limit.find(*m_cluster, m_result.velocities, m_noiseSpeed); task.step();) {
        co_yield task.work();
    }
    const std::span<const double> impulses = m_limit.impulses();
    const double largest = std::ranges::max(impulses);
    for (std::size_t k = 0; k < impulses.size(); ++k) {
        if (m_result.hits[k] == 0 && impulses[k] > tolerance::velocityNoise * largest) {
            m_result.countHit(k, m_cluster->links[k]);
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
        for (Resumable task = m_limit.find(*m_cluster, m_result.velocities, m_noiseSpeed); task.step();) {
            co_yield task.work();
        }
        applyLimit();
        dropNoise();
    }
}

void BounceResolver::applyLimit()
{
    std::ranges::transform(m_result.impulses, m_limit.impulses(), m_result.impulses.begin(), std::plus{});
    std::ranges::transform(m_result.velocities, m_limit.velocityChanges(), m_result.velocities.begin(), std::plus{});
    m_result.wedged = m_result.wedged || m_limit.freesABall();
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
