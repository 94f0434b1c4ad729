#include "core/measure/CollisionFit.h"

#include "core/measure/ContactLength.h"
#include "core/measure/VelocityChange.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

/// Real friction stays constant only for a while. A stretch lasts at most so many s, or else so many steps.
constexpr double longestStretch = 0.8;
constexpr double stepsOfLongestStretch = 12;

FitStretch stretchBetween(double one, double other)
{
    return {std::min(one, other), std::max(one, other)};
}

/// When the curves before and after are nearest to each other.
double meetingTimeOf(const std::vector<std::array<PathFit, 2>>& fits, FitStretch within)
{
    double time = std::midpoint(within.from, within.to);
    for (int round = 0; round < 8; ++round) {
        double products = 0;
        double squares = 0;
        for (const auto& [before, after] : fits) {
            const Vec2 change = after.at(time).velocity - before.at(time).velocity;
            products += dot(after.at(time).position - before.at(time).position, change);
            squares += dot(change, change);
        }
        if (squares > 0) {
            time = std::clamp(time - products / squares, within.from, within.to);
        }
    }
    return time;
}

bool isFiniteFlight(const FittedFlight& fitted)
{
    const auto& [position, velocity, acceleration] = fitted.flight;
    // Its square must be finite too.
    return length(position) + length(velocity) + length(acceleration) + length(fitted.velocityError) +
               length(fitted.accelerationError) + length(fitted.positionError) <
           1e60;
}

} // namespace

CollisionFitter::CollisionFitter(const MeasuredMotion& motion) : m_motion(motion), m_scatters(scatterOf(motion))
{
    for (const MeasuredPath& path : motion.bodies) {
        m_step = std::max(m_step, usualStepOf(path));
        m_resolution = std::max(m_resolution, resolutionOf(path));
    }
}

double CollisionFitter::uncertaintyIn(FitStretch stretch, double time, double tolerance) const
{
    double sum = 0;
    for (std::size_t body = 0; body < m_scatters.size(); ++body) {
        PathScatter scatter = m_scatters[body];
        scatter.noise.x = std::max({scatter.noise.x, tolerance, 1000 * m_resolution});
        const PathPart part = partOf(m_motion.bodies[body], stretch);
        // A few points cannot show that their errors are correlated, and so look better than they are.
        const double doubt = 1 + 8 / static_cast<double>(part.times.size());
        const Vec2 error = PathFit(part).withErrorsAt(time, scatter).velocityError * doubt;
        sum += dot(error, error);
    }
    return std::sqrt(sum);
}

double CollisionFitter::reachOf(double edge, double limit, std::size_t points) const
{
    double reach = 0;
    for (const MeasuredPath& path : m_motion.bodies) {
        const auto times = partOf(path, stretchBetween(edge, limit)).times;
        if (times.size() < points) {
            return never;
        }
        reach = std::max(reach, std::abs(times[limit > edge ? points - 1 : times.size() - points] - edge));
    }
    return reach;
}

std::optional<FitStretch> CollisionFitter::bestStretch(double time, double edge, double limit, double tolerance) const
{
    if (reachOf(edge, limit, 2) == never) {
        return std::nullopt;
    }
    const double room = std::abs(limit - edge);
    const double shortest = std::min(room, reachOf(edge, limit, 4));
    // To reach across a long contact, a parabola needs a longer base.
    const double longest = std::clamp(
        std::max({longestStretch, stepsOfLongestStretch * m_step, 6 * std::abs(edge - time)}), shortest, room);
    const FitStretch whole = stretchBetween(edge, limit);
    std::optional<FitStretch> best;
    double least = never;
    // While the points are few, each one counts.
    for (double reach = shortest;;
         reach = std::min(longest, std::max((reach < 16 * m_step ? 1 : 1.35) * reach, reach + m_step))) {
        // Rounding must not lose the point at the far end.
        const double end = edge + std::copysign(reach + 1e-3 * m_step, limit - edge);
        const FitStretch stretch = stretchBetween(edge, std::clamp(end, whole.from, whole.to));
        const auto hasLine = [&](const MeasuredPath& path) { return partOf(path, stretch).times.size() >= 2; };
        const double uncertainty =
            std::ranges::all_of(m_motion.bodies, hasLine) ? uncertaintyIn(stretch, time, tolerance) : never;
        // A short stretch may look good by chance, so a longer one wins unless it is clearly worse.
        if (uncertainty < 1.5 * least) {
            best = stretch;
            least = std::min(least, uncertainty);
        }
        if (reach >= longest) {
            break;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    FitStretch used{never, -never};
    for (const MeasuredPath& path : m_motion.bodies) {
        const auto times = partOf(path, *best).times;
        used = {std::min(used.from, times.front()), std::max(used.to, times.back())};
    }
    return used;
}

std::optional<MeasuredCollision> CollisionFitter::fitMeetingWithin(const ChosenStretches& stretches,
                                                                   FitStretch meeting) const
{
    std::vector<std::array<PathFit, 2>> fits;
    for (const MeasuredPath& path : m_motion.bodies) {
        const PathPart before = partOf(path, stretches.before);
        const PathPart after = partOf(path, stretches.after);
        if (before.times.size() < 2 || after.times.size() < 2) {
            return std::nullopt;
        }
        fits.push_back({PathFit(before), PathFit(after)});
    }
    MeasuredCollision collision{meetingTimeOf(fits, meeting), stretches.before, stretches.after, false, {}};
    for (std::size_t body = 0; body < fits.size(); ++body) {
        const MeasuredBody fitted{fits[body][0].withErrorsAt(collision.time, m_scatters[body]),
                                  fits[body][1].withErrorsAt(collision.time, m_scatters[body])};
        if (!isFiniteFlight(fitted.before) || !isFiniteFlight(fitted.after)) {
            return std::nullopt;
        }
        collision.bodies.push_back(fitted);
    }
    collision.restitution = restitutionOf(collision);
    return collision;
}

std::optional<MeasuredCollision> CollisionFitter::fitBetween(const ChosenStretches& stretches) const
{
    const auto& [before, after] = stretches;
    const bool areInOrder = before.from < before.to && after.from < after.to && before.from < after.from &&
                            before.to < after.to && std::isfinite(after.to - before.from);
    return areInOrder && !m_motion.bodies.empty() ? fitMeetingWithin(stretches, stretchBetween(before.to, after.from))
                                                  : std::nullopt;
}

std::optional<FittedKink> CollisionFitter::fitAround(const PathKink& kink, FitStretch room) const
{
    FittedKink fitted{{}, kink};
    FitStretch skipped = kink.extent;
    double time = std::midpoint(skipped.from, skipped.to);
    constexpr int rounds = 3;
    for (int round = 1; round <= rounds; ++round) {
        // Even without noise, a magnet's faint tail must not cut a stretch short.
        const double tolerance = 2e-4 * kink.jump * fitted.contact;
        const auto before = bestStretch(time, skipped.from, std::min(room.from, skipped.from), tolerance);
        const auto after = bestStretch(time, skipped.to, std::max(room.to, skipped.to), tolerance);
        if (!before || !after) {
            return std::nullopt;
        }
        const double margin = round < rounds ? (skipped.to - skipped.from) / 2 : 0;
        auto collision = fitMeetingWithin({*before, *after}, stretchBetween(before->to - margin, after->from + margin));
        if (!collision) {
            return std::nullopt;
        }
        fitted.collision = std::move(*collision);
        if (round == rounds) {
            break;
        }
        time = fitted.collision.time;
        fitted.contact = contactLengthOf(fitted.collision, m_motion, m_scatters);
        const double half = fitted.contact / 2;
        // A point at the very corner belongs to both sides. The last look at the contact needs points within it.
        const double wanted =
            round + 1 < rounds ? std::max(half, (kink.extent.to - kink.extent.from) / 2) : half - 1e-6 * m_step;
        // Where there is little room, four points for each parabola matter more than the contact's faint ends.
        const auto within = [&](double limit) {
            const double spare = std::abs(limit - time) - reachOf(limit, time, 4) - 1e-6 * m_step;
            return std::min(wanted, std::max(spare, 0.6 * half - 1e-6 * m_step));
        };
        skipped = {time - within(room.from), time + within(room.to)};
    }
    return fitted;
}

} // namespace carom
