#pragma once

#include "core/exact/CellGrid.h"
#include "core/exact/EventQueue.h"
#include "core/exact/NextContact.h"

namespace carom {

/// Knows what happens next. It only speeds up the search: the events and their order follow from the bodies alone.
class Schedule {
public:
    /// Balls that overlap by no more than `graze` times their contact distance pass without a collision.
    Schedule(bool usesVectors, double graze) : m_usesVectors(usesVectors), m_graze(graze) {}

    void rebuild(const Arena& arena, std::span<const Body> bodies, Instant now);
    /// To be called once all the changed bodies of an event have their new state.
    void update(std::span<const BallIndex> changed);
    /// Likewise for two balls far from any boundary, unless they touch any other: then it does nothing and returns
    /// false.
    bool updateLonePair(BallIndex first, BallIndex second);

    const Event& earliest();
    /// If `earliest` is only a cell crossing or is out of date, deals with it and returns true.
    bool skipBookkeeping(const Event& earliest);

    /// A guess at an event that comes soon.
    const Event& upcoming() const { return m_queue.upcoming(2 * stage); }
    const CellGrid& grid() const { return m_grid; }

private:
    static constexpr std::size_t stage = EventQueue::lookAhead / 3; ///< Events that pass while memory is fetched.

    NextContact nextContactOf(BallIndex ball, double slack);
    NextContact nextContactByPairs(BallIndex ball, double slack);
    void enqueue(BallIndex ball, const NextContact& nextContact);
    void predict(BallIndex ball) { enqueue(ball, nextContactOf(ball, 1)); }
    void prefetchUpcoming() const;

    bool m_usesVectors;
    double m_graze;
    Arena m_arena;
    std::span<const Body> m_bodies;
    CellGrid m_grid;
    EventQueue m_queue;
    std::uint64_t m_crowding = 0; ///< Neighbours tested beyond the usual number, since the grid was laid out.
};

} // namespace carom
