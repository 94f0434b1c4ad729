#include "core/timeline/Trajectories.h"

namespace carom {

namespace {

constexpr std::size_t maxSamples = 2000;

/// Goes from one time to another: `logged(from, until)` gets the stretch that the timeline knows in full, and
/// `sample(state)` the checkpoints before and after it.
template <typename Sample, typename Logged>
void visitHistory(const Timeline& timeline, double from, double until, Sample sample, Logged logged)
{
    const auto sampleBetween = [&, &all = timeline.checkpoints()](double begin, double end) {
        const auto timeOf = [](const SimulationState& state) { return state.now.seconds; };
        const std::size_t first = std::ranges::lower_bound(all, begin, {}, timeOf) - all.begin();
        const std::size_t last = std::ranges::lower_bound(all, end, {}, timeOf) - all.begin();
        for (std::size_t k = first; k < last; k += 1 + (last - first) / maxSamples) {
            sample(all[k]);
        }
    };
    const MotionLog* motionLog = timeline.motionLog();
    const double logFrom = motionLog ? motionLog->from() : timeline.impactLog().from();
    const double logUntil = motionLog ? motionLog->until() : timeline.impactLog().until();
    sampleBetween(from, std::min(until, logFrom));
    if (std::max(from, logFrom) <= std::min(until, logUntil)) {
        logged(std::max(from, logFrom), std::min(until, logUntil));
    }
    sampleBetween(std::max(from, logUntil), until);
}

} // namespace

Path ballPath(const Timeline& timeline, BallIndex ball, double from, double until)
{
    Path path;
    const auto sample = [&](const SimulationState& state) {
        path.push_back({state.now.seconds, timeline.simulation().ballAt(state, ball, state.now.seconds)});
    };
    visitHistory(timeline, from, until, sample, [&](double begin, double end) {
        if (const MotionLog* motionLog = timeline.motionLog()) {
            appendLoggedPath(path, timeline, *motionLog, ball, begin, end);
            return;
        }
        const Path flights = timeline.impactLog().flights(ball, begin, endOfMoment(end));
        const auto startOf = [&](std::size_t k) {
            return k < flights.size() ? std::clamp(flights[k].time, begin, end) : end;
        };
        for (std::size_t k = 0; k < flights.size(); ++k) {
            timeline.simulation().appendFlight(path, ball, flights[k], startOf(k), startOf(k + 1));
        }
    });
    return path;
}

std::vector<TotalsSample> totalsHistory(const Timeline& timeline, double from, double until)
{
    std::vector<TotalsSample> samples;
    const auto sample = [&](const SimulationState& state) { samples.push_back({state.now.seconds, state.totals}); };
    visitHistory(timeline, from, until, sample, [&, &log = timeline.impactLog()](double begin, double end) {
        if (const MotionLog* motionLog = timeline.motionLog()) {
            appendLoggedTotals(samples, *motionLog, begin, end, maxSamples);
            return;
        }
        const std::size_t first = begin > log.from() ? log.firstAfter(begin) : 0;
        const std::size_t last = log.firstAfter(endOfMoment(end));
        const auto totalsBefore = [&](std::size_t place) {
            return place == 0 ? log.totalsAtStart() : log.impacts()[place - 1].totalsAfter;
        };
        samples.push_back({begin, totalsBefore(first)});
        for (std::size_t k = first; k < last; k += 1 + (last - first) / maxSamples) {
            samples.push_back({std::min(log.impacts()[k].time, end), log.impacts()[k].totalsAfter});
        }
        samples.push_back({end, totalsBefore(last)});
    });
    return samples;
}

Path centreOfMassHistory(const Timeline& timeline, const Frame& frame, double from, double until)
{
    const auto centre = centreOfMass(timeline.scene(), frame);
    const std::vector<TotalsSample> samples = totalsHistory(timeline, from, until);
    if (!centre || samples.empty()) {
        return {};
    }
    const double mass = movingMass(timeline.scene());
    Path path{{samples.front().time, {{}, samples.front().totals.momentum / mass}}};
    for (const TotalsSample& sample : samples) {
        const PathPoint last = path.back();
        const Vec2 velocity = sample.totals.momentum / mass;
        const Vec2 arriving = timeline.motionLog() && sample.time > last.time ? velocity : last.state.velocity;
        const Vec2 position = last.state.position + (last.state.velocity + arriving) / 2 * (sample.time - last.time);
        if (sample.time > last.time) {
            path.push_back({sample.time, {position, arriving}});
        }
        if (velocity != arriving) {
            path.push_back({sample.time, {position, velocity}});
        }
    }
    const double known = std::clamp(frame.time, path.front().time, path.back().time);
    const Vec2 shift =
        centre->position + centre->velocity * (known - frame.time) - positionOnPath(path, known).value_or(Vec2{});
    for (PathPoint& point : path) {
        point.state.position += shift;
    }
    return path;
}

Path centreOfMassPath(const Timeline& timeline, const Frame& frame, double from)
{
    return centreOfMassHistory(timeline, frame, std::max(from, timeline.impactLog().from()), frame.time);
}

} // namespace carom
