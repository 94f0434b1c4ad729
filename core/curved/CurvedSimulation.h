#pragma once

#include "core/curved/CoursePlanner.h"
#include "core/curved/CourseSchedule.h"
#include "core/exact/LonePair.h"
#include "core/exact/clusters/BounceResolver.h"
#include "core/physics/Simulation.h"

// Under gravity or on a rough table, each rigid ball is on a Course of constant acceleration, and the simulation jumps
// from event to event. The CourseSchedule finds contacts as roots. At each event, the GroupFinder collects the
// ContactGroup that is concerned, the exact simulation's BounceResolver bounces it, and the CoursePlanner gives it new
// courses; for a heap it has the HeapSolver. A Trend carries the totals from one event to the next.

namespace carom {

/// Runs a valid scene of rigid balls in the plane that are seen from the side, or slide on a rough table.
class CurvedSimulation final : public Simulation {
public:
    explicit CurvedSimulation(ScenePointer scene, const RunSoFar& past = {});

    Step step(double until) override;
    bool isBetweenEvents() const override { return !m_resolving && !m_stopReason; }
    void restore(const SimulationState& state) override;
    int workPerStep() const override { return m_work; }
    Frame frameAt(const SimulationState& state, double time) const override;
    BallState ballIn(const SimulationState& state, BallIndex ball) const override;

private:
    void moveClockTo(Instant time);
    /// Brings a ball to the present, and takes it off its course.
    void suspend(BallIndex ball);
    void resume(BallIndex ball, const Course& course);
    Step wrapAround(BallIndex ball);
    Step passSpring(const SpringRelease& spring);
    void gather(BallIndex ball, BallIndex partner);
    bool bounceAlone(const Event& event);
    Step beginEvent(const Event& event);
    void countChanges();
    Step announce();
    Step continueBounce();
    bool countRattles(const Resolution& resolution);
    Step planCourses(bool hasHit);
    void noteLandings();
    /// Takes out the rounding that the running totals have gathered.
    void sumUpAfresh(const SimulationState& state, Totals& totals, Trend& trend) const;

    double m_potentialAtStart; ///< J.
    bool m_isLossy;
    CourseSchedule m_schedule;
    GroupFinder m_finder;
    BounceResolver m_resolver;
    CoursePlanner m_planner;
    int m_work = 1;

    // The event in hand.
    PairBounce m_pairBounce;
    ContactGroup* m_group = nullptr;
    std::optional<Resumable> m_resolving;
    std::vector<double> m_flightTimes; ///< s that each member had been on its course.
    std::vector<std::uint8_t> m_wasFlying;
};

} // namespace carom
