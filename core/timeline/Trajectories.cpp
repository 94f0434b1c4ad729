#include "core/timeline/Trajectories.h"

namespace carom {

namespace {

constexpr std::size_t maxSamples = 2000;

template <typename Visit>
void forCheckpointsBetween(const Timeline& timeline, double from, double until, Visit visit)
{
    const std::vector<SimulationState>& all = timeline.checkpoints();
    const auto timeOf = [](const SimulationState& state) { return state.now.seconds; };
    const std::size_t first = std::ranges::lower_bound(all, from, {}, timeOf) - all.begin();
    const std::size_t last = std::ranges::lower_bound(all, until, {}, timeOf) - all.begin();
    for (std::size_t k = first; k < last; k += 1 + (last - first) / maxSamples) {
        visit(all[k]);
    }
}

/// The times that the timeline knows in full.
std::pair<double, double> loggedTimes(const Timeline& timeline)
{
    const MotionLog* motionLog = timeline.motionLog();
    return motionLog ? std::pair(motionLog->from(), motionLog->until())
                     : std::pair(timeline.impactLog().from(), timeline.impactLog().until());
}

} // namespace

Path ballPath(const Timeline& timeline, BallIndex ball, double from, double until)
{
    const ImpactLog& impactLog = timeline.impactLog();
    const auto [logFrom, logUntil] = loggedTimes(timeline);
    Path path;
    const auto sample = [&](const SimulationState& state) {
        path.push_back({state.now.seconds, timeline.simulation().ballAt(state, ball, state.now.seconds)});
    };
    forCheckpointsBetween(timeline, from, std::min(until, logFrom), sample);

    const double exactFrom = std::max(from, logFrom);
    const double exactUntil = std::min(until, logUntil);
    if (exactFrom <= exactUntil && timeline.motionLog()) {
        appendLoggedPath(path, timeline, *timeline.motionLog(), ball, exactFrom, exactUntil);
    } else if (exactFrom <= exactUntil) {
        const Path flights = impactLog.flights(ball, exactFrom, endOfMoment(exactUntil));
        const auto within = [&](double time) { return std::clamp(time, exactFrom, exactUntil); };
        for (std::size_t k = 0; k < flights.size(); ++k) {
            const double end = k + 1 == flights.size() ? exactUntil : within(flights[k + 1].time);
            timeline.simulation().appendFlight(path, ball, flights[k], within(flights[k].time), end);
        }
    }
    forCheckpointsBetween(timeline, std::max(from, logUntil), until, sample);
    return path;
}

std::vector<TotalsSample> totalsHistory(const Timeline& timeline, double from, double until)
{
    const ImpactLog& impactLog = timeline.impactLog();
    const auto [logFrom, logUntil] = loggedTimes(timeline);
    std::vector<TotalsSample> samples;
    const auto sample = [&](const SimulationState& state) { samples.push_back({state.now.seconds, state.totals}); };
    forCheckpointsBetween(timeline, from, std::min(until, logFrom), sample);

    const double exactFrom = std::max(from, logFrom);
    const double exactUntil = std::min(until, logUntil);
    if (exactFrom <= exactUntil && timeline.motionLog()) {
        appendLoggedTotals(samples, *timeline.motionLog(), exactFrom, exactUntil, maxSamples);
    } else if (exactFrom <= exactUntil) {
        const std::deque<Impact>& impacts = impactLog.impacts();
        const std::size_t first = exactFrom > logFrom ? impactLog.firstAfter(exactFrom) : 0;
        const std::size_t last = impactLog.firstAfter(endOfMoment(exactUntil));
        const auto totalsBefore = [&](std::size_t place) {
            return place == 0 ? impactLog.totalsAtStart() : impacts[place - 1].totalsAfter;
        };
        samples.push_back({exactFrom, totalsBefore(first)});
        for (std::size_t k = first; k < last; k += 1 + (last - first) / maxSamples) {
            samples.push_back({std::min(impacts[k].time, exactUntil), impacts[k].totalsAfter});
        }
        samples.push_back({exactUntil, totalsBefore(last)});
    }
    forCheckpointsBetween(timeline, std::max(from, logUntil), until, sample);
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
