#include "core/curved/ContactGroup.h"

#include "core/exact/ContactTimes.h"

#include <utility>

namespace carom {

GroupFinder::GroupFinder(const Scene& scene, const SimulationState& state, const CellGrid& grid)
    : m_scene(scene), m_state(state), m_grid(grid), m_inverseMasses(scene.balls.size()), m_included(scene.balls.size()),
      m_places(scene.balls.size() + 1)
{
    m_group.lossy = isLossy(scene);
    std::ranges::transform(scene.balls, m_inverseMasses.begin(), carom::inverseMassOf);
}

ContactGroup& GroupFinder::find(BallIndex ball, BallIndex partner)
{
    m_group.isHeap = makesHeap(ball) || makesHeap(partner);
    collect(ball, partner);
    if (!m_group.isHeap && std::ranges::any_of(m_group.balls, [this](BallIndex own) { return makesHeap(own); })) {
        m_group.isHeap = true;
        collect(ball, partner);
    }
    renumber();
    return m_group;
}

bool GroupFinder::makesHeap(BallIndex ball) const
{
    return m_group.lossy &&
           (m_state.courses[ball].isInHeap || m_state.bodies[ball].rattles >= tolerance::rattlesBeforeHeap);
}

double GroupFinder::rangeOf(double reach, double radius, Vec2 position) const
{
    return allowedOverlap(reach, position) + (m_group.isHeap ? tolerance::gapInHeap * radius : 0);
}

void GroupFinder::include(BallIndex ball)
{
    if (!std::exchange(m_included[ball], true)) {
        m_group.balls.push_back(ball);
    }
}

void GroupFinder::collect(BallIndex ball, BallIndex partner)
{
    m_group.balls.clear();
    m_found.clear();
    include(ball);
    include(partner);
    for (std::size_t next = 0; next < m_group.balls.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const BallIndex member = m_group.balls[next];
        if (m_inverseMasses[member] == 0) {
            continue;
        }
        include(m_state.courses[member].steppedWith.value_or(member));
        const double radius = m_state.bodies[member].radius;
        const Vec2 position = m_state.flightOf(member, m_state.now).position;
        const double mostRange = rangeOf(radius, radius, position) / radius;
        m_grid.forEachNeighbour(member, [&](BallIndex other, Vec2 shift) {
            const Vec2 offset = (m_state.flightOf(other, m_state.now).position - position) + shift;
            const double reach = radius + m_state.bodies[other].radius;
            if (dot(offset, offset) > reach * reach * (1 + 3 * mostRange)) {
                return;
            }
            const double smaller = std::min(radius, m_state.bodies[other].radius);
            const double apart = length(offset);
            if (apart - reach > rangeOf(reach, smaller, position)) {
                return;
            }
            include(other);
            if (member < other || m_inverseMasses[other] == 0) {
                m_found.push_back(
                    {{member, other, offset / apart, m_scene.restitution}, {apart - reach, reach, smaller}});
            }
        });
        if (!m_grid.isInland(member)) {
            addWallsAt(member, position);
        }
    }
    for (const BallIndex member : m_group.balls) {
        m_included[member] = false;
    }
}

void GroupFinder::addWallsAt(BallIndex ball, Vec2 position)
{
    const double radius = m_state.bodies[ball].radius;
    const double range = rangeOf(radius, radius, {m_scene.arena.width + m_scene.arena.height, maxNorm(position)});
    m_grid.findWallsInRange(m_scene, ball, position, radius, range, m_walls);
    for (const auto& [normal, gap, isFlat, face] : m_walls) {
        m_found.push_back({{ball, m_scene.ballCount(), normal, restitutionAt(m_scene, face), 0, face != nullptr},
                           {gap, isFlat ? never : radius, radius, face}});
    }
}

void GroupFinder::renumber()
{
    std::ranges::sort(m_group.balls);
    m_group.inverseMasses.clear();
    m_group.velocities.clear();
    for (std::uint32_t place = 0; const BallIndex ball : m_group.balls) {
        m_places[ball] = place++;
        m_group.inverseMasses.push_back(m_inverseMasses[ball]);
    }
    m_places.back() = m_group.walls();
    m_group.inverseMasses.push_back(0);
    m_group.velocities.assign(m_group.inverseMasses.size(), {});

    std::ranges::sort(m_found, {}, [](const Found& found) {
        return std::tuple(found.link.from, found.link.to, found.link.normal.x, found.link.normal.y);
    });
    m_group.links.clear();
    m_group.touches.clear();
    for (auto [link, touch] : m_found) {
        link.from = m_places[link.from];
        link.to = m_places[link.to];
        m_group.links.push_back(link);
        m_group.touches.push_back(touch);
    }
}

} // namespace carom
