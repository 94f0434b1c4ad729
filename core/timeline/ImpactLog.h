#pragma once

#include "core/physics/Impact.h"
#include "core/physics/Path.h"

#include <algorithm>
#include <deque>

namespace carom {

/// Every impact of one unbroken stretch of a run. When it is full, the stretch loses its oldest part.
class ImpactLog {
public:
    /// `capacity` counts participants, of which most impacts have two.
    explicit ImpactLog(std::size_t capacity) : m_capacity(capacity) {}

    /// Begins a new stretch at `frame`, before which there were `impactsBefore` impacts.
    void restart(const Frame& frame, std::uint64_t impactsBefore);
    /// Ignores an impact that it has already.
    void add(const Impact& impact);
    /// Notes that nothing else happened up to `time`.
    void extendTo(double time) { m_until = std::max(m_until, time); }

    double from() const { return m_from; }
    double until() const { return m_until; }
    /// Whether a run that has had so many impacts is inside the stretch.
    bool includes(std::uint64_t impacts) const { return impacts >= m_first && impacts <= m_first + m_impacts.size(); }

    const std::deque<Impact>& impacts() const { return m_impacts; }
    /// The place in impacts() of the first one later than `time`.
    std::size_t firstAfter(double time) const;
    const Totals& totalsAtStart() const { return m_totalsAtStart; }
    /// Where each of the ball's flights begins, from the one under way at `from` to the one at `until`.
    std::vector<PathPoint> flights(BallIndex ball, double from, double until) const;

private:
    static constexpr std::uint64_t none = ~std::uint64_t{0};
    /// One participant of one impact, chained to the same ball's previous one.
    struct Entry {
        PathPoint after;
        std::uint64_t previous;
    };

    void dropOldest();

    std::size_t m_capacity;
    std::deque<Impact> m_impacts;
    Impact m_spare;            ///< The last one dropped, whose memory the next one takes over.
    std::uint64_t m_first = 0; ///< The number of the oldest impact.
    std::deque<Entry> m_entries;
    std::uint64_t m_entriesDropped = 0;
    std::vector<std::uint64_t> m_latestEntry; ///< For each ball.
    std::vector<PathPoint> m_origins;         ///< For each ball, its flight at the start of the stretch.
    Totals m_totalsAtStart;
    double m_from = 0;
    double m_until = 0;
};

} // namespace carom
