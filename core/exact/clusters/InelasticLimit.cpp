#include "core/exact/clusters/InelasticLimit.h"

#include "core/exact/ContactTimes.h"

#include <algorithm>

namespace carom {

namespace {

/// kg m/s, whatever the directions.
double momentumAtHand(const Cluster& cluster, std::span<const Vec2> velocities)
{
    double sum = 0;
    for (std::size_t member = 0; member < velocities.size(); ++member) {
        sum += cluster.inverseMasses[member] > 0 ? length(velocities[member]) / cluster.inverseMasses[member] : 0;
    }
    return sum;
}

double largestDifference(std::span<const Vec2> a, std::span<const Vec2> b)
{
    double largest = 0;
    for (std::size_t member = 0; member < a.size(); ++member) {
        largest = std::max(largest, length(a[member] - b[member]));
    }
    return largest;
}

} // namespace

bool anyLinkCloses(const Cluster& cluster, std::span<const Vec2> velocities)
{
    return std::ranges::any_of(cluster.links, [&](const Link& link) {
        const double threshold =
            link.to == cluster.walls() ? 0 : closingThreshold(velocities[link.from], velocities[link.to]) / 2;
        return link.closingSpeed(velocities) > std::max(threshold, link.grazingSpeed(velocities));
    });
}

Resumable InelasticLimit::find(const Cluster& cluster, std::span<const Vec2> velocities, double noiseSpeed)
{
    const std::vector<Link>& links = cluster.links;
    m_strict.setNoiseSpeed(noiseSpeed);
    m_grazing.setNoiseSpeed(noiseSpeed);
    m_grazes = false;
    for (m_strict.start(links, cluster.inverseMasses, velocities); m_strict.step();) {
        co_yield links.size();
    }

    constexpr double margin = 0.9; // The impulses change the grazing speeds a little.
    double fastestGraze = 0;
    m_drops.clear();
    for (std::size_t k = 0; k < links.size(); ++k) {
        const double allowed = margin * links[k].grazingSpeed(velocities);
        m_drops.push_back(links[k].closingSpeed(velocities) - allowed);
        fastestGraze = std::max(fastestGraze, m_strict.impulses()[k] > 0 ? allowed : 0);
    }
    if (fastestGraze == 0) {
        co_return;
    }
    m_areImpulsesHuge =
        std::ranges::max(m_strict.impulses()) > tolerance::leverage * momentumAtHand(cluster, velocities);
    const bool sound = m_strict.converged() && !m_areImpulsesHuge;
    const double negligible = tolerance::leverage * fastestGraze;
    if (sound &&
        std::ranges::none_of(m_strict.velocityChanges(), [=](Vec2 change) { return length(change) > negligible; })) {
        co_return;
    }

    for (m_grazing.start(links, cluster.inverseMasses, m_drops); m_grazing.step();) {
        co_yield links.size();
    }
    if (sound && largestDifference(m_strict.velocityChanges(), m_grazing.velocityChanges()) <= negligible) {
        co_return;
    }
    // A gap that is too narrow slows the ball until it no longer grazes, and then catches it after all.
    m_outcome.resize(velocities.size());
    std::ranges::transform(velocities, m_grazing.velocityChanges(), m_outcome.begin(), std::plus{});
    m_grazes = !m_strict.converged() || std::ranges::all_of(links, [&](const Link& link) {
        return link.grazingSpeed(m_outcome) >= margin * link.grazingSpeed(velocities) ||
               link.closingSpeed(m_outcome) <=
                   link.grazingSpeed(m_outcome) +
                       tolerance::velocityNoise * length(velocities[link.from] - velocities[link.to]);
    });
}

} // namespace carom
