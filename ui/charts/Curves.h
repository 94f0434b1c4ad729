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
        Total,   ///< The total energy, or the total momentum of the balls.
        Kinetic, ///< Of all balls, where that is not all the energy.
        Potential,
        Spring,
        Internal,
        Heat,    ///< Of friction.
        Outside, ///< The work done by pushes, or the momentum from outside.
        Walls,
        WithWalls, ///< The momentum of balls and walls, which never changes.
        CentreOfMass,
        Area,    ///< Under a force, up to the playhead.
        Mean,    ///< Of a force, over its contact.
        Earlier, ///< A ball in the trial before. It has no label.
        Sweep,   ///< An outcome against a start value, and not against time.
    };

    Role role = Role::Ball;
    QString label; ///< Plain text; it may have several lines.
    QColor color;
    QList<QPointF> points;
    /// A band lies between these two lines: an area, or energy that is stacked on the kinetic energy.
    QList<QPointF> bandBottom{};
    QList<QPointF> bandTop{};
    std::optional<QPointF> labelAt{}; ///< In place of its end.
    bool isConserved = false;         ///< A law keeps it level throughout the run, and its label says so.

    bool isBand() const { return !bandTop.isEmpty(); }
    std::optional<double> valueAt(double time) const;
};

/// After any jump at that time; nothing outside the line's times.
std::optional<double> valueOnLine(const QList<QPointF>& points, double time);
/// Adds a point, and drops one that lies inside a level stretch.
void extendLine(QList<QPointF>& points, QPointF point, double noise);
/// A dense line with fewer points, but the same extremes.
QList<QPointF> thinned(const QList<QPointF>& points);

/// More balls than these make a tangle.
inline constexpr std::size_t fewBalls = 3;
/// Those that are not fixed.
std::size_t movingBallCount(const Scene& scene);
/// The balls that get a curve or a bar of their own: all of a few, otherwise the selected ones or else the heaviest.
std::vector<BallIndex> chartedBalls(const Lab& lab);

/// What is drawn of a run.
struct CurveRequest {
    Quantity quantity = Quantity::Energy;
    std::vector<BallIndex> balls;
    Viewpoint viewpoint;
    double from = 0;
    double until = 0;
};
std::vector<Curve> ballCurves(const Run& run, const CurveRequest& request, const PaintStyle& style);
/// The size that values of the quantity have in this scene.
double typicalSize(const Scales& scales, Quantity quantity);

/// Whether the charts have more to show than kinetic energy.
bool hasOtherEnergy(const Scene& scene);
/// J that the springs give off from one time up to another.
double energyReleased(const std::vector<SpringRelease>& springs, double from, double until);

/// The same in curves and bars, and none that the palette gives a ball.
QColor springColor(const PaintStyle& style);
QColor internalEnergyColor(const PaintStyle& style);
QColor potentialEnergyColor(const PaintStyle& style);
QColor frictionHeatColor(const PaintStyle& style);
QColor outsideColor(const PaintStyle& style);

} // namespace carom
