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

void MotionLog::restart(const SimulationState& state)
{
    m_size = 0;
    m_totals.clear();
    m_points.assign(state.bodies.size(), {});
    m_forces.assign(state.bodies.size(), std::nullopt);
    add(state);
}

void MotionLog::add(const SimulationState& state)
{
    if (!m_totals.empty() && state.events <= m_totals.back().events) {
        return;
    }
    m_end.reset();
    m_totals.push_back({{state.now.seconds, state.totals}, state.events});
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
        std::deque<Point>& own = m_points[ball];
        if (force || own.empty() || own.back().isPushed || own.back().state.velocity != body.velocity) {
            own.push_back(
                {state.now.seconds, {body.position, body.velocity}, force.value_or(Vec2{}), force.has_value()});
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
    if (time > until()) {
        m_end = simulation.frameAt(simulation.state(), time);
    }
}

bool MotionLog::includes(const SimulationState& state) const
{
    return state.events >= m_totals.front().events && state.events <= m_totals.back().events;
}

std::vector<MotionLog::Point> MotionLog::points(BallIndex ball, double from, double until) const
{
    const std::deque<Point>& own = m_points[ball];
    const auto [first, last] = placesAround(own, from, until);
    std::vector<Point> result(own.begin() + static_cast<std::ptrdiff_t>(first),
                              own.begin() + static_cast<std::ptrdiff_t>(last));
    if (m_end && last == own.size() && own.back().isPushed) {
        result.push_back({m_end->time, m_end->balls[ball], forceOn(*m_end, ball), true});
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
