#include "core/physics/Path.h"

#include <algorithm>

namespace carom {

namespace {

/// `share` is of the time between the two points.
BallState onCurve(const PathPoint& from, const PathPoint& to, double share)
{
    const double duration = to.time - from.time;
    const Vec2 mean = (to.state.position - from.state.position) / duration;
    const Vec2 linear = from.state.velocity;
    const Vec2 quadratic = mean * 3 - linear * 2 - to.state.velocity;
    const Vec2 cubic = linear + to.state.velocity - mean * 2;
    return {from.state.position + (linear + (quadratic + cubic * share) * share) * (share * duration),
            linear + (quadratic * 2 + cubic * (3 * share)) * share};
}

} // namespace

BallState stateBetween(const PathPoint& from, const PathPoint& to, double time)
{
    if (time <= from.time || time >= to.time) {
        return time >= to.time ? to.state : from.state;
    }
    const double share = (time - from.time) / (to.time - from.time);
    if (to.join == PathPoint::Join::Curve) {
        return onCurve(from, to, share);
    }
    return {from.state.position + (to.state.position - from.state.position) * share,
            from.state.velocity + (to.state.velocity - from.state.velocity) * share};
}

std::optional<Vec2> positionOnPath(const Path& path, double time)
{
    const auto next = std::ranges::lower_bound(path, time, {}, &PathPoint::time);
    if (next == path.end() || (next == path.begin() && next->time > time)) {
        return std::nullopt;
    }
    return (next->time == time ? next->state : stateBetween(*(next - 1), *next, time)).position;
}

Path asPolyline(const Path& path)
{
    constexpr int linesPerCurve = 5;
    Path lines;
    lines.reserve(path.size());
    for (std::size_t k = 0; k < path.size(); ++k) {
        const bool curves = k > 0 && path[k].join == PathPoint::Join::Curve && path[k].time > path[k - 1].time;
        for (int line = 1; curves && line < linesPerCurve; ++line) {
            const double share = static_cast<double>(line) / linesPerCurve;
            lines.push_back({std::lerp(path[k - 1].time, path[k].time, share), onCurve(path[k - 1], path[k], share)});
        }
        lines.push_back({path[k].time, path[k].state, curves ? PathPoint::Join::Line : path[k].join});
    }
    return lines;
}

} // namespace carom
