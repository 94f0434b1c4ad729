#pragma once

#include "core/exact/schedule/CellGrid.h"
#include "core/exact/schedule/EventQueue.h"
#include "core/exact/schedule/RoughSearch.h"
#include "core/physics/Edges.h"
#include "core/physics/SimulationState.h"

namespace carom {

/// Knows each ball's next contact, or the end of its course. These times follow from the bodies and their courses
/// alone, so a replay from a checkpoint gives the same bits. Among balls in free fall, the RoughSearch tells which time
/// is worth computing.
class CourseSchedule {
public:
    /// Both must outlive it.
    CourseSchedule(const Scene& scene, const SimulationState& state);

    void rebuild();
    /// To be called once all the changed balls of an event have their courses.
    void update(std::span<const BallIndex> changed);
    /// Does the same for two balls that have just bounced. False if either is near anything else; both must then be
    /// among those of an update().
    bool updateLonePair(std::array<BallIndex, 2> pair);
    /// A Pair or a Wall is a contact, a Boundary the crossing of a wrap-around arena's edge, and a Review a course's
    /// end. Each may be outdated, and all other kinds are bookkeeping.
    const Event& earliest();
    /// Deals with the event and returns true if it only keeps the search in order.
    bool skipBookkeeping(const Event& event);
    Wrap nextWrapOf(BallIndex ball) const;

    const CellGrid& grid() const { return m_grid; }

private:
    bool fallsFreely(BallIndex ball) const;
    bool isOutdated(const Event& event) const { return event.partnerChanges != m_state.bodies[event.partner].changes; }
    void moveClockTo(Instant time);
    void rebuildRough();
    void predict(std::span<const BallIndex> balls);
    void enqueueRough(Event& event);
    void refine(const Event& estimate);
    void prepare(std::span<const BallIndex> due, double horizon);
    /// Returns how many balls it nearly touches.
    int predictExactly(BallIndex ball);
    int findCandidates(BallIndex ball, const Flight& flight, double horizon);
    bool isNearWall(BallIndex ball) const;
    double delayToCellBorder(BallIndex ball, const Flight& flight) const;
    double delayToWalls(BallIndex ball) const;
    Instant contactTime(BallIndex first, BallIndex second, Vec2 shift) const;

    const Scene& m_scene;
    const SimulationState& m_state;
    std::vector<WallFace> m_faces;
    Instant m_now; ///< No ball changes before it.
    CellGrid m_grid;
    EventQueue m_queue;
    RoughSearch m_rough;
    CellGrid::Neighbours m_neighbours{};
    ShortList m_candidates;
    ShortList m_toRefine;
    ShortList m_toPredict;
};

} // namespace carom
