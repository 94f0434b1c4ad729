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
    const bool isFirst = m_totals.empty();
    m_totals.push_back({{time, state.totals}, state.events, state.trend});
    ++m_size;
    if (state.courses.empty()) {
        addSteps(state, time, byHand);
    } else if (byHand.empty()) {
        isFirst ? addCourses(state, time, firstBalls(state.bodies.size()), false)
                : addCourses(state, time, state.changed, false);
    } else {
        addCourses(state, time, byHand, true);
    }
    if (m_size > m_capacity && m_totals.size() > 1) {
        dropOldest();
    }
}

void MotionLog::addCourses(const SimulationState& state, double time, std::span<const BallIndex> balls, bool areByHand)
{
    for (const BallIndex ball : balls) {
        const auto [position, velocity, acceleration] = state.flightOf(ball, state.now);
        m_points[m_ids[ball]].push_back({time, {position, velocity}, {}, false, areByHand, state.events, acceleration});
    }
    m_size += balls.size();
}

void MotionLog::addSteps(const SimulationState& state, double time, std::span<const BallIndex> byHand)
{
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
    const std::size_t stride = 1 + (last - first) / most;
    // Between two events the totals follow a parabola, which gets its share of the samples.
    const auto addUpTo = [&](const Entry& entry, double end) {
        result.push_back(entry);
        const double begin = std::clamp(from, entry.time, end);
        const double reached = std::clamp(until, begin, end);
        const double share = until > from ? (reached - begin) / (until - from) : 0;
        const int count = entry.trend.isLinear() ? 0 : static_cast<int>(share * static_cast<double>(most) / 4);
        const auto addAt = [&](double time) {
            Trend(entry.trend).advance(result.emplace_back(TotalsSample{time, entry.totals}).totals, time - entry.time);
        };
        for (int sample = begin > entry.time ? 0 : 1; sample <= count + 1 && entry.trend.isKnown() && stride == 1;
             ++sample) {
            addAt(std::lerp(begin, reached, sample / (count + 1.0)));
        }
    };
    for (std::size_t k = first; k + 1 < last; k += stride) {
        addUpTo(m_totals[k], m_totals[k + 1].time);
    }
    addUpTo(m_totals[last - 1], m_end && last == m_totals.size() ? m_end->time : m_totals[last - 1].time);
    if (m_end && last == m_totals.size()) {
        result.push_back({m_end->time, m_end->totals});
    }
    return result;
}

} // namespace carom
