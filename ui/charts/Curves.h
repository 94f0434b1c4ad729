#pragma once

#include "core/model/Lab.h"
#include "core/text/Quantity.h"
#include "ui/drawing/PaintStyle.h"

#include <QPointF>

namespace carom {

/// One line of a chart, in seconds and SI units. A jump is two points of the same time.
struct Curve {
    enum class Role : std::uint8_t {
        Ball,
        AllBalls,
        Taken,   ///< What has left the balls: the walls' momentum, or the converted energy.
        Total,   ///< All balls and what was taken, which never changes.
        Earlier, ///< A ball in the trial before. It has no label.
        Sweep,   ///< An outcome against a start value, and not against time.
    };

    Role role = Role::Ball;
    QString label;
    QColor color;
    QList<QPointF> points;

    /// After any jump at that time; nothing outside the curve's times.
    std::optional<double> valueAt(double time) const;
};

/// The balls that get a curve or a bar of their own: all of a few, otherwise the selected ones.
std::vector<BallIndex> chartedBalls(const Lab& lab);

/// What is drawn of a run.
struct CurveRequest {
    Quantity quantity = Quantity::Energy;
    std::vector<BallIndex> balls;
    Viewpoint viewpoint;
    double from = 0;
    double until = 0;
};
/// Dense curves are thinned, keeping their extremes.
std::vector<Curve> curvesOf(const Run& run, const CurveRequest& request, const PaintStyle& style);
/// The size that values of the quantity have in this scene.
double typicalSize(const Scales& scales, Quantity quantity);

} // namespace carom
