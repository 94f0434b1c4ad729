#include "core/exact/clusters/ClusterFinder.h"

#include "core/exact/ContactTimes.h"
#include "core/scene/Geometry.h"

#include <algorithm>
#include <tuple>

namespace carom {

namespace {

/// The steepest course on which two touching balls of a lossy scene only graze, in radians. It leaves a margin, so
/// that no such course is predicted to collide.
double grazingAngleAt(Vec2 offset, double reach)
{
    constexpr double depth = 0.75 * tolerance::lossyGraze;
    return std::sqrt(std::max(0.0, dot(offset, offset) / (reach * reach) - 1 + 2 * depth));
}

} // namespace

ClusterFinder::ClusterFinder(const Scene& scene) : m_scene(scene), m_included(scene.balls.size())
{
    m_cluster.lossy = isLossy(scene);
    m_inverseMasses.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        m_inverseMasses.push_back(carom::inverseMassOf(ball));
    }
}

const Cluster& ClusterFinder::find(std::span<const Body> bodies, const CellGrid& grid, Instant now, BallIndex ball,
                                   BallIndex partner, double extraGap)
{
    const Scene& scene = m_scene;
    m_cluster.balls.clear();
    m_cluster.links.clear();
    include(ball);
    include(partner);

    // Until renumber(), links hold ball numbers, and the ball count stands for the walls.
    for (std::size_t next = 0; next < m_cluster.balls.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const BallIndex member = m_cluster.balls[next];
        if (m_inverseMasses[member] == 0) {
            continue;
        }
        const double radius = bodies[member].radius;
        const Vec2 position = bodies[member].positionAt(now);
        const double slack = touchingSlack(radius, position) + extraGap;
        grid.forEachNeighbour(member, [&](BallIndex other, Vec2 shift) {
            const Vec2 otherPosition = bodies[other].positionAt(now);
            const Vec2 offset = (otherPosition - position) + shift;
            const double reach = radius + bodies[other].radius;
            if (dot(offset, offset) > slack * slack * reach * reach ||
                !areTouching(offset, reach * (1 + extraGap), position, otherPosition)) {
                return;
            }
            include(other);
            if (member < other || m_inverseMasses[other] == 0) {
                m_cluster.links.push_back({member, other, unit(offset), scene.restitution,
                                           m_cluster.lossy ? grazingAngleAt(offset, reach) : 0});
            }
        });
        if (!grid.isInland(member)) {
            const double range = touchingGap(radius, {scene.arena.width, scene.arena.height}) + extraGap * radius;
            grid.findWallsInRange(scene, member, position, radius, range, m_walls);
            for (const auto& [normal, gap, isFlat, face] : m_walls) {
                const double grazing = m_cluster.lossy && !isFlat ? grazingAngleAt(normal * (radius + gap), radius) : 0;
                m_cluster.links.push_back(
                    {member, scene.ballCount(), normal, restitutionAt(scene, face), grazing, face != nullptr});
            }
        }
    }
    renumber(bodies);
    return m_cluster;
}

void ClusterFinder::include(BallIndex ball)
{
    if (!m_included[ball]) {
        m_included[ball] = true;
        m_cluster.balls.push_back(ball);
    }
}

void ClusterFinder::renumber(std::span<const Body> bodies)
{
    std::ranges::sort(m_cluster.balls);
    m_cluster.inverseMasses.clear();
    m_cluster.velocities.clear();
    for (const BallIndex ball : m_cluster.balls) {
        m_included[ball] = false;
        m_cluster.inverseMasses.push_back(m_inverseMasses[ball]);
        m_cluster.velocities.push_back(bodies[ball].velocity);
    }
    m_cluster.inverseMasses.push_back(0);
    m_cluster.velocities.emplace_back();

    const auto placeOf = [&](BallIndex ball) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(m_cluster.balls, ball) - m_cluster.balls.begin());
    };
    for (Link& link : m_cluster.links) {
        link.from = placeOf(link.from);
        link.to = placeOf(link.to);
    }
    std::ranges::sort(m_cluster.links, {},
                      [](const Link& link) { return std::tuple(link.from, link.to, link.normal.x, link.normal.y); });
}

} // namespace carom
