#pragma once

#include "core/exact/schedule/CellGrid.h"

namespace carom {

/// Looks for balls' next events in floats, several neighbours at a time. It takes the balls to be wider than they are
/// by more than all its rounding, so it finds every contact, and too early. Exact times are left to ContactTimes.h.
class RoughSearch {
public:
    /// The most balls for one call of findNext().
    static constexpr std::size_t group = 8;

    struct Finding {
        Event event; ///< A crossing or an estimate; walls are not looked at.
        /// Neighbours that may be touching the ball, and that `event` leaves out. Many if floats cannot tell.
        std::uint32_t touching = 0;
    };

    void rebuild(const CellGrid& grid, std::span<const Body> bodies, Instant now);
    void setClock(Instant now);
    /// False where rounding could outgrow the margin. As time goes on it does, until the next rebuild.
    bool isUsable() const { return m_elapsed < 1; }
    /// To be called for each body that has changed.
    void note(BallIndex ball, const Body& body);

    /// Finds each ball's next event. The search must be usable.
    void findNext(std::span<const BallIndex> balls, const CellGrid& grid, std::span<Finding> findings);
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
    void findDelays(BallIndex ball, const CellGrid& grid, Search& search) const;
    void conclude(BallIndex ball, Search& search, Finding& finding);

    AlignedVector<RoughBody> m_bodies; ///< The last one is far away, and pads lists of neighbours.
    Vec2 m_origin;
    double m_perMetre = 1;
    double m_perSecond = 1;
    double m_timeUnit = 1; ///< s.
    double m_extent = 0;   ///< The largest coordinate.
    float m_margin = 0;
    std::array<float, 4> m_cellSize{};
    std::array<int, 4> m_lastCell{};
    float m_overlap = 0;
    Instant m_start{-never};
    double m_now = 0; ///< s.
    float m_elapsed = 1;
};

} // namespace carom
