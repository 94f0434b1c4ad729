#include "core/measure/Kinks.h"

#include <algorithm>
#include <map>

// A path is searched as it is, and then again and again with each two points averaged into one. A hard hit shows at
// once. A soft or a weak one shows when the points are as far apart as it lasts, or have little enough noise.

namespace carom {
namespace {

/// s between averaged points beyond which a change is too slow for a collision.
constexpr double coarsestStep = 0.4;
/// Standard deviations that a jump must have, so that not even a million samples have one by chance.
constexpr double clearJump = 6;

MeasuredPath halved(const MeasuredPath& path)
{
    MeasuredPath half;
    for (std::size_t second = 1; second < path.times.size(); second += 2) {
        half.times.push_back((path.times[second - 1] + path.times[second]) / 2);
        half.positions.push_back((path.positions[second - 1] + path.positions[second]) / 2);
    }
    return half;
}

/// The motion from one point to the next.
struct PathStep {
    double time = 0;
    double duration = 0;
    Vec2 velocity;
};

PathStep stepFrom(const MeasuredPath& path, std::size_t point)
{
    const double duration = path.times[point + 1] - path.times[point];
    return {path.times[point] + duration / 2, duration, (path.positions[point + 1] - path.positions[point]) / duration};
}

Vec2 accelerationBetween(const PathStep& first, const PathStep& second)
{
    return (second.velocity - first.velocity) / (second.time - first.time);
}

/// m/s by which the velocity at least jumps between the point's two neighbours; 0 if noise or a smooth curve explains
/// that.
double jumpAround(const MeasuredPath& path, std::size_t point, double noise)
{
    const PathStep before = stepFrom(path, point - 2);
    const PathStep after = stepFrom(path, point + 1);
    const bool hasEarlier = point >= 3;
    const bool hasLater = point + 3 < path.times.size();
    Vec2 early = hasEarlier ? accelerationBetween(stepFrom(path, point - 3), before) : Vec2{};
    const Vec2 late = hasLater ? accelerationBetween(after, stepFrom(path, point + 2)) : early;
    early = hasEarlier ? early : late;

    const double span = after.time - before.time;
    const double error =
        noise * std::sqrt(2 / (before.duration * before.duration) + 2 / (after.duration * after.duration));
    const Vec2 change = after.velocity - before.velocity;
    const double usual = std::max(length(early), length(late)) * span;
    // Noise can hide a steady acceleration on both sides. A doubtful jump can wait if there are points to average.
    const double clear = path.times.size() >= 16 ? 2 * clearJump : clearJump;
    if (length(change) > clear * error && length(change) > 2 * (usual - error)) {
        return length(change) - error;
    }
    // Gravity may change the velocity as much as a bounce does, but alike on both sides.
    const double jump = length(change - (early + late) * (span / 2));
    const bool standsOut = jump > 0.5 * usual && jump > 3 * length(late - early) * span;
    return hasEarlier && hasLater && standsOut && jump > 3.5 * clearJump * error ? jump - 10 * error : 0;
}

class KinkList {
public:
    /// `reach` is the time whose points have made the kink. A finer kink in there explains it, unless that is only a
    /// part of a soft contact, or faint.
    void offer(const PathKink& kink, FitStretch reach)
    {
        const auto first = m_byEnd.upper_bound(reach.from);
        auto last = first;
        for (; last != m_byEnd.end() && last->second.extent.from < reach.to; ++last) {
            const auto& [from, to] = last->second.extent;
            const bool isPart =
                to > kink.extent.from && from < kink.extent.to && 9 * (to - from) > kink.extent.to - kink.extent.from;
            if ((isPart ? 1.5 : 8) * last->second.jump > kink.jump) {
                return;
            }
        }
        m_byEnd.erase(first, last);
        m_byEnd.emplace(kink.extent.to, kink);
    }

    std::vector<PathKink> all() const
    {
        std::vector<PathKink> kinks;
        kinks.reserve(m_byEnd.size());
        for (const auto& [end, kink] : m_byEnd) {
            // Without a point between them, two kinks are the beginning and the end of one contact.
            if (kinks.empty() || kink.extent.from - kinks.back().extent.to > 0.3 * (end - kink.extent.from)) {
                kinks.push_back(kink);
            } else {
                const PathKink& stronger = kink.jump > kinks.back().jump ? kink : kinks.back();
                kinks.back() = {{kinks.back().extent.from, end}, stronger.body, stronger.jump};
            }
        }
        return kinks;
    }

private:
    std::map<double, PathKink> m_byEnd;
};

void searchKinks(const MeasuredPath& path, std::size_t body, double noise, bool isAveraged, KinkList& kinks)
{
    // Of the neighbours that see one kink, the path bends most at the nearest.
    std::size_t best = 0;
    double bestBend = -1;
    double bestJump = 0;
    for (std::size_t point = 2; point + 1 < path.times.size(); ++point) {
        const double jump = point + 2 < path.times.size() ? jumpAround(path, point, noise) : 0;
        if (jump > 0) {
            const double bend = jump + length(stepFrom(path, point).velocity - stepFrom(path, point - 1).velocity);
            if (bend > bestBend) {
                best = point;
                bestBend = bend;
                bestJump = jump;
            }
        } else if (bestBend >= 0) {
            const std::size_t reach = isAveraged ? 2 : 1;
            kinks.offer({{path.times[best - 1], path.times[best + 1]}, body, bestJump},
                        {path.times[best - reach], path.times[best + reach]});
            bestBend = -1;
        }
    }
}

} // namespace

std::vector<PathKink> kinksOf(const MeasuredMotion& motion, const std::vector<PathScatter>& scatters)
{
    KinkList kinks;
    std::vector<MeasuredPath> paths(motion.bodies.size());
    std::vector<double> noises;
    for (std::size_t body = 0; body < paths.size(); ++body) {
        noises.push_back(std::max(maxNorm(scatters[body].noise), resolutionOf(motion.bodies[body])));
        searchKinks(motion.bodies[body], body, noises[body], false, kinks);
        paths[body] = halved(motion.bodies[body]);
    }
    const auto isLongEnough = [](const MeasuredPath& path) { return path.times.size() >= 6; };
    for (int level = 1; std::ranges::any_of(paths, isLongEnough); ++level) {
        for (std::size_t body = 0; body < paths.size(); ++body) {
            MeasuredPath& path = paths[body];
            if (!isLongEnough(path) || (level > 2 && usualStepOf(path) > coarsestStep)) {
                path = {};
                continue;
            }
            // Averaging does less against noise that neighbours share.
            noises[body] =
                std::max(noises[body] / std::numbers::sqrt2, path.times.size() >= 40 ? maxNorm(noiseOf(path)) : 0);
            searchKinks(path, body, noises[body], true, kinks);
            path = halved(path);
        }
    }
    return kinks.all();
}

} // namespace carom
