#pragma once

#include "core/exact/schedule/Event.h"
#include "core/exact/schedule/ShortList.h"
#include "core/physics/AlignedVector.h"
#include "core/scene/Random.h"

#include <span>

namespace carom {

/// One event for each ball. Only those up to a horizon are in order: a batch that is sorted once, and a heap for the
/// few that come in later. The batch also tells which balls will be needed soon.
class EventQueue {
public:
    void reset(BallIndex ballCount);

    /// Replaces the event of its ball.
    void set(const Event& event)
    {
        m_events[event.ball] = event;
        m_times[event.ball] = event.time.seconds;
        if (event.time.seconds <= m_horizon) {
            addLate(m_events[event.ball]);
        }
    }

    const Event& of(BallIndex ball) const { return m_events[ball]; }

    /// The earliest event, valid until the next call. Calls `moveOn()` whenever upcoming() has moved on by one place.
    /// Before a batch is sorted, `prepare(balls, horizon)` may replace the events of its balls.
    template <typename MoveOn, typename Prepare>
    const Event& earliest(MoveOn moveOn, Prepare prepare)
    {
        for (;;) {
            const Event& first = m_batch[m_next];
            if (!m_late.empty() && m_late.front() < first) {
                if (isCurrent(m_late.front())) {
                    return m_late.front();
                }
                dropLate();
            } else if (first.time.seconds == never) {
                if (m_horizon == lastTime) {
                    return first;
                }
                const double horizon = chooseHorizon();
                dropBatch();
                findDue(horizon);
                prepare(m_due.balls(), horizon);
                refill(horizon);
            } else if (isCurrent(first)) {
                return first;
            } else {
                ++m_next;
                moveOn();
            }
        }
    }
    /// A guess at the event so many places after the earliest; at most `lookAhead`.
    const Event& upcoming(std::size_t places) const { return m_batch[m_next + places]; }
    void prefetchFor(BallIndex ball) const
    {
        prefetch(&m_events[ball]);
        prefetch(&m_times[ball]);
    }

    static constexpr std::size_t lookAhead = 9;

private:
    static constexpr double lastTime = std::numeric_limits<double>::max();

    bool isCurrent(const Event& event) const { return m_events[event.ball] == event; }
    void addLate(const Event& event);
    void dropLate();
    void dropBatch();
    void findDue(double horizon);
    void refill(double horizon);
    double chooseHorizon();
    void sortIntoBatch(std::span<const BallIndex> balls);

    AlignedVector<Event> m_events;
    AlignedVector<double> m_times; ///< The events' seconds, side by side for a quick sweep.
    double m_horizon = -never;
    /// The batch and the heap keep replaced events until their turn. The batch ends in events that never come.
    std::vector<Event> m_batch;
    std::vector<Event> m_late;
    std::size_t m_next = 0;

    Random m_random{1};
    ShortList m_due;
    ShortList m_stillDue;
    std::vector<std::uint32_t> m_bucketEnds;
};

} // namespace carom
