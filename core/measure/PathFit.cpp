#include "core/measure/PathFit.h"

#include <algorithm>
#include <numeric>

namespace carom {

PathPart partOf(const MeasuredPath& path, FitStretch stretch)
{
    const auto first = std::ranges::lower_bound(path.times, stretch.from);
    const auto last = std::ranges::upper_bound(first, path.times.end(), stretch.to);
    const auto offset = static_cast<std::size_t>(first - path.times.begin());
    const auto count = static_cast<std::size_t>(last - first);
    return {std::span(path.times).subspan(offset, count), std::span(path.positions).subspan(offset, count)};
}

PathFit::PathFit(PathPart part)
    : m_part(part), m_middle(std::midpoint(part.times.front(), part.times.back())),
      m_halfSpan((part.times.back() - part.times.front()) / 2)
{
    for (std::size_t degree = 0; degree < std::min(m_weights.size(), part.times.size()); ++degree) {
        double squares = 0;
        double moment = 0;
        Vec2 sum;
        for (std::size_t point = 0; point < part.times.size(); ++point) {
            const double time = scaled(part.times[point]);
            const double term = termsAt(time)[degree];
            squares += term * term;
            moment += term * term * time;
            sum += (part.positions[point] - part.positions.front()) * term;
        }
        if (squares < 1e-12) {
            break; // The points lie in too few clumps.
        }
        m_weights[degree] = 1 / squares;
        m_centres[degree] = moment / squares;
        m_ratios[degree] = degree > 0 ? squares * m_weights[degree - 1] : 0;
        m_coefficients[degree] = sum / squares;
    }
}

std::array<double, 4> PathFit::termsAt(double scaledTime) const
{
    const double first = scaledTime - m_centres[0];
    const double second = (scaledTime - m_centres[1]) * first - m_ratios[1];
    return {1, first, second, (scaledTime - m_centres[2]) * second - m_ratios[2] * first};
}

std::array<double, 4> PathFit::slopesAt(double scaledTime) const
{
    const double second = 2 * scaledTime - m_centres[0] - m_centres[1];
    const double third = termsAt(scaledTime)[2] + (scaledTime - m_centres[2]) * second - m_ratios[2];
    return {0, 1 / m_halfSpan, second / m_halfSpan, third / m_halfSpan};
}

Flight PathFit::at(double time) const
{
    const auto terms = termsAt(scaled(time));
    const auto slopes = slopesAt(scaled(time));
    const auto& [constant, linear, square, cubic] = m_coefficients;
    return {m_part.positions.front() + constant + linear * terms[1] + square * terms[2],
            linear * slopes[1] + square * slopes[2], square * (2 / (m_halfSpan * m_halfSpan))};
}

double PathFit::varianceAlong(double Vec2::* axis, double noise, std::size_t degree) const
{
    const std::size_t count = m_part.times.size();
    const auto isZero = [=](Vec2 coefficient) { return coefficient.*axis == 0; };
    if (count <= degree + 1 || std::ranges::all_of(m_coefficients, isZero)) {
        return noise * noise;
    }
    // The means of a few blocks show a slow wobble that the noise of many single points would hide.
    const std::size_t blocks = std::min<std::size_t>(count, 24);
    double squares = 0;
    double products = 0;
    double previous = 0;
    for (std::size_t block = 0; block < blocks; ++block) {
        const std::size_t first = block * count / blocks;
        const std::size_t last = (block + 1) * count / blocks;
        double sum = 0;
        for (std::size_t point = first; point < last; ++point) {
            const auto terms = termsAt(scaled(m_part.times[point]));
            sum += m_part.positions[point].*axis - m_part.positions.front().*axis;
            for (std::size_t term = 0; term <= degree; ++term) {
                sum -= m_coefficients[term].*axis * terms[term];
            }
        }
        const double residual = sum / std::sqrt(static_cast<double>(last - first));
        squares += residual * residual;
        products += residual * previous;
        previous = residual;
    }
    const auto size = static_cast<double>(blocks);
    // Each fitted number lowers the correlation of neighbours by about 1 over their count.
    const auto fitted = static_cast<double>(degree + 1);
    const double found = blocks >= 8 && squares > 0 ? products / squares : -1;
    const double correlation = std::clamp(found + (fitted + 6 * std::max(found, 0.0)) / size, 0.0, 0.9);
    const double widening = (1 + correlation) / (1 - correlation);
    // The fit also takes up more of correlated residuals than of independent ones.
    const double freedom = std::max(size - fitted * widening, (size - fitted) / 2);
    return std::max(noise * noise, squares / freedom * widening);
}

FittedFlight PathFit::withErrorsAt(double time, const PathScatter& scatter) const
{
    constexpr std::size_t mostPointsOfLine = 6;
    FittedFlight fitted{at(time), {}};
    const auto slopes = slopesAt(scaled(time));
    const double leverage = slopes[1] * slopes[1] * m_weights[1] + slopes[2] * slopes[2] * m_weights[2];
    const auto terms = termsAt(scaled(time));
    const double placeLeverage = m_weights[0] + terms[1] * terms[1] * m_weights[1] + terms[2] * terms[2] * m_weights[2];
    // What the computer's own rounding leaves in a position, also by way of the times.
    const double resolution = 1e-11 * (maxNorm(m_part.positions.front()) + maxNorm(m_part.positions.back())) +
                              1e-14 * std::abs(time) * maxNorm(fitted.flight.velocity);
    const auto cleaned = [=](double value, double scale) { return std::abs(value) * scale > resolution ? value : 0; };
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double variance = varianceAlong(axis, scatter.noise.*axis, 2);
        // A stretch that is too long for a parabola shows in a cubic term beyond twice its own noise.
        const double cubic = m_coefficients[3].*axis;
        const double cubicError = std::sqrt(varianceAlong(axis, scatter.noise.*axis, 3) * m_weights[3]);
        const double misfit = std::max(0.0, std::abs(cubic) - 2 * cubicError) * slopes[3];
        // Rounding does not average out while the way between samples is nearly a whole number of steps.
        const double rounding = scatter.rounding.*axis / (2 * m_halfSpan);
        double error = std::sqrt(variance * leverage + misfit * misfit + rounding * rounding / 12);
        const double squareSpan = m_halfSpan * m_halfSpan;
        // Through a few points, a bend that is only noise would lead far from the slope that a class works out. The
        // uncertainty covers that bend.
        const double square = m_coefficients[2].*axis;
        // Three points lie on a parabola in any case, and so do not show their noise.
        const bool isUnchecked =
            m_part.times.size() == 3 && std::abs(square * slopes[2]) < 0.15 * std::abs(fitted.flight.velocity.*axis);
        if (isUnchecked || (m_part.times.size() <= mostPointsOfLine && square * square < 9 * variance * m_weights[2])) {
            fitted.flight.position.*axis -= square * terms[2];
            fitted.flight.velocity.*axis -= square * slopes[2];
            fitted.flight.acceleration.*axis = 0;
            error = std::hypot(error, square * slopes[2]);
        }
        fitted.positionError.*axis = cleaned(std::sqrt(variance * placeLeverage), 1);
        fitted.velocityError.*axis = cleaned(error, m_halfSpan);
        fitted.accelerationError.*axis = cleaned(2 * std::sqrt(variance * m_weights[2]) / squareSpan, squareSpan);
        fitted.flight.velocity.*axis = cleaned(fitted.flight.velocity.*axis, m_halfSpan);
        fitted.flight.acceleration.*axis = cleaned(fitted.flight.acceleration.*axis, squareSpan);
    }
    return fitted;
}

} // namespace carom
