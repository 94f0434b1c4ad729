#include "core/timeline/MotionLog.h"

#include <algorithm>
#include <utility>

namespace carom {

namespace {

/// Places in a list by time: from the last one before `from`, to behind the first one after `until`.
template <typename Item>
std::pair<std::size_t, std::size_t> placesAround(const std::deque<Item>& list, double from, double until)
{
    const std::size_t first = std::ranges::lower_bound(list, from, {}, &Item::time) - list.begin();
    const std::size_t last = std::ranges::upper_bound(list, endOfMoment(until), {}, &Item::time) - list.begin();
    return {first > 0 ? first - 1 : 0, std::min(last + 1, list.size())};
}

} // namespace

void MotionLog::restart(const ChangingSimulation& simulation)
{
    m_size = 0;
    m_totals.clear();
    m_points.clear();
    takeBallsOf(simulation.leg());
    add(simulation.state());
}

void MotionLog::takeBallsOf(const Leg& leg)
{
    m_ids = leg.ids;
    m_points.resize(std::max<std::size_t>(m_points.size(), m_ids.empty() ? 0 : m_ids.back() + 1));
    m_forces.assign(m_ids.size(), std::nullopt);
}

void MotionLog::add(const SimulationState& state)
{
    if (m_totals.empty() || state.events > m_totals.back().events) {
        add(state, state.now.seconds, {});
    }
}

void MotionLog::addLastChange(const ChangingSimulation& simulation)
{
    const SimulationState& state = simulation.state();
    if (state.events <= m_totals.back().events) {
        return;
    }
    const ChangingSimulation::Handover& handover = simulation.lastHandover();
    m_totals.push_back({{handover.time, handover.before.totals}, state.events});
    ++m_size;
    for (BallIndex ball = 0; ball < m_ids.size(); ++ball) {
        if (std::deque<Point>& own = m_points[m_ids[ball]]; !own.empty() && own.back().isPushed) {
            own.push_back({handover.time, handover.before.balls[ball], forceOn(handover.before, ball), false, false,
                           state.events});
            ++m_size;
        }
    }
    takeBallsOf(simulation.leg());
    add(state, handover.time, handover.touched);
}

void MotionLog::cutBackTo(const ChangingSimulation& simulation)
{
    const auto cut = [&](auto& list) {
        for (; !list.empty() && list.back().events > simulation.state().events; --m_size) {
            list.pop_back();
        }
    };
    cut(m_totals);
    std::ranges::for_each(m_points, cut);
    m_end.reset();
    takeBallsOf(simulation.leg());
}

void MotionLog::add(const SimulationState& state, double time, std::span<const BallIndex> byHand)
{
    m_end.reset();
    m_totals.push_back({{time, state.totals}, state.events});
    ++m_size;

    if (m_areAllPushed) {
        std::ranges::fill(m_forces, Vec2{});
    }
    for (BallIndex ball = 0; ball < state.pushes.size(); ++ball) {
        m_forces[ball] = Vec2{state.pushes[ball], 0};
    }
    for (const ContactState& contact : state.contacts) {
        const Vec2 force = contact.normal * contact.force;
        m_forces[contact.ball] = m_forces[contact.ball].value_or(Vec2{}) - force;
        if (contact.other) {
            m_forces[*contact.other] = m_forces[*contact.other].value_or(Vec2{}) + force;
        }
    }
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        const Body& body = state.bodies[ball];
        const std::optional<Vec2> force = std::exchange(m_forces[ball], std::nullopt);
        std::deque<Point>& own = m_points[m_ids[ball]];
        const bool isByHand = std::ranges::binary_search(byHand, ball);
        if (force || isByHand || own.empty() || own.back().isPushed || own.back().state.velocity != body.velocity) {
            own.push_back({time,
                           {body.position, body.velocity},
                           force.value_or(Vec2{}),
                           force.has_value(),
                           isByHand,
                           state.events});
            ++m_size;
        }
    }
    if (m_size > m_capacity && m_totals.size() > 1) {
        dropOldest();
    }
}

/// Drops an eighth at a time, since it has to look at every ball.
void MotionLog::dropOldest()
{
    m_totals.erase(m_totals.begin(), m_totals.begin() + static_cast<std::ptrdiff_t>(1 + m_totals.size() / 8));
    m_size = m_totals.size();
    for (std::deque<Point>& own : m_points) {
        while (own.size() > 1 && own[1].time <= from()) {
            own.pop_front();
        }
        m_size += own.size();
    }
}

void MotionLog::extendTo(const Simulation& simulation, double time)
{
    if (time > until() && simulation.state().events == m_totals.back().events) {
        m_end = simulation.frameAt(simulation.state(), time);
    }
}

bool MotionLog::includes(const SimulationState& state) const
{
    return state.events >= m_totals.front().events && state.events <= m_totals.back().events;
}

std::vector<MotionLog::Point> MotionLog::points(BallId ball, double from, double until) const
{
    if (ball >= m_points.size() || m_points[ball].empty()) {
        return {};
    }
    const std::deque<Point>& own = m_points[ball];
    const auto [first, last] = placesAround(own, from, until);
    std::vector<Point> result(own.begin() + static_cast<std::ptrdiff_t>(first),
                              own.begin() + static_cast<std::ptrdiff_t>(last));
    if (m_end && last == own.size() && own.back().isPushed) {
        const auto index = static_cast<BallIndex>(std::ranges::lower_bound(m_ids, ball) - m_ids.begin());
        result.push_back({m_end->time, m_end->balls[index], forceOn(*m_end, index), true});
    }
    return result;
}

std::vector<TotalsSample> MotionLog::totals(double from, double until, std::size_t most) const
{
    const auto [first, last] = placesAround(m_totals, from, until);
    std::vector<TotalsSample> result;
    for (std::size_t k = first; k + 1 < last; k += 1 + (last - first) / most) {
        result.push_back(m_totals[k]);
    }
    result.push_back(m_totals[last - 1]);
    if (m_end && last == m_totals.size()) {
        result.push_back({m_end->time, m_end->totals});
    }
    return result;
}

} // namespace carom
