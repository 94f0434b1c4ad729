#include "core/exact/clusters/WedgeSearch.h"

#include "core/scene/Limits.h"

#include <algorithm>
#include <numeric>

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

void WedgeSearch::start(const Cluster& cluster)
{
    m_cluster = &cluster;
    m_hitsAtLastLook.assign(cluster.links.size(), 0);
    m_loose.clear();
}

Resumable WedgeSearch::look(Resolution& result)
{
    const std::vector<Link>& links = m_cluster->links;
    std::vector<std::uint32_t> newHits = result.hits;
    std::ranges::transform(newHits, m_hitsAtLastLook, newHits.begin(), std::minus{});
    m_hitsAtLastLook = result.hits;
    if (m_loose.empty()) {
        findLooseLinks();
    }
    for (std::size_t k = 0; k < links.size(); ++k) {
        if (newHits[k] > 0 && m_loose[k]) {
            co_return;
        }
    }

    std::vector<double> unitMasses = m_cluster->inverseMasses;
    std::ranges::replace_if(unitMasses, [](double inverseMass) { return inverseMass > 0; }, 1.0);
    std::vector<Vec2> motion(unitMasses.size());
    bool lossy = false;
    for (std::size_t k = 0; k < links.size(); ++k) {
        links[k].push(newHits[k] > 0 ? 1 : 0, unitMasses, motion);
        lossy = lossy || (newHits[k] > 0 && links[k].restitution < 1);
    }
    if (hasUnopposedMotion(links, motion)) {
        co_return;
    }
    for (m_solver.start(links, unitMasses, motion); m_solver.step();) {
        co_yield links.size();
    }
    for (std::size_t member = 0; member < motion.size(); ++member) {
        if (maxNorm(motion[member] + m_solver.velocityChanges()[member]) >
            (lossy ? tolerance::lossyWedge : tolerance::wedge)) {
            co_return;
        }
    }

    std::vector<bool> wedged(unitMasses.size());
    for (std::size_t k = 0; k < links.size(); ++k) {
        if (newHits[k] > 0 || m_solver.impulses()[k] > tolerance::wedge) {
            wedged[links[k].from] = wedged[links[k].to] = true;
        }
    }
    for (std::size_t member = 0; member < m_cluster->balls.size(); ++member) {
        if (wedged[member]) {
            result.jammed.push_back(m_cluster->balls[member]);
        }
    }
}

/// A link is loose if, at one of its balls, none but loose links push against it. So a row with a free end comes loose
/// from there on. The solver could not tell that of a very long row, since a push moves it too little.
void WedgeSearch::findLooseLinks()
{
    const std::vector<Link>& links = m_cluster->links;
    m_ends.start(links, m_cluster->inverseMasses);
    m_loose.assign(links.size(), false);
    std::vector<std::uint32_t> queue(m_cluster->inverseMasses.size());
    std::iota(queue.begin(), queue.end(), 0);
    std::vector<std::uint8_t> queued(queue.size(), true);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::uint32_t member = queue[next];
        queued[member] = false;
        m_ends.forEachAt(member, [&](std::uint32_t link, Vec2 push) {
            if (m_loose[link] || isOpposed(member, push)) {
                return;
            }
            m_loose[link] = true;
            for (const std::uint32_t end : {links[link].from, links[link].to}) {
                if (!std::exchange(queued[end], true)) {
                    queue.push_back(end);
                }
            }
        });
    }
}

bool WedgeSearch::isOpposed(std::uint32_t member, Vec2 push) const
{
    bool opposed = false;
    m_ends.forEachAt(member, [&](std::uint32_t other, Vec2 otherPush) {
        opposed = opposed || (!m_loose[other] && dot(push, otherPush) < 0);
    });
    return opposed;
}

} // namespace carom
