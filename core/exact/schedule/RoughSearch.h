#pragma once

#include "core/exact/schedule/CellGrid.h"

namespace carom {

/// Looks for balls' next events in floats, several neighbours at a time. It takes the balls to be wider than they are
/// by more than all its rounding, so it finds every contact, and too early. Exact times are left to the schedule.
/// Balls that all fall alike fly straight in a frame that falls with them, so it serves under gravity too.
class RoughSearch {
public:
    /// The most balls for one call of findNext().
    static constexpr std::size_t group = 8;

    struct Finding {
        Event event; ///< A crossing or an estimate; walls are not looked at.
        /// Neighbours that may be touching the ball, and that `event` leaves out. Many if floats cannot tell.
        std::uint32_t touching = 0;
    };

    RoughSearch() = default;
    /// For balls that fall at so many m/s². They count as touching up to a gap of `nearShare` of their contact
    /// distance.
    RoughSearch(double gravity, double nearShare) : m_gravity(gravity), m_widening(1 + nearShare) {}

    void rebuild(const CellGrid& grid, std::span<const Body> bodies, Instant now);
    void setClock(Instant now);
    /// False where rounding could outgrow the margin. As time goes on it does, until the next rebuild.
    bool isUsable() const { return m_elapsed < 1; }
    /// Counts an event. True once enough of them have found the search unusable: where little happens, rebuilding would
    /// cost more than it saves.
    bool asksForRebuild()
    {
        constexpr std::size_t leastEvents = 64;
        constexpr std::size_t ballsPerEvent = 64;
        return !isUsable() && ++m_eventsWhileUnusable > leastEvents + m_bodies.size() / ballsPerEvent;
    }
    /// To be called for each body that has changed.
    void note(BallIndex ball, const Body& body);
    /// For a ball that does not move as the search assumes. It seems to touch all its neighbours until its next note().
    void forget(BallIndex ball) { m_bodies[ball].motion.fill(std::numeric_limits<float>::quiet_NaN()); }

    /// Finds each ball's next event. The search must be usable. The result lasts until the next call.
    std::span<Finding> findNext(std::span<const BallIndex> balls, const CellGrid& grid);
    /// Does the same for any number of balls, and calls `take(finding)` for each.
    template <typename Take>
    void findEach(std::span<const BallIndex> balls, const CellGrid& grid, Take take)
    {
        while (!balls.empty()) {
            const std::span some = balls.first(std::min(group, balls.size()));
            balls = balls.subspan(some.size());
            for (const BallIndex ball : balls.first(std::min(group, balls.size()))) {
                grid.prefetchCells(ball);
            }
            for (Finding& finding : findNext(some, grid)) {
                take(finding);
            }
        }
    }
    /// Adds an event that it does not look at to what it has `found` for the same ball.
    void add(const Event& other, Event& found)
    {
        if (double& secondTime = secondTimeOf(found.ball); startOfMoment(other.time.seconds) < secondTime) {
            secondTime = startOfMoment(other.time.seconds);
            found.second = Event::Kind::Review;
        }
        found = std::min(found, other);
    }
    /// s; nothing else that the ball's last search saw happens to it before this.
    double& secondTimeOf(BallIndex ball) { return m_bodies[ball].secondTime; }
    /// The body's count of changes, read from less memory than the body takes.
    std::uint32_t changesOf(BallIndex ball) const { return m_bodies[ball].changes; }
    void prefetchFor(BallIndex ball) const { prefetch(&m_bodies[ball]); }

private:
    /// A body in cell widths and in the search's own unit of time, traced back to the last rebuild.
    struct alignas(32) RoughBody {
        std::array<float, 4> motion; ///< Position, then velocity. NaN if floats cannot hold the body.
        float radius;
        std::uint32_t changes;
        double secondTime;
    };
    struct Search;

    void compareMotions(BallIndex ball, Search& search) const;
    void findCrossings(BallIndex ball, const CellGrid& grid, Search& search) const;
    void findFallingCrossings(BallIndex ball, const CellGrid& grid, Search& search) const;
    static void findDelays(Search& search);
    void conclude(BallIndex ball, Search& search, Finding& finding);

    double m_gravity = 0; ///< m/s².
    double m_widening = 1;
    std::size_t m_eventsWhileUnusable = 0;
    AlignedVector<RoughBody> m_bodies; ///< The last one is far away, and pads lists of neighbours.
    std::array<Finding, group> m_findings;
    Vec2 m_origin;
    double m_perMetre = 1;
    double m_perSecond = 1;
    double m_timeUnit = 1; ///< s.
    double m_extent = 0;   ///< The largest coordinate.
    float m_margin = 0;
    std::array<float, 4> m_cellSize{};
    std::array<int, 4> m_lastCell{};
    float m_overlap = 0;
    float m_fall = 0; ///< The gravity in the search's units.
    Instant m_start{-never};
    double m_now = 0; ///< s.
    float m_elapsed = 1;
};

} // namespace carom
