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

void ImpactLog::restart(const Frame& frame, std::uint64_t impactsBefore)
{
    m_impacts.clear();
    m_entries.clear();
    m_entriesDropped = 0;
    m_first = impactsBefore;
    m_from = m_until = frame.time;
    m_totalsAtStart = frame.totals;
    m_latestEntry.assign(frame.balls.size(), none);
    m_origins.clear();
    for (const BallState& state : frame.balls) {
        m_origins.push_back({frame.time, state});
    }
}

void ImpactLog::add(const Impact& impact)
{
    if (impact.number != m_first + m_impacts.size()) {
        return;
    }
    m_impacts.push_back(std::move(m_spare));
    m_impacts.back() = impact;
    for (const Impact::Participant& participant : impact.participants) {
        m_entries.push_back(
            {{impact.time, {participant.position, participant.after}}, m_latestEntry[participant.ball]});
        m_latestEntry[participant.ball] = m_entriesDropped + m_entries.size() - 1;
    }
    extendTo(impact.time);
    while (m_entries.size() > m_capacity && m_impacts.size() > 1) {
        dropOldest();
    }
}

void ImpactLog::dropOldest()
{
    constexpr std::size_t entriesAhead = 12;
    prefetchOldest(m_impacts, m_origins);
    prefetch(&m_entries[std::min(entriesAhead, m_entries.size() - 1)]);
    const Impact& oldest = m_impacts.front();
    for (const Impact::Participant& participant : oldest.participants) {
        m_origins[participant.ball] = m_entries.front().after;
        m_entries.pop_front();
        ++m_entriesDropped;
    }
    m_from = oldest.time;
    m_totalsAtStart = oldest.totalsAfter;
    m_spare = std::move(m_impacts.front());
    m_impacts.pop_front();
    ++m_first;
}

std::size_t ImpactLog::firstAfter(double time) const
{
    return std::ranges::upper_bound(m_impacts, time, {}, &Impact::time) - m_impacts.begin();
}

std::vector<PathPoint> ImpactLog::flights(BallIndex ball, double from, double until) const
{
    std::vector<PathPoint> result;
    const auto reachesBack = [&] { return !result.empty() && result.back().time < from; };
    for (std::uint64_t at = m_latestEntry[ball]; at != none && at >= m_entriesDropped && !reachesBack();) {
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
