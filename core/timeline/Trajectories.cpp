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
    for (const auto part :
         {&Totals::kineticEnergy, &Totals::energyConverted, &Totals::elasticEnergy, &Totals::potentialEnergy,
          &Totals::workDone, &Totals::workByHand, &Totals::frictionHeat, &Totals::wallImpulse}) {
        totals.*part = std::lerp(totals.*part, last.totals.*part, share);
    }
    for (const auto part :
         {&Totals::momentum, &Totals::momentumToWalls, &Totals::momentumFromOutside, &Totals::momentumByHand}) {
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

/// Like Simulation::appendFlight(), in whichever leg the flight began.
void appendFreeFlight(Path& path, const Timeline& timeline, BallId ball, const PathPoint& start, double from,
                      double until)
{
    if (timeline.legs().changes().empty()) {
        timeline.simulation().appendFlight(path, ball, start, from, until);
        return;
    }
    const std::size_t first = path.size();
    const Leg& leg = until > start.time || start.join == PathPoint::Join::Jump ? timeline.legs().at(start.time)
                                                                               : timeline.legs().before(start.time);
    appendStraightFlight(path, leg.scene->arena, start, from, until);
    path[first].join = start.time >= from ? start.join : PathPoint::Join::Line;
}

/// The totals between two times within the log of a run without forces.
void appendLoggedTotals(std::vector<TotalsSample>& samples, const ImpactLog& log, double from, double until)
{
    const auto changeAfter = [&](double time) {
        return std::ranges::upper_bound(log.changes(), time, {}, &ImpactLog::LoggedChange::time);
    };
    using ChangePlace = std::deque<ImpactLog::LoggedChange>::const_iterator;
    const auto totalsBefore = [&](std::size_t impact, const ChangePlace& change) -> const Totals& {
        if (change != log.changes().begin() &&
            (impact == 0 || (change - 1)->impactsBefore > log.impacts()[impact - 1].number)) {
            return (change - 1)->totalsAfter;
        }
        return impact == 0 ? log.totalsAtStart() : log.impacts()[impact - 1].totalsAfter;
    };
    const std::size_t first = from > log.from() ? log.firstAfter(from) : 0;
    const std::size_t last = log.firstAfter(endOfMoment(until));
    auto change = from > log.from() ? changeAfter(from) : log.changes().begin();
    const auto lastChange = changeAfter(endOfMoment(until));
    const auto addChangesBefore = [&](std::uint64_t impact) {
        for (; change < lastChange && change->impactsBefore <= impact; ++change) {
            if (change->totalsAfter.workByHand != samples.back().totals.workByHand ||
                change->totalsAfter.momentumByHand != samples.back().totals.momentumByHand) {
                samples.push_back({std::min(change->time, until), change->totalsAfter});
            }
        }
    };
    samples.push_back({from, totalsBefore(first, change)});
    for (std::size_t k = first; k < last; k += 1 + (last - first) / maxSamples) {
        addChangesBefore(log.impacts()[k].number);
        samples.push_back({std::min(log.impacts()[k].time, until), log.impacts()[k].totalsAfter});
    }
    addChangesBefore(std::numeric_limits<std::uint64_t>::max());
    samples.push_back({until, totalsBefore(last, lastChange)});
}

/// Adds the part of a parabola that lies between two times.
void appendCourse(Path& path, const Arena& arena, const MotionLog::Point& start, double from, double until)
{
    constexpr double mostPieces = 12;
    const Flight flight{start.state.position, start.state.velocity, start.acceleration};
    const double size = std::min(arena.width, arena.height);
    const double sag = maxNorm(flight.acceleration) * (until - from) * (until - from) / size;
    const int pieces = 1 + static_cast<int>(std::min(4 * std::sqrt(sag), mostPieces));
    for (int piece = 0; piece <= pieces; ++piece) {
        const double time = std::lerp(from, until, static_cast<double>(piece) / pieces);
        const Flight then = flight.after(time - start.time);
        PathPoint::Join join = piece > 0 && until - from > tolerance::shortestCurve * until ? PathPoint::Join::Curve
                                                                                            : PathPoint::Join::Line;
        if (piece == 0 && arena.boundary == Boundary::Wrap && !path.empty() &&
            maxNorm(path.back().state.position - then.position) > size / 2) {
            join = PathPoint::Join::Jump;
        }
        path.push_back({time, {then.position, withoutNoise(then.velocity, flight.velocity)}, join});
    }
}

/// Adds the path of a run with forces. The times must lie within the log.
void appendLoggedPath(Path& path, const Timeline& timeline, const MotionLog& log, BallId ball, double from,
                      double until)
{
    const std::vector<MotionLog::Point> points = log.points(ball, from, until);
    for (std::size_t k = 0; k < points.size() && points[k].time <= endOfMoment(until); ++k) {
        const PathPoint start{points[k].time, points[k].state};
        const bool isLast = k + 1 == points.size();
        const double begin = std::clamp(start.time, from, until);
        const double end = isLast ? until : std::clamp(points[k + 1].time, from, until);
        if (points[k].isByHand && start.time >= from) {
            path.push_back({begin, start.state, PathPoint::Join::Jump});
        }
        if (points[k].acceleration != Vec2{}) {
            appendCourse(path, timeline.legs().at(start.time).scene->arena, points[k], begin, end);
        } else if (!points[k].isPushed) {
            appendFreeFlight(path, timeline, ball, start, begin, end);
        } else if (!isLast) {
            appendPush(path, timeline.legs().at(start.time).scene->arena, start,
                       {points[k + 1].time, points[k + 1].state}, begin, end);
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

Path ballPath(const Timeline& timeline, BallId ball, double from, double until)
{
    Path path;
    const Legs::Life life = timeline.legs().lifeOf(ball);
    if (life.from > endOfMoment(until) || life.until < from) {
        return path;
    }
    from = std::max(from, std::min(life.from, until));
    until = std::min(until, life.until);
    const auto sample = [&](const SimulationState& state) {
        if (const std::optional<BallIndex> index = timeline.legs().after(state.changes).indexOf(ball)) {
            path.push_back({state.now.seconds, timeline.simulation().ballIn(state, *index)});
        }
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
            appendFreeFlight(path, timeline, ball, flights[k], startOf(k), startOf(k + 1));
        }
    });
    return path;
}

std::vector<BallSample> ballHistory(const Timeline& timeline, BallId ball, double from, double until)
{
    const Legs& legs = timeline.legs();
    const Legs::Life life = legs.lifeOf(ball);
    const Path path = asPolyline(ballPath(timeline, ball, from, until));
    std::vector<BallSample> samples(path.size());
    // Going backwards, the points of a change's moment that come before its jump have the earlier mass.
    double jump = life.until;
    for (std::size_t k = path.size(); k-- > 0;) {
        const double time = path[k].time;
        const Leg& leg = jump <= endOfMoment(time) ? legs.before(time) : legs.at(time);
        const std::optional<BallIndex> index = leg.indexOf(ball);
        samples[k] = {time, path[k].state, index ? leg.scene->balls[*index].mass : 0};
        jump = path[k].join == PathPoint::Join::Jump ? time : jump;
    }
    if (!samples.empty() && life.from >= from && samples.front().mass > 0) {
        samples.insert(samples.begin(), {samples.front().time, samples.front().state, 0});
    }
    if (!samples.empty() && life.until <= endOfMoment(until)) {
        samples.push_back({samples.back().time, samples.back().state, 0});
    }
    return samples;
}

std::vector<TotalsSample> totalsHistory(const Timeline& timeline, double from, double until)
{
    std::vector<TotalsSample> samples;
    const auto sample = [&](const SimulationState& state) { samples.push_back({state.now.seconds, state.totals}); };
    visitHistory(timeline, from, until, sample, [&](double begin, double end) {
        if (const MotionLog* motionLog = timeline.motionLog()) {
            appendClipped(samples, motionLog->totals(begin, end, maxSamples), begin, end, totalsBetween);
        } else {
            appendLoggedTotals(samples, timeline.impactLog(), begin, end);
        }
    });
    return samples;
}

std::vector<ForceSample> forceHistory(const Timeline& timeline, BallId ball, double from, double until)
{
    const MotionLog* log = timeline.motionLog();
    if (!log || (!timeline.scene().track && !timeline.scene().isSoft()) ||
        std::max(from, log->from()) > std::min(until, log->until())) {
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
    // A hand moves the centre of mass without any momentum to tell of it.
    const std::vector<const Change*>& changes = timeline.legs().changes();
    const auto next = frame.time > 0 ? std::ranges::upper_bound(changes, endOfMoment(frame.time), {}, &Change::time)
                                     : changes.begin();
    from = next == changes.begin() ? from : std::max(from, endOfMoment((*(next - 1))->time));
    until = next == changes.end() ? until : std::min(until, startOfMoment(startOfMoment((*next)->time)));
    const Scene& scene = *timeline.legs().after(static_cast<std::size_t>(next - changes.begin())).scene;
    const auto centre = scene.balls.size() == frame.balls.size() ? centreOfMass(scene, frame) : std::nullopt;
    const std::vector<TotalsSample> samples =
        from <= until ? totalsHistory(timeline, from, until) : std::vector<TotalsSample>();
    if (!centre || samples.empty()) {
        return {};
    }
    const double mass = movingMass(scene);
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
