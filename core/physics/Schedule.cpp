#include "core/physics/Schedule.h"

#include "core/physics/ContactTimes.h"

namespace carom {

void Schedule::rebuild(const Arena& arena, std::span<const Body> bodies, Instant now)
{
    m_arena = arena;
    m_bodies = bodies;
    m_grid.rebuild(arena, bodies, now);
    m_queue.reset(static_cast<BallIndex>(bodies.size()));
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        predict(ball);
    }
}

void Schedule::update(std::span<const BallIndex> changed)
{
    for (const BallIndex ball : changed) {
        m_grid.place(ball, m_bodies[ball].position);
    }
    for (const BallIndex ball : changed) {
        predict(ball);
    }
}

bool Schedule::skipBookkeeping()
{
    const Event& event = earliest();
    if (event.kind == Event::Kind::CellCrossing) {
        m_grid.cross(event.ball, m_bodies[event.ball]);
    } else if (event.partnerChanges == m_bodies[event.partner].changes) {
        return false;
    }
    predict(event.ball);
    return true;
}

void Schedule::predict(BallIndex ball)
{
    const Body& body = m_bodies[ball];
    Event next = std::min(Event{m_grid.crossingTime(ball, body), Event::Kind::CellCrossing, ball, ball, body.changes},
                          Event{boundaryTime(body, m_arena), Event::Kind::Boundary, ball, ball, body.changes});
    m_grid.forEachNeighbour(ball, [&](BallIndex other, Vec2 shift) {
        const Instant time = pairContactTime(body, m_bodies[other], shift);
        if (time.seconds <= next.time.seconds && time.seconds != never) {
            next = std::min(next, Event{time, Event::Kind::Pair, ball, other, m_bodies[other].changes});
        }
    });
    m_queue.set(next);
}

} // namespace carom
