#include "core/timeline/ForceTrajectories.h"

#include "core/scene/Geometry.h"

namespace carom {

namespace {

/// Of the time from `first` to `last`, within 0 and 1.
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

} // namespace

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

void appendLoggedTotals(std::vector<TotalsSample>& samples, const MotionLog& log, double from, double until,
                        std::size_t most)
{
    appendClipped(samples, log.totals(from, until, most), from, until, totalsBetween);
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

} // namespace carom
