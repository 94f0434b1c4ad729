#include "core/measure/Scatter.h"

#include <algorithm>

namespace carom {
namespace {

double medianOf(std::vector<double> values)
{
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// What no parabola explains of each four points in a row, scaled to the noise of one. A sensor at rest often
/// repeats its value, which says nothing of its noise.
std::vector<double> misfitsOf(const MeasuredPath& path, double Vec2::* axis)
{
    std::vector<double> misfits;
    for (std::size_t first = 0; first + 3 < path.times.size(); ++first) {
        const double span = path.times[first + 3] - path.times[first];
        double sum = 0;
        double squares = 0;
        bool moves = false;
        for (std::size_t point = first; point < first + 4; ++point) {
            double product = 1;
            for (std::size_t other = first; other < first + 4; ++other) {
                product *= other == point ? span : path.times[point] - path.times[other];
            }
            const double weight = span * span * span * span / product;
            const double way = path.positions[point].*axis - path.positions[first].*axis;
            sum += weight * way;
            squares += weight * weight;
            moves = moves || way != 0;
        }
        if (const double misfit = std::abs(sum) / std::sqrt(squares); moves && std::isfinite(misfit)) {
            misfits.push_back(misfit);
        }
    }
    return misfits;
}

double noiseAlong(const MeasuredPath& path, double Vec2::* axis, double least)
{
    std::vector<double> misfits = misfitsOf(path, axis);
    // In a short table, one kink spoils three of only a few.
    if (misfits.size() < 12) {
        std::ranges::sort(misfits);
        const double resolution = resolutionOf(path);
        if (misfits.empty() || (misfits.front() <= resolution && misfits.size() <= 4) ||
            (misfits.size() > 4 && misfits[misfits.size() - 4] <= resolution)) {
            return least;
        }
        for (std::size_t spoilt = std::min<std::size_t>(3, misfits.size() / 2); spoilt >= 2; --spoilt) {
            if (const std::size_t sound = misfits.size() - spoilt;
                misfits[sound] > 4 * misfits[sound - 1] && misfits[sound - 1] > resolution) {
                misfits.resize(sound);
                break;
            }
        }
    }
    constexpr double medianOfNormal = 0.6745;
    const double limit = 4 * std::max(least, medianOf(misfits) / medianOfNormal);
    double squares = 0;
    double count = 0;
    for (const double misfit : misfits) {
        if (misfit <= limit) {
            squares += misfit * misfit;
            ++count;
        }
    }
    return std::max(least, std::sqrt(squares / std::max(count, 1.0)));
}

struct PositionGrid {
    double step = 0;
    bool showsRounding = false; ///< The way between samples goes up by one step and at once down again.
};

PositionGrid gridOf(const MeasuredPath& path, double Vec2::* axis)
{
    const auto way = [&](std::size_t to) { return path.positions[to].*axis - path.positions[to - 1].*axis; };
    const auto lasts = [&](std::size_t to) { return path.times[to] - path.times[to - 1]; };
    double longest = 0;
    for (std::size_t to = 1; to < path.times.size(); ++to) {
        longest = std::max(longest, std::abs(way(to)));
    }
    // A file's last digit may lie far below the sensor's own step.
    const double least = std::max(1e-4 * longest, resolutionOf(path));
    PositionGrid grid;
    for (std::size_t to = 2; to < path.times.size(); ++to) {
        if (const double change = std::abs(way(to) - way(to - 1)); change > least) {
            grid.step = grid.step > 0 ? std::min(grid.step, change) : change;
        }
    }
    for (std::size_t to = 3; to < path.times.size() && grid.step > 0 && !grid.showsRounding; ++to) {
        const double first = (way(to - 1) - way(to - 2)) / grid.step;
        const double second = (way(to) - way(to - 1)) / grid.step;
        const bool isEven = std::abs(lasts(to) - lasts(to - 1)) + std::abs(lasts(to) - lasts(to - 2)) < 0.1 * lasts(to);
        grid.showsRounding = isEven && std::abs(first * second + 1) < 0.1;
    }
    return grid;
}

} // namespace

std::vector<PathScatter> scatterOf(const MeasuredMotion& motion)
{
    std::vector<PathScatter> scatters;
    for (const MeasuredPath& path : motion.bodies) {
        PathScatter& scatter = scatters.emplace_back();
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            // 0, 2, 4, 5, 6 is an exact table, and not one that was rounded to whole metres.
            const PositionGrid grid = gridOf(path, axis);
            scatter.rounding.*axis = grid.showsRounding ? grid.step : 0;
        }
        const Vec2 noise = noiseOf(path, scatter.rounding / std::sqrt(12.0));
        const double resolution = resolutionOf(path);
        scatter.noise = {noise.x > resolution ? noise.x : 0, noise.y > resolution ? noise.y : 0};
    }
    return scatters;
}

Vec2 noiseOf(const MeasuredPath& path, Vec2 least)
{
    return {noiseAlong(path, &Vec2::x, least.x), noiseAlong(path, &Vec2::y, least.y)};
}

double roughnessOf(const MeasuredPath& path)
{
    double sum = 0;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        for (const double misfit : misfitsOf(path, axis)) {
            sum += misfit;
        }
    }
    return sum / std::max(1.0, static_cast<double>(path.times.size()));
}

double resolutionOf(const MeasuredPath& path)
{
    double largest = 0;
    for (const Vec2 position : path.positions) {
        largest = std::max(largest, maxNorm(position));
    }
    return 1e-11 * largest;
}

double usualStepOf(const MeasuredPath& path)
{
    std::vector<double> steps;
    for (std::size_t to = 1; to < path.times.size(); ++to) {
        steps.push_back(path.times[to] - path.times[to - 1]);
    }
    return medianOf(std::move(steps));
}

} // namespace carom
