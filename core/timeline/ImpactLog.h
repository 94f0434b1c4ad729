#pragma once

#include "core/physics/Impact.h"
#include "core/physics/Path.h"
#include "core/timeline/ChangingSimulation.h"

#include <algorithm>
#include <deque>

namespace carom {

/// Every impact and change of one unbroken stretch of a run. When it is full, the stretch loses its oldest part.
class ImpactLog {
public:
    struct LoggedChange {
        double time = 0;
        std::uint64_t impactsBefore = 0;
        Totals totalsAfter;
        std::size_t entries = 0;
    };

    /// `capacity` counts participants, of which most impacts have two.
    explicit ImpactLog(std::size_t capacity) : m_capacity(capacity) {}

    /// Begins a new stretch at the simulation's state.
    void restart(const ChangingSimulation& simulation);
    /// These two ignore what the log has already.
    void add(const Impact& impact, const Leg& leg);
    void addLastChange(const ChangingSimulation& simulation);
    /// Forgets all that follows a state that it includes.
    void cutBackTo(const SimulationState& state);
    /// Notes that nothing else happened up to `time`.
    void extendTo(double time) { m_until = std::max(m_until, time); }

    double from() const { return m_from; }
    double until() const { return m_until; }
    /// Whether the state is inside the stretch.
    bool includes(const SimulationState& state) const;

    const std::deque<Impact>& impacts() const { return m_impacts; }
    /// The place in impacts() of the first one later than `time`.
    std::size_t firstAfter(double time) const;
    const std::deque<LoggedChange>& changes() const { return m_changes; }
    const Totals& totalsAtStart() const { return m_totalsAtStart; }
    /// Where each of the ball's flights begins, from the one under way at `from` to the one at `until`. One that a hand
    /// has begun is a Jump.
    std::vector<PathPoint> flights(BallId ball, double from, double until) const;

private:
    static constexpr std::uint64_t none = ~std::uint64_t{0};
    /// One ball of one impact or change, chained to the same ball's previous one.
    struct Entry {
        PathPoint after;
        std::uint64_t previous;
        BallId ball;
    };

    void addEntry(BallId ball, const PathPoint& after);
    /// One of the ball's entries that is not before its last up to that time.
    std::uint64_t entryToBeginAt(BallId ball, double time) const;
    void dropOldest();
    void dropOldestEntries(std::size_t count);
    void dropNewestEntries(std::size_t count);

    std::size_t m_capacity;
    std::deque<Impact> m_impacts;
    Impact m_spare;            ///< The last one dropped, whose memory the next one takes over.
    std::uint64_t m_first = 0; ///< The number of the oldest impact.
    std::deque<LoggedChange> m_changes;
    std::size_t m_changesBefore = 0;
    std::deque<Entry> m_entries;
    std::uint64_t m_entriesDropped = 0;
    std::vector<std::uint64_t> m_latestEntry; ///< For each id.
    std::vector<PathPoint> m_origins;         ///< For each id, the first flight of the stretch.
    Totals m_totalsAtStart;
    double m_from = 0;
    double m_until = 0;
};

} // namespace carom
