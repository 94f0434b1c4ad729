#include "core/timeline/ImpactLog.h"

#include "core/physics/AlignedVector.h"

#include <span>

namespace carom {

namespace {

/// The oldest impacts have long left the cache. They are fetched in stages, since each needs the one before.
void prefetchOldest(const std::deque<Impact>& impacts, std::span<const PathPoint> origins)
{
    constexpr std::size_t stage = 2;
    if (impacts.size() <= 3 * stage) {
        return;
    }
    const auto* const distant = reinterpret_cast<const std::byte*>(&impacts[3 * stage]);
    for (std::size_t offset = 0; offset < sizeof(Impact); offset += cacheLine) {
        prefetch(distant + offset);
    }
    prefetch(impacts[2 * stage].contacts.data());
    for (const Impact::Participant& participant : impacts[2 * stage].participants) {
        prefetch(&participant);
    }
    for (const Impact::Participant& participant : impacts[stage].participants) {
        prefetch(&origins[participant.ball]);
    }
}

} // namespace

void ImpactLog::restart(const ChangingSimulation& simulation)
{
    const SimulationState& state = simulation.state();
    const Frame frame = simulation.present().frameAt(state, state.now.seconds);
    const std::vector<BallId>& ids = simulation.leg().ids;
    m_impacts.clear();
    m_changes.clear();
    m_entries.clear();
    m_entriesDropped = 0;
    m_first = state.impacts;
    m_changesBefore = state.changes;
    m_from = m_until = frame.time;
    m_totalsAtStart = frame.totals;
    m_latestEntry.assign(ids.empty() ? 0 : ids.back() + 1, none);
    m_origins.assign(m_latestEntry.size(), {});
    for (BallIndex ball = 0; ball < ids.size(); ++ball) {
        m_origins[ids[ball]] = {frame.time, frame.balls[ball]};
    }
}

bool ImpactLog::includes(const SimulationState& state) const
{
    return state.impacts >= m_first && state.impacts <= m_first + m_impacts.size() &&
           state.changes >= m_changesBefore && state.changes <= m_changesBefore + m_changes.size() &&
           state.now.seconds >= m_from;
}

void ImpactLog::addEntry(BallId ball, const PathPoint& after)
{
    m_entries.push_back({after, m_latestEntry[ball], ball});
    m_latestEntry[ball] = m_entriesDropped + m_entries.size() - 1;
}

void ImpactLog::add(const Impact& impact, const Leg& leg)
{
    if (impact.number != m_first + m_impacts.size()) {
        return;
    }
    m_impacts.push_back(std::move(m_spare));
    m_impacts.back() = impact;
    for (const Impact::Participant& participant : impact.participants) {
        addEntry(leg.idOf(participant.ball), {impact.time, {participant.position, participant.after}});
    }
    extendTo(impact.time);
    dropOldest();
}

void ImpactLog::addLastChange(const ChangingSimulation& simulation)
{
    const SimulationState& state = simulation.state();
    if (state.changes != m_changesBefore + m_changes.size() + 1) {
        return;
    }
    const ChangingSimulation::Handover& handover = simulation.lastHandover();
    for (const BallIndex ball : handover.touched) {
        const BallId id = simulation.leg().idOf(ball);
        const Body& body = state.bodies[ball];
        const PathPoint after{handover.time, {body.position, body.velocity}, PathPoint::Join::Jump};
        m_latestEntry.resize(std::max<std::size_t>(m_latestEntry.size(), id + 1), none);
        m_origins.resize(m_latestEntry.size());
        if (ball + simulation.legs().changes()[state.changes - 1]->added.size() >= state.bodies.size()) {
            m_origins[id] = after;
        }
        addEntry(id, after);
    }
    m_changes.push_back({handover.time, state.impacts, state.totals, handover.touched.size()});
    extendTo(handover.time);
    dropOldest();
}

void ImpactLog::cutBackTo(const SimulationState& state)
{
    while (m_first + m_impacts.size() > state.impacts || m_changesBefore + m_changes.size() > state.changes) {
        if (!m_changes.empty() && m_changes.back().impactsBefore == m_first + m_impacts.size()) {
            dropNewestEntries(m_changes.back().entries);
            m_changes.pop_back();
        } else {
            dropNewestEntries(m_impacts.back().participants.size());
            m_impacts.pop_back();
        }
    }
    m_until = state.now.seconds;
}

void ImpactLog::dropNewestEntries(std::size_t count)
{
    for (; count > 0; --count, m_entries.pop_back()) {
        m_latestEntry[m_entries.back().ball] = m_entries.back().previous;
    }
}

/// Drops as much as is beyond the capacity, but not the last impact or change.
void ImpactLog::dropOldest()
{
    constexpr std::size_t entriesAhead = 12;
    while (m_entries.size() > m_capacity && m_impacts.size() + m_changes.size() > 1) {
        if (!m_changes.empty() && m_changes.front().impactsBefore == m_first) {
            dropOldestEntries(m_changes.front().entries);
            m_from = m_changes.front().time;
            m_totalsAtStart = m_changes.front().totalsAfter;
            m_changes.pop_front();
            ++m_changesBefore;
            continue;
        }
        prefetchOldest(m_impacts, m_origins);
        prefetch(&m_entries[std::min(entriesAhead, m_entries.size() - 1)]);
        dropOldestEntries(m_impacts.front().participants.size());
        m_from = m_impacts.front().time;
        m_totalsAtStart = m_impacts.front().totalsAfter;
        m_spare = std::move(m_impacts.front());
        m_impacts.pop_front();
        ++m_first;
    }
}

void ImpactLog::dropOldestEntries(std::size_t count)
{
    for (; count > 0; --count, ++m_entriesDropped, m_entries.pop_front()) {
        m_origins[m_entries.front().ball] = m_entries.front().after;
    }
}

std::size_t ImpactLog::firstAfter(double time) const
{
    return std::ranges::upper_bound(m_impacts, time, {}, &Impact::time) - m_impacts.begin();
}

/// Far back in a long log of few balls, a look through the neighbours is quicker than the ball's chain.
std::uint64_t ImpactLog::entryToBeginAt(BallId ball, double time) const
{
    const std::size_t balls = m_origins.size();
    if (m_entries.size() > balls * balls) {
        const auto later = std::ranges::upper_bound(m_entries, endOfMoment(time), {},
                                                    [](const Entry& entry) { return entry.after.time; });
        const auto end = later + std::min(m_entries.end() - later, static_cast<std::ptrdiff_t>(20 * balls));
        if (const auto own = std::ranges::find(later, end, ball, &Entry::ball); own != end) {
            return own->previous;
        }
    }
    return m_latestEntry[ball];
}

std::vector<PathPoint> ImpactLog::flights(BallId ball, double from, double until) const
{
    std::vector<PathPoint> result;
    if (ball >= m_origins.size()) {
        return result;
    }
    const auto reachesBack = [&] { return !result.empty() && result.back().time < from; };
    for (std::uint64_t at = entryToBeginAt(ball, until); at != none && at >= m_entriesDropped && !reachesBack();) {
        const Entry& entry = m_entries[at - m_entriesDropped];
        if (entry.after.time <= until) {
            result.push_back(entry.after);
        }
        at = entry.previous;
    }
    if (!reachesBack()) {
        result.push_back(m_origins[ball]);
    }
    std::ranges::reverse(result);
    return result;
}

} // namespace carom
