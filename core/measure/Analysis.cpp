#include "core/measure/Analysis.h"

#include "core/measure/Recognition.h"
#include "core/measure/Sampling.h"

#include <algorithm>

// Sampling repairs the times, and Scatter tells how noisy the positions are. Kinks finds where a velocity jumps,
// CollisionFit lays a PathFit on each side, and Recognition keeps those that are collisions.

namespace carom {
namespace {

/// A faint neighbour may be only noise, and is left to the choice of the stretch.
FitStretch roomAround(const std::vector<PathKink>& kinks, std::size_t index, FitStretch whole)
{
    constexpr std::size_t mostPassed = 3;
    FitStretch room = whole;
    for (std::size_t away = mostPassed + 1; away > 0; --away) {
        const auto bounds = [&](std::size_t other) {
            return away > mostPassed || 4 * kinks[other].jump > kinks[index].jump;
        };
        if (away <= index && bounds(index - away)) {
            room.from = kinks[index - away].extent.to;
        }
        if (index + away < kinks.size() && bounds(index + away)) {
            room.to = kinks[index + away].extent.from;
        }
    }
    return room;
}

std::vector<FittedKink> fittedKinksOf(const MeasuredMotion& motion, const CollisionFitter& fitter)
{
    FitStretch whole{never, -never};
    for (const MeasuredPath& path : motion.bodies) {
        if (path.times.empty()) {
            return {};
        }
        whole = {std::min(whole.from, path.times.front()), std::max(whole.to, path.times.back())};
    }
    const std::vector<PathKink> kinks = kinksOf(motion, fitter.scatters());
    std::vector<FittedKink> fitted;
    for (std::size_t index = 0; index < kinks.size(); ++index) {
        if (std::optional<FittedKink> one = fitter.fitAround(kinks[index], roomAround(kinks, index, whole))) {
            fitted.push_back(std::move(*one));
        }
    }
    return fitted;
}

/// It replaces the nearest collision that its stretches span, also an earlier choice for the same one.
void addChosen(MeasuredCollision chosen, std::vector<MeasuredCollision>& collisions)
{
    chosen.isChosen = true;
    const auto distance = [&](const MeasuredCollision& other) {
        const bool isSpanned = other.time > chosen.before.from && other.time < chosen.after.to;
        return isSpanned ? std::abs(other.time - chosen.time) : never;
    };
    const auto nearest = std::ranges::min_element(collisions, {}, distance);
    if (nearest != collisions.end() && distance(*nearest) != never) {
        *nearest = std::move(chosen);
    } else {
        collisions.push_back(std::move(chosen));
    }
}

} // namespace

RunAnalysis analyse(MeasuredMotion motion, std::span<const ChosenStretches> chosen)
{
    RunAnalysis analysis{std::move(motion), {}, {}};
    analysis.corrections = repairSampling(analysis.motion);
    const CollisionFitter fitter(analysis.motion);
    auto [collisions, isSecondReversed] =
        recogniseCollisions(fittedKinksOf(analysis.motion, fitter), analysis.motion, fitter.step());
    if (isSecondReversed) {
        for (Vec2& position : analysis.motion.bodies[1].positions) {
            position = Vec2{} - position;
        }
        analysis.corrections.push_back({Correction::Kind::ReversedSensor, 1});
    }
    for (const ChosenStretches& stretches : chosen) {
        if (std::optional<MeasuredCollision> collision = fitter.fitBetween(stretches)) {
            addChosen(std::move(*collision), collisions);
        }
    }
    std::ranges::stable_sort(collisions, {}, &MeasuredCollision::time);
    analysis.collisions = std::move(collisions);
    return analysis;
}

std::vector<Vec2> measuredVelocities(const RunAnalysis& analysis, std::size_t body)
{
    if (body >= analysis.motion.bodies.size()) {
        return {};
    }
    const MeasuredPath& path = analysis.motion.bodies[body];
    // About 0.04 s to each side, so that a fast sensor's noise does not drown the dots.
    const double step = usualStepOf(path);
    const auto reach = static_cast<std::size_t>(step > 0 ? std::clamp(0.04 / step, 2.0, 25.0) : 2);
    std::vector<Vec2> velocities;
    velocities.reserve(path.times.size());
    for (std::size_t next = 0; next <= analysis.collisions.size(); ++next) {
        const double until = next < analysis.collisions.size() ? analysis.collisions[next].time : never;
        const std::size_t first = velocities.size();
        const auto last = static_cast<std::size_t>(std::ranges::upper_bound(path.times, until) - path.times.begin());
        // The acceleration that was fitted at the nearer collision.
        const auto pullAt = [&](double time) {
            if (next > 0 && time - analysis.collisions[next - 1].time < until - time) {
                return analysis.collisions[next - 1].bodies[body].after.flight.acceleration;
            }
            return until < never ? analysis.collisions[next].bodies[body].before.flight.acceleration : Vec2{};
        };
        for (std::size_t point = first; point < last; ++point) {
            // A line never overshoots, as a parabola does where a cart is pushed off.
            const std::size_t from = std::max(point - std::min(point, reach), first);
            const std::size_t count = std::min(point + reach + 1, last) - from;
            Vec2 velocity;
            if (count >= 2) {
                const PathFit fit(
                    {std::span(path.times).subspan(from, count), std::span(path.positions).subspan(from, count)});
                velocity = fit.meanVelocity() + pullAt(path.times[point]) * (path.times[point] - fit.meanTime());
            } else if (next < analysis.collisions.size()) {
                velocity = analysis.collisions[next].bodies[body].before.flight.velocity;
            } else if (next > 0) {
                velocity = analysis.collisions.back().bodies[body].after.flight.velocity;
            }
            velocities.push_back(std::isfinite(length(velocity)) ? velocity : Vec2{});
        }
    }
    return velocities;
}

} // namespace carom
