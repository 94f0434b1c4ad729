#include "core/physics/Schedule.h"

#include "core/physics/ContactTimes.h"

namespace carom {

void Schedule::rebuild(const Arena& arena, std::span<const Body> bodies, Instant now)
{
    m_arena = arena;
    m_bodies = bodies;
    m_grid.rebuild(arena, bodies, now);
    m_collisions.resize(bodies.size());
    m_queue.reset(static_cast<BallIndex>(bodies.size()));
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        predict(ball);
    }
    m_crowding = 0;
}

void Schedule::update(std::span<const BallIndex> changed)
{
    // A gas that spreads beyond the grid piles up in its outermost cells.
    constexpr std::uint64_t crowdingPerBall = 100;
    if (m_arena.boundary == Boundary::Open && !changed.empty() && m_crowding > crowdingPerBall * m_bodies.size()) {
        rebuild(m_arena, m_bodies, m_bodies[changed.front()].since);
        return;
    }
    for (const BallIndex ball : changed) {
        m_grid.place(ball, m_bodies[ball].position);
    }
    for (const BallIndex ball : changed) {
        predict(ball);
    }
}

inline void Schedule::consider(BallIndex ball, BallIndex other, Vec2 shift)
{
    const Encounter encounter(m_bodies[ball], m_bodies[other], shift);
    if (encounter.isOnCourse()) {
        const Event event{pairContactTime(m_bodies[ball], m_bodies[other], encounter), Event::Kind::Pair, ball, other,
                          m_bodies[other].changes};
        if (event < m_collisions[ball]) {
            m_collisions[ball] = event;
        }
    }
}

bool Schedule::skipBookkeeping()
{
    const BallIndex ball = earliest().ball;
    const Event& collision = m_collisions[ball];
    const bool stillHolds = collision.partnerChanges == m_bodies[collision.partner].changes;
    if (earliest().kind == Event::Kind::CellCrossing) {
        const CellGrid::Step step = m_grid.cross(ball, m_bodies[ball]);
        if (stillHolds) {
            m_grid.forEachNewNeighbour(ball, step, [&](BallIndex other, Vec2 shift) { consider(ball, other, shift); });
            enqueue(ball);
            return true;
        }
    } else if (stillHolds) {
        return false;
    }
    predict(ball);
    return true;
}

void Schedule::predict(BallIndex ball)
{
    constexpr int usualNeighbours = 16;
    int neighbours = 0;
    m_collisions[ball] = {boundaryTime(m_bodies[ball], m_arena), Event::Kind::Boundary, ball, ball,
                          m_bodies[ball].changes};
    m_grid.forEachNeighbour(ball, [&](BallIndex other, Vec2 shift) {
        ++neighbours;
        consider(ball, other, shift);
    });
    m_crowding += std::max(neighbours - usualNeighbours, 0);
    enqueue(ball);
}

void Schedule::enqueue(BallIndex ball)
{
    m_queue.set(std::min(m_collisions[ball],
                         Event{m_grid.crossingTime(ball, m_bodies[ball]), Event::Kind::CellCrossing, ball, ball}));
}

} // namespace carom
