#include "core/timeline/Trajectories.h"

#include "core/exact/ContactTimes.h"
#include "core/scene/Geometry.h"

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

void appendFlight(std::vector<PathPoint>& path, const Arena& arena, const PathPoint& start, double from, double until)
{
    const Vec2 velocity = start.state.velocity;
    Vec2 position = wrapped(arena, start.state.position + velocity * (from - start.time));
    path.push_back({from, {position, velocity}});
    for (std::size_t laps = 0; arena.boundary == Boundary::Wrap && laps < maxSamples; ++laps) {
        const auto [delay, leap] = nextWrap(arena, position, velocity);
        if (from + delay >= until) {
            break;
        }
        from += delay;
        position += velocity * delay;
        path.push_back({from, {position, velocity}});
        position -= leap;
        path.push_back({from, {position, velocity}, true});
    }
    path.push_back({until, {position + velocity * (until - from), velocity}});
}

void appendOrbit(std::vector<PathPoint>& path, const Orbit& orbit, BallIndex ball, double from, double until)
{
    constexpr double radiansPerPiece = 0.02;
    const double turned = std::abs(orbit.angularVelocity()) * (until - from);
    const int pieces = 1 + static_cast<int>(std::min(turned / radiansPerPiece, static_cast<double>(maxSamples)));
    for (int piece = 0; piece <= pieces; ++piece) {
        const double time = from + (until - from) * piece / pieces;
        path.push_back({time, orbit.stateAt(ball, {time})});
    }
}

} // namespace

std::vector<PathPoint> ballPath(const Timeline& timeline, BallIndex ball, double from, double until)
{
    const ImpactLog& impactLog = timeline.impactLog();
    std::vector<PathPoint> path;
    const auto sample = [&](const SimulationState& state) {
        path.push_back({state.now.seconds, state.ballAt(timeline.scene(), ball, state.now.seconds)});
    };
    forCheckpointsBetween(timeline, from, std::min(until, impactLog.from()), sample);

    const double exactFrom = std::max(from, impactLog.from());
    const double exactUntil = std::min(until, impactLog.until());
    if (exactFrom <= exactUntil) {
        const std::vector<PathPoint> flights = impactLog.flights(ball, exactFrom, endOfMoment(exactUntil));
        const auto within = [&](double time) { return std::clamp(time, exactFrom, exactUntil); };
        const std::optional<Orbit>& orbit = timeline.orbit();
        for (std::size_t k = 0; k < flights.size(); ++k) {
            const bool last = k + 1 == flights.size();
            const double end = last ? exactUntil : within(flights[k + 1].time);
            if (last && orbit && orbit->since() <= flights[k].time) {
                appendOrbit(path, *orbit, ball, within(flights[k].time), end);
            } else {
                appendFlight(path, timeline.scene().arena, flights[k], within(flights[k].time), end);
            }
        }
    }
    forCheckpointsBetween(timeline, std::max(from, impactLog.until()), until, sample);
    return path;
}

std::vector<TotalsSample> totalsHistory(const Timeline& timeline, double from, double until)
{
    const ImpactLog& impactLog = timeline.impactLog();
    std::vector<TotalsSample> samples;
    const auto sample = [&](const SimulationState& state) { samples.push_back({state.now.seconds, state.totals}); };
    forCheckpointsBetween(timeline, from, std::min(until, impactLog.from()), sample);

    const double exactFrom = std::max(from, impactLog.from());
    const double exactUntil = std::min(until, impactLog.until());
    if (exactFrom <= exactUntil) {
        const std::deque<Impact>& impacts = impactLog.impacts();
        const std::size_t first = exactFrom > impactLog.from() ? impactLog.firstAfter(exactFrom) : 0;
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
    forCheckpointsBetween(timeline, std::max(from, impactLog.until()), until, sample);
    return samples;
}

std::vector<PathPoint> centreOfMassPath(const Timeline& timeline, const Frame& frame, double from)
{
    const auto centre = centreOfMass(timeline.scene(), frame);
    if (!centre) {
        return {};
    }
    const double mass = movingMass(timeline.scene());
    std::vector<TotalsSample> samples =
        totalsHistory(timeline, std::max(from, timeline.impactLog().from()), frame.time);
    std::ranges::reverse(samples);
    std::vector<PathPoint> path{{frame.time, *centre}};
    for (const TotalsSample& sample : samples) {
        const Vec2 velocity = sample.totals.momentum / mass;
        const PathPoint later = path.back();
        path.push_back({sample.time, {later.state.position - velocity * (later.time - sample.time), velocity}});
    }
    std::ranges::reverse(path);
    return path;
}

std::optional<Vec2> positionOnPath(const std::vector<PathPoint>& path, double time)
{
    const auto next = std::ranges::lower_bound(path, time, {}, &PathPoint::time);
    if (next == path.end() || (next == path.begin() && next->time > time)) {
        return std::nullopt;
    }
    if (next->time == time) {
        return next->state.position;
    }
    const PathPoint& previous = *(next - 1);
    const double share = (time - previous.time) / (next->time - previous.time);
    return previous.state.position + (next->state.position - previous.state.position) * share;
}

} // namespace carom
