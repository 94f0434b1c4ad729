#include "core/timeline/Trajectories.h"

#include "core/scene/Geometry.h"

namespace carom {

namespace {

constexpr std::size_t maxSamples = 2000;

/// The share of the time from `first` to `last` that has passed, within 0 and 1.
double shareOfTime(double time, double first, double last)
{
    return time >= last ? 1 : (time <= first ? 0 : (time - first) / (last - first));
}

/// Adds the part of one step that lies between two times.
void appendPush(Path& path, const Arena& arena, const PathPoint& start, PathPoint end, double from, double until)
{
    const Vec2 inside = end.state.position;
    const Vec2 way = separation(arena, start.state.position, inside);
    const bool crossesEdge = way != inside - start.state.position;
    end.state.position = crossesEdge ? start.state.position + way : inside;
    if (end.time - start.time > tolerance::shortestCurve * end.time &&
        maxNorm(way) > tolerance::shortestCurve * maxNorm(inside)) {
        end.join = PathPoint::Join::Curve;
    }
    if (path.empty() || path.back().time < from) {
        path.push_back({from, start.time < from ? stateBetween(start, end, from) : start.state});
    }
    const bool isWhole = end.time <= endOfMoment(until);
    path.push_back({until, isWhole ? end.state : stateBetween(start, end, until), end.join});
    if (crossesEdge && isWhole) {
        path.push_back({until, {inside, end.state.velocity}, PathPoint::Join::Jump});
    }
}

TotalsSample totalsBetween(const TotalsSample& first, const TotalsSample& last, double time)
{
    const double share = shareOfTime(time, first.time, last.time);
    Totals totals = first.totals;
    for (const auto part : {&Totals::kineticEnergy, &Totals::energyConverted, &Totals::elasticEnergy,
                            &Totals::potentialEnergy, &Totals::workDone, &Totals::frictionHeat, &Totals::wallImpulse}) {
        totals.*part = std::lerp(totals.*part, last.totals.*part, share);
    }
    for (const auto part : {&Totals::momentum, &Totals::momentumToWalls, &Totals::momentumFromOutside}) {
        totals.*part += (last.totals.*part - totals.*part) * share;
    }
    return {time, totals};
}

/// Adds the samples from one time to another, with one made by `between` at an end that has none of its own.
template <typename Sample, typename Between>
void appendClipped(std::vector<Sample>& result, const std::vector<Sample>& all, double from, double until,
                   Between between)
{
    for (std::size_t k = 0; k < all.size(); ++k) {
        const Sample& next = all[std::min(k + 1, all.size() - 1)];
        const bool isLast = k + 1 == all.size();
        if (all[k].time >= from && all[k].time <= endOfMoment(until)) {
            result.push_back(all[k]);
            result.back().time = std::min(all[k].time, until);
        } else if (all[k].time < from && (isLast || next.time > from)) {
            result.push_back(between(all[k], next, from));
        }
        if (all[k].time < until && (isLast || next.time > endOfMoment(until))) {
            result.push_back(between(all[k], next, until));
        }
    }
}

/// Adds the path of a run with forces. The times must lie within the log.
void appendLoggedPath(Path& path, const Timeline& timeline, const MotionLog& log, BallIndex ball, double from,
                      double until)
{
    const std::vector<MotionLog::Point> points = log.points(ball, from, until);
    for (std::size_t k = 0; k < points.size() && points[k].time <= endOfMoment(until); ++k) {
        const PathPoint start{points[k].time, points[k].state};
        const bool isLast = k + 1 == points.size();
        const double begin = std::clamp(start.time, from, until);
        const double end = isLast ? until : std::clamp(points[k + 1].time, from, until);
        if (!points[k].isPushed) {
            timeline.simulation().appendFlight(path, ball, start, begin, end);
        } else if (!isLast) {
            appendPush(path, timeline.scene().arena, start, {points[k + 1].time, points[k + 1].state}, begin, end);
        } else if (path.empty()) {
            path.push_back({begin, start.state});
        }
    }
}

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
        path.push_back({state.now.seconds, timeline.simulation().ballIn(state, ball)});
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
            appendClipped(samples, motionLog->totals(begin, end, maxSamples), begin, end, totalsBetween);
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

std::vector<ForceSample> forceHistory(const Timeline& timeline, BallIndex ball, double from, double until)
{
    const MotionLog* log = timeline.motionLog();
    if (!log || std::max(from, log->from()) > std::min(until, log->until())) {
        return {};
    }
    from = std::max(from, log->from());
    until = std::min(until, log->until());
    std::vector<ForceSample> all;
    for (const MotionLog::Point& point : log->points(ball, from, until)) {
        all.push_back({point.time, point.force});
    }
    std::vector<ForceSample> samples;
    appendClipped(samples, all, from, until, [](const ForceSample& first, const ForceSample& last, double time) {
        return ForceSample{time, first.force + (last.force - first.force) * shareOfTime(time, first.time, last.time)};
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
