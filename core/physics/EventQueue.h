#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

#include <algorithm>
#include <tuple>

namespace carom {

/// The next thing that happens to one ball.
struct Event {
    enum class Kind : std::uint8_t { CellCrossing, Boundary, Pair };

    Instant time{never};
    Kind kind = Kind::Boundary;
    BallIndex ball = 0;
    BallIndex partner = 0; ///< The ball itself, unless this is a pair.
    std::uint32_t partnerChanges = 0;

    /// Ties are broken the same way whichever ball of a pair holds the event, so that a replay takes the same order.
    friend bool operator<(const Event& a, const Event& b)
    {
        if (a.time.seconds != b.time.seconds) {
            return a.time.seconds < b.time.seconds;
        }
        return std::tuple(a.time.rest, a.kind, std::minmax(a.ball, a.partner)) <
               std::tuple(b.time.rest, b.kind, std::minmax(b.ball, b.partner));
    }
};

/// One event for each ball, in a tournament tree whose root is the earliest.
class EventQueue {
public:
    void reset(BallIndex ballCount)
    {
        // An empty scene gets one event that never comes.
        m_events.assign(std::max<BallIndex>(ballCount, 1), {});
        m_times.assign(2 * m_events.size(), never);
        m_winners.resize(2 * m_events.size());
        for (BallIndex ball = 0; ball < m_events.size(); ++ball) {
            m_winners[m_events.size() + ball] = ball;
        }
        for (std::size_t node = m_events.size() - 1; node > 0; --node) {
            m_winners[node] = m_winners[2 * node];
        }
    }

    void set(const Event& event)
    {
        m_events[event.ball] = event;
        std::size_t node = m_events.size() + event.ball;
        double time = event.time.seconds;
        BallIndex winner = event.ball;
        m_times[node] = time;
        for (; node > 1; node /= 2) {
            const double rivalTime = m_times[node ^ 1U];
            const BallIndex rival = m_winners[node ^ 1U];
            if (rivalTime == time) [[unlikely]] {
                winner = m_events[rival] < m_events[winner] ? rival : winner;
            }
            // A mask instead of a branch, which no processor could predict.
            winner ^= (winner ^ rival) & -static_cast<BallIndex>(rivalTime < time);
            time = std::min(time, rivalTime);
            m_times[node / 2] = time;
            m_winners[node / 2] = winner;
        }
    }

    const Event& earliest() const { return m_events[m_winners[1]]; }

private:
    std::vector<Event> m_events;
    std::vector<double> m_times; ///< Of each node's winner, so that only a tie has to look at the events.
    std::vector<BallIndex> m_winners;
};

} // namespace carom
