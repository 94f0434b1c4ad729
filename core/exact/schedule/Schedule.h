#pragma once

#include "core/exact/schedule/CellGrid.h"
#include "core/exact/schedule/EventQueue.h"
#include "core/exact/schedule/RoughSearch.h"
#include "core/exact/schedule/ShortList.h"

namespace carom {

/// Knows what happens next. It only speeds up the search: the impacts and their order follow from the bodies alone.
///
/// Of any two balls that will meet, one has an event that comes no later. Most predicted contacts never happen, so
/// they are only estimated at first, and get their exact time if they are still to come when they are nearly due.
class Schedule {
public:
    /// Balls that overlap by no more than `graze` times their contact distance pass without a collision.
    Schedule(bool usesVectors, double graze, std::vector<WallFace> faces = {})
        : m_usesVectors(usesVectors), m_graze(graze), m_faces(std::move(faces))
    {
    }

    void rebuild(const Arena& arena, std::span<const Body> bodies, Instant now);
    /// To be called once all the changed bodies of an event have their new state.
    void update(std::span<const BallIndex> changed);
    /// Does what update() does for two balls that touch no boundary. False if they touch any other ball; both must then
    /// be among those of an update().
    bool updateLonePair(std::array<BallIndex, 2> pair);

    const Event& earliest();
    /// Moves on to the time of `earliest`. Unless that is a contact or a wrap, deals with it and returns true.
    bool skipBookkeeping(const Event& earliest);

    /// A guess at an event that comes soon.
    const Event& upcoming() const { return m_queue.upcoming(2 * stage); }
    const CellGrid& grid() const { return m_grid; }

private:
    static constexpr std::size_t stage = EventQueue::lookAhead / 3; ///< Events that pass while memory is fetched.

    /// A ball's earliest contact with a neighbour.
    struct NextContact {
        Instant time{never};
        BallIndex partner = 0;
        int nearlyTouching = 0; ///< Neighbours within the slack, at the later of the two time stamps.
    };

    bool estimates() const { return m_usesVectors && m_rough.isUsable(); }
    void moveClockTo(Instant time);
    void predict(std::span<const BallIndex> balls);
    void enqueueRough(Event& event);
    void passOver(const Event& estimate);
    void refine(const Event& estimate);
    void predictExactly(BallIndex ball) { enqueue(ball, nextContactOf(ball, 1)); }
    NextContact nextContactOf(BallIndex ball, double slack);
    Event boundaryEventOf(BallIndex ball) const;
    void enqueue(BallIndex ball, const NextContact& nextContact);

    // Work for events that are not yet due.
    void prepare(std::span<const BallIndex> due, double horizon);
    void sortByKind(std::span<const BallIndex> balls);
    void crossEarly(std::span<const BallIndex> balls);
    void prefetchUpcoming() const;

    bool m_usesVectors;
    double m_graze;
    std::vector<WallFace> m_faces;
    Arena m_arena;
    std::span<const Body> m_bodies;
    Instant m_now; ///< No ball changes before it.
    CellGrid m_grid;
    EventQueue m_queue;
    RoughSearch m_rough;
    std::uint64_t m_crowding = 0; ///< Neighbours tested beyond the usual number, since the grid was laid out.

    // The balls of the batch in preparation, by what is to be done for them.
    ShortList m_toSort;
    ShortList m_toPassOver;
    ShortList m_toCross;
    ShortList m_toPredict;
    ShortList m_toRefine;
};

} // namespace carom
