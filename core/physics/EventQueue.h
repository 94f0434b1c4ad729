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
        for (std::size_t node = (m_events.size() + event.ball) / 2; node > 0; node /= 2) {
            const BallIndex left = m_winners[2 * node];
            const BallIndex right = m_winners[2 * node + 1];
            const BallIndex winner = m_events[right] < m_events[left] ? right : left;
            if (winner == m_winners[node] && winner != event.ball) {
                break;
            }
            m_winners[node] = winner;
        }
    }

    const Event& earliest() const { return m_events[m_winners[1]]; }

private:
    std::vector<Event> m_events;
    std::vector<BallIndex> m_winners;
};

} // namespace carom
