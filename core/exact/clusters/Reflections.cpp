#include "core/exact/clusters/Reflections.h"

#include "core/scene/Limits.h"

#include <algorithm>

namespace carom {

void Reflections::start(const Cluster& cluster, Resolution& result, double noiseSpeed)
{
    m_cluster = &cluster;
    m_result = &result;
    m_noiseSpeed = noiseSpeed;
    m_watch.start(cluster.links.size());
    m_closing.clear();
    m_knowsEnds = false;
    m_hitSpeeds.resize(cluster.links.size());
    m_uses.resize(cluster.inverseMasses.size());
    m_numberOf.resize(cluster.inverseMasses.size());
}

bool Reflections::beginRound()
{
    m_examined = 0;
    findSuspects();
    findClosingLinks();
    if (m_fastestWaiting > tolerance::sameRound * m_fastest) {
        suspectWaitingLinks();
        findClosingLinks();
    }
    putOffSlowLinks();
    bounceLoneLinks();
    if (!m_joint.empty()) {
        startSolver();
    }
    return !m_closing.empty();
}

bool Reflections::step()
{
    if (!m_joint.empty()) {
        if (m_solver.step()) {
            m_work = m_links.size() + m_members.size();
            return true;
        }
        bounceJointLinks();
    }
    m_work = m_examined;
    return false;
}

/// After a round, only those links close at a new speed whose balls were hit.
void Reflections::findSuspects()
{
    const std::span<const Link> links = m_cluster->links;
    constexpr std::size_t costPerHit = 8; // A hit costs as much as examining so many links.
    m_examinesAll = m_closing.empty() || costPerHit * m_closing.size() >= links.size();
    if (m_examinesAll) {
        m_waiting.reset(links.size());
        m_fastestWaiting = 0;
        return;
    }
    if (!std::exchange(m_knowsEnds, true)) {
        m_ends.start(links, m_cluster->inverseMasses);
    }
    m_suspects.reset(links.size());
    for (const std::uint32_t k : m_closing) {
        for (const std::uint32_t member : {links[k].from, links[k].to}) {
            m_ends.forEachAt(member, [&](std::uint32_t link, Vec2 /*push*/) { m_suspects.insert(link); });
        }
    }
}

void Reflections::suspectWaitingLinks()
{
    for (const std::uint32_t k : m_waiting.places()) {
        m_suspects.insert(k);
    }
    m_waiting.reset(m_cluster->links.size());
    m_fastestWaiting = 0;
}

void Reflections::findClosingLinks()
{
    const std::span<const Link> links = m_cluster->links;
    const std::span<const Vec2> velocities = m_result->velocities;
    const std::span<const std::uint32_t> suspects = m_suspects.places();
    const std::size_t count = m_examinesAll ? links.size() : suspects.size();
    double fastest = 0;
    m_closing.clear();
    for (std::uint32_t next = 0; next < count; ++next) {
        const std::uint32_t k = m_examinesAll ? next : suspects[next];
        const double speed = links[k].closingSpeed(velocities);
        if (speed > m_noiseSpeed && (links[k].restitution == 1 || speed > links[k].grazingSpeed(velocities))) {
            fastest = std::max(fastest, speed);
            m_hitSpeeds[k] = speed;
            m_closing.push_back(k);
        }
    }
    m_fastest = fastest;
    m_examined += count;
}

/// A nearly elastic pulse leaves a whole wake of slow links, which must cost nothing until their turn comes.
void Reflections::putOffSlowLinks()
{
    std::erase_if(m_closing, [&](std::uint32_t k) {
        const bool waits = m_hitSpeeds[k] <= tolerance::sameRound * m_fastest;
        if (waits) {
            m_waiting.insert(k);
            m_fastestWaiting = std::max(m_fastestWaiting, m_hitSpeeds[k]);
        }
        return waits;
    });
}

/// A closing link that shares no moving ball with another needs no solver in a lossy scene.
void Reflections::bounceLoneLinks()
{
    if (!m_cluster->lossy) {
        m_joint = m_closing;
        return;
    }
    const std::span<const Link> links = m_cluster->links;
    const std::span<const double> inverseMasses = m_cluster->inverseMasses;
    for (const std::uint32_t k : m_closing) {
        ++m_uses[links[k].from];
        m_uses[links[k].to] += inverseMasses[links[k].to] > 0 ? 1 : 0;
    }
    m_joint.clear();
    for (const std::uint32_t k : m_closing) {
        const Link& link = links[k];
        if (m_uses[link.from] > 1 || m_uses[link.to] > 1) {
            m_joint.push_back(k);
            continue;
        }
        // Only an elastic hit needs the refined impulse, since it books no energy.
        const double drop = m_hitSpeeds[k] * (1 + link.restitution);
        const double impulse = link.restitution < 1 ? drop / (inverseMasses[link.from] + inverseMasses[link.to])
                                                    : link.impulseFor(drop, inverseMasses);
        link.push(impulse, inverseMasses, m_result->velocities);
        m_result->impulses[k] += impulse;
        m_result->countHit(k, link);
        m_watch.noteHit(k, impulse, m_hitSpeeds[k], link.restitution);
        m_uses[link.from] = m_uses[link.to] = 0;
    }
    for (const std::uint32_t k : m_joint) {
        m_uses[links[k].from] = m_uses[links[k].to] = 0;
    }
}

/// Links and members keep the cluster's order, so that the rounding does not depend on how they were found.
void Reflections::startSolver()
{
    const auto putInOrder = [](std::vector<std::uint32_t>& places) {
        if (!std::ranges::is_sorted(places)) {
            std::ranges::sort(places);
        }
    };
    putInOrder(m_joint);
    m_links.clear();
    m_drops.clear();
    m_members.clear();
    for (const std::uint32_t k : m_joint) {
        const Link& link = m_links.emplace_back(m_cluster->links[k]);
        m_drops.push_back(m_hitSpeeds[k] * (1 + link.restitution) / 2);
        for (const std::uint32_t member : {link.from, link.to}) {
            if (m_uses[member]++ == 0) {
                m_members.push_back(member);
            }
        }
    }
    putInOrder(m_members);
    m_inverseMasses.clear();
    for (const std::uint32_t member : m_members) {
        m_uses[member] = 0;
        m_numberOf[member] = static_cast<std::uint32_t>(m_inverseMasses.size());
        m_inverseMasses.push_back(m_cluster->inverseMasses[member]);
    }
    for (Link& link : m_links) {
        link.from = m_numberOf[link.from];
        link.to = m_numberOf[link.to];
    }
    m_solver.start(m_links, m_inverseMasses, m_drops);
}

/// The solver has found half of each impulse.
void Reflections::bounceJointLinks()
{
    const std::span<const double> impulses = m_solver.impulses();
    const std::span<const Vec2> changes = m_solver.velocityChanges();

    // The factor is 2 for an exact solution; computing it keeps the solver's error from adding energy.
    double slope = 0;
    for (std::size_t number = 0; number < m_links.size(); ++number) {
        slope += impulses[number] * m_drops[number];
    }
    const double curvature = twiceKineticEnergy(changes, m_inverseMasses);
    const double factor = curvature > 0 ? 2 * slope / curvature : 0;

    const double largest = std::ranges::max(impulses);
    for (std::size_t number = 0; number < m_links.size(); ++number) {
        const std::uint32_t k = m_joint[number];
        m_result->impulses[k] += factor * impulses[number];
        if (impulses[number] > tolerance::velocityNoise * largest) {
            m_result->countHit(k, m_links[number]);
        }
        m_watch.noteHit(k, factor * impulses[number], m_hitSpeeds[k], m_links[number].restitution);
    }
    for (std::size_t number = 0; number < m_members.size(); ++number) {
        m_result->velocities[m_members[number]] += changes[number] * factor;
    }
}

} // namespace carom
