#pragma once

#include "core/physics/CellGrid.h"
#include "core/physics/EventQueue.h"

namespace carom {

/// Knows what happens next. It only speeds up the search: the events and their order follow from the bodies alone.
class Schedule {
public:
    void rebuild(const Arena& arena, std::span<const Body> bodies, Instant now);
    /// To be called once all the changed bodies of an event have their new state.
    void update(std::span<const BallIndex> changed);

    const Event& earliest() const { return m_queue.earliest(); }
    /// If the earliest event is only a cell crossing or is out of date, deals with it and returns true.
    bool skipBookkeeping();

    const CellGrid& grid() const { return m_grid; }

private:
    void predict(BallIndex ball);
    void consider(BallIndex ball, BallIndex other, Vec2 shift);
    void enqueue(BallIndex ball);

    Arena m_arena;
    std::span<const Body> m_bodies;
    CellGrid m_grid;
    EventQueue m_queue;
    std::vector<Event> m_collisions; ///< For each ball, the earliest found, which a cell crossing may come before.
    std::uint64_t m_crowding = 0;    ///< Neighbours tested beyond the usual number, since the grid was laid out.
};

} // namespace carom
