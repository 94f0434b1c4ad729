#pragma once

#include "core/measure/Analysis.h"
#include "core/measure/Scatter.h"

namespace carom {

/// Some of a path's points in a row. The path must outlive it.
struct PathPart {
    std::span<const double> times;
    std::span<const Vec2> positions;
};

/// With both ends.
PathPart partOf(const MeasuredPath& path, FitStretch stretch);

/// The parabola of least squares through three points or more, or the line through two.
class PathFit {
public:
    explicit PathFit(PathPart part);

    Flight at(double time) const;
    /// m/s of the straight line through the points.
    Vec2 meanVelocity() const { return m_coefficients[1] / m_halfSpan; }
    double meanTime() const { return m_middle + m_centres[0] * m_halfSpan; }
    /// With uncertainties, which are never less than the path's scatter gives.
    FittedFlight withErrorsAt(double time, const PathScatter& scatter) const;

private:
    double scaled(double time) const { return (time - m_middle) / m_halfSpan; }
    /// The polynomials of degree 0 to 3 that are orthogonal on the points, and then their slopes.
    std::array<double, 4> termsAt(double scaledTime) const;
    std::array<double, 4> slopesAt(double scaledTime) const;
    /// m² of the independent noise that would disturb a fit of that degree as much as its residuals do.
    double varianceAlong(double Vec2::* axis, double noise, std::size_t degree) const;

    PathPart m_part;
    double m_middle;
    double m_halfSpan;
    std::array<double, 4> m_centres{}; ///< Of the recurrence that gives each polynomial from the two before.
    std::array<double, 4> m_ratios{};
    std::array<double, 4> m_weights{};    ///< 1 over the sum of each polynomial's squares; 0 if the points are too few.
    std::array<Vec2, 4> m_coefficients{}; ///< The last is not part of the fit, and only tells how well that fits.
};

} // namespace carom
