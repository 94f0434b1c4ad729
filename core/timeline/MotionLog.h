#pragma once

#include "core/timeline/ChangingSimulation.h"

#include <deque>
#include <span>

namespace carom {

struct TotalsSample {
    double time = 0;
    Totals totals;
};

/// Every step of one unbroken stretch of a run with forces. When it is full, the stretch loses its oldest part.
class MotionLog {
public:
    /// A ball's state after a step. There is none for a ball that flies straight on.
    struct Point {
        double time = 0;
        BallState state;
        Vec2 force;            ///< N.
        bool isPushed = false; ///< From here to the next point.
        bool isByHand = false;
        std::uint64_t events = 0; ///< Of the state that it was taken from.
        Vec2 acceleration{};      ///< Of a ball that keeps a course from here to the next point.
    };

    /// `capacity` counts points and totals. `areAllPushed` says that more than a ball's own contacts can change its
    /// velocity at any step, as slopes and coupled neighbours do.
    MotionLog(std::size_t capacity, bool areAllPushed) : m_capacity(capacity), m_areAllPushed(areAllPushed) {}

    /// Begins a new stretch at the simulation's state.
    void restart(const ChangingSimulation& simulation);
    /// Takes the state after each step but a change, and ignores one that it has already.
    void add(const SimulationState& state);
    void addLastChange(const ChangingSimulation& simulation);
    /// Forgets all that follows the simulation's state, which it must include.
    void cutBackTo(const ChangingSimulation& simulation);
    /// Notes that the run has got to a time beyond its last step.
    void extendTo(const Simulation& simulation, double time);
    bool includes(const SimulationState& state) const;

    double from() const { return m_totals.front().time; }
    double until() const { return m_end ? m_end->time : m_totals.back().time; }
    /// A ball's points from the last before `from` to the first after `until`, as far as there are such.
    std::vector<Point> points(BallId ball, double from, double until) const;
    /// The totals from the last before `from` to the first after `until`, thinned out to about `most`.
    std::vector<TotalsSample> totals(double from, double until, std::size_t most) const;

private:
    struct Entry : TotalsSample {
        std::uint64_t events;
        Trend trend{};
    };

    void add(const SimulationState& state, double time, std::span<const BallIndex> byHand);
    void addSteps(const SimulationState& state, double time, std::span<const BallIndex> byHand);
    void addCourses(const SimulationState& state, double time, std::span<const BallIndex> balls, bool areByHand);
    void takeBallsOf(const Leg& leg);
    void dropOldest();

    std::size_t m_capacity;
    bool m_areAllPushed;
    std::size_t m_size = 0;
    std::deque<Entry> m_totals;
    std::vector<std::deque<Point>> m_points; ///< For each id.
    std::vector<BallId> m_ids;               ///< Of the balls at the end of the stretch.
    std::optional<Frame> m_end;              ///< How far the run has got within the step after the last one.
    std::vector<std::optional<Vec2>> m_forces;
};

} // namespace carom
