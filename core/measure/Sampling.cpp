#include "core/measure/Sampling.h"

#include "core/measure/Scatter.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

/// In SI. Beyond it a number is no measurement, and its powers would overflow.
constexpr double largestReading = 1e15;

MeasuredPath usableInOrder(const MeasuredPath& path)
{
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < std::min(path.times.size(), path.positions.size()); ++row) {
        const Vec2 position = path.positions[row];
        if (std::abs(path.times[row]) + std::abs(position.x) + std::abs(position.y) < largestReading) {
            rows.push_back(row);
        }
    }
    const auto timeOf = [&](std::size_t row) { return path.times[row]; };
    if (!std::ranges::is_sorted(rows, {}, timeOf)) {
        std::ranges::stable_sort(rows, {}, timeOf);
    }
    MeasuredPath usable;
    for (const std::size_t row : rows) {
        usable.times.push_back(path.times[row]);
        usable.positions.push_back(path.positions[row]);
    }
    return usable;
}

MeasuredPath withoutRepeatedTimes(const MeasuredPath& path)
{
    MeasuredPath kept;
    for (std::size_t row = 0; row < path.times.size(); ++row) {
        if (kept.times.empty() || path.times[row] - kept.times.back() > 1 / largestReading) {
            kept.times.push_back(path.times[row]);
            kept.positions.push_back(path.positions[row]);
        }
    }
    return kept;
}

/// s of the last decimal, or 0 if there are many. Early times may have more, where a file counts significant digits.
double lastDecimalOf(const std::vector<double>& times)
{
    for (const double decimal : {1.0, 0.1, 0.01, 1e-3, 1e-4, 1e-5}) {
        const auto isMultiple = [=](double time) { return std::abs(std::remainder(time / decimal, 1)) < 1e-4; };
        if (std::ranges::all_of(std::span(times).subspan(times.size() / 2), isMultiple)) {
            return decimal;
        }
    }
    return 0;
}

struct EvenClock {
    std::vector<double> times;
    double step = 0;
    double largestShift = 0;
};

/// The straight line through the times over the numbers of their ticks.
EvenClock clockThrough(const std::vector<double>& times, const std::vector<double>& ticks)
{
    const auto count = static_cast<double>(times.size());
    const double meanTick = std::reduce(ticks.begin(), ticks.end()) / count;
    double meanTime = 0;
    double products = 0;
    double squares = 0;
    for (std::size_t row = 0; row < times.size(); ++row) {
        meanTime += (times[row] - times.front()) / count;
        products += (ticks[row] - meanTick) * (times[row] - times.front());
        squares += (ticks[row] - meanTick) * (ticks[row] - meanTick);
    }
    EvenClock clock{{}, products / squares};
    for (std::size_t row = 0; row < times.size(); ++row) {
        clock.times.push_back(times.front() + meanTime + (ticks[row] - meanTick) * clock.step);
        clock.largestShift = std::max(clock.largestShift, std::abs(clock.times.back() - times[row]));
    }
    return clock;
}

/// Counts the ticks across gaps. It follows the clock's phase, since one rounded step may look like two.
std::vector<double> ticksOf(const std::vector<double>& times, double step)
{
    std::vector<double> ticks{0};
    double phase = times.front();
    for (const double time : std::span(times).subspan(1)) {
        const double count = std::max(1.0, std::round((time - phase) / step));
        ticks.push_back(ticks.back() + count);
        phase = std::lerp(phase + count * step, time, 0.2);
    }
    return ticks;
}

double meanStepUpTo(const std::vector<double>& times, double longest)
{
    double sum = 0;
    double count = 0;
    for (std::size_t to = 1; to < times.size(); ++to) {
        if (const double step = times[to] - times[to - 1]; step <= longest) {
            sum += step;
            ++count;
        }
    }
    return sum / count;
}

/// The even clock that gives these times when it is rounded, if they are not even already.
std::optional<EvenClock> clockBehind(const MeasuredPath& path, const std::vector<MeasuredPath>& all)
{
    const double decimal = path.times.size() < 6 ? 0 : lastDecimalOf(path.times);
    if (decimal == 0 || path.times.back() == path.times.front()) {
        return std::nullopt;
    }
    std::vector<double> rows(path.times.size());
    std::iota(rows.begin(), rows.end(), 0.0);
    EvenClock clock = clockThrough(path.times, rows);
    double step = meanStepUpTo(path.times, usualStepOf(path) + 1.5 * decimal);
    // Half a decimal, and what the line itself may be off.
    const double mostShift = 0.7 * decimal;
    for (int round = 0; round < 3 && clock.largestShift > mostShift && step > decimal; ++round) {
        clock = clockThrough(path.times, ticksOf(path.times, step));
        step = clock.step;
    }
    if (!std::isfinite(clock.step) || clock.largestShift > mostShift || clock.largestShift <= 1e-3 * clock.step) {
        return std::nullopt;
    }
    // A missing sample, or times that really were uneven, can look like rounding. Only the positions tell.
    const double allowed = decimal < 0.4 * clock.step ? 1.2 : 0.97;
    double gain = 0;
    for (const MeasuredPath& other : all) {
        if (other.times == path.times) {
            gain += allowed * roughnessOf(other) - roughnessOf({clock.times, other.positions});
        }
    }
    return gain > 0 || clock.step < decimal ? std::optional(std::move(clock)) : std::nullopt;
}

/// Times that follow no clock at all have no gaps.
double missingSamplesOf(const MeasuredPath& path)
{
    const double usual = usualStepOf(path);
    double missing = 0;
    std::size_t uneven = 0;
    for (std::size_t to = 1; to < path.times.size(); ++to) {
        const double steps = (path.times[to] - path.times[to - 1]) / usual;
        missing += steps > 1.7 ? std::round(steps) - 1 : 0;
        uneven += std::abs(steps - std::max(1.0, std::round(steps))) > 0.2 ? 1 : 0;
    }
    return 4 * uneven < path.times.size() ? missing : 0;
}

} // namespace

std::vector<Correction> repairSampling(MeasuredMotion& motion)
{
    std::ranges::transform(motion.bodies, motion.bodies.begin(), usableInOrder);
    std::vector<std::optional<EvenClock>> clocks(motion.bodies.size());
    std::ranges::transform(motion.bodies, clocks.begin(),
                           [&](const MeasuredPath& path) { return clockBehind(path, motion.bodies); });
    std::vector<Correction> corrections;
    for (std::size_t body = 0; body < motion.bodies.size(); ++body) {
        MeasuredPath& path = motion.bodies[body];
        if (std::optional<EvenClock>& clock = clocks[body]) {
            path.times = std::move(clock->times);
            // Two bodies mostly share one clock.
            if (corrections.empty() || std::abs(corrections.front().amount - clock->step) > 0.01 * clock->step) {
                corrections.push_back({Correction::Kind::RoundedTimes, body, clock->step});
            }
        }
        path = withoutRepeatedTimes(path);
    }
    for (std::size_t body = 0; body < motion.bodies.size(); ++body) {
        if (const double missing = missingSamplesOf(motion.bodies[body]); missing > 0) {
            corrections.push_back({Correction::Kind::Gaps, body, missing});
        }
    }
    return corrections;
}

} // namespace carom
