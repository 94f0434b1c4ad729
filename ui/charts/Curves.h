#pragma once

#include "core/model/Lab.h"
#include "core/text/Ledger.h"
#include "core/text/Quantity.h"
#include "ui/drawing/PaintStyle.h"

#include <QPointF>

namespace carom {

/// The value after any jump at that time; nothing outside the line's times.
std::optional<double> valueOnLine(const QList<QPointF>& points, double time);

/// One line of a chart, in seconds and SI units. A jump is two points of the same time.
struct Curve {
    enum class Role : std::uint8_t {
        Ball,
        Total,      ///< The total energy, or the total momentum of the balls.
        Kinetic,    ///< The kinetic energy of all balls, where that is not all the energy.
        Store,      ///< One of the Ledger's: another form of energy, or the momentum that the walls have taken.
        Supply,     ///< The work done by pushes, or the momentum from outside.
        WithStores, ///< The momentum of balls and walls, which never changes.
        CentreOfMass,
        Area,    ///< The area under a force, up to the playhead.
        Mean,    ///< The mean of a force over its contact.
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
    std::optional<QPointF> labelAt{}; ///< Where its label belongs, if not at its end.
    bool isConserved = false;         ///< A law keeps it level throughout the run, and its label says so.

    bool isBand() const { return !bandTop.isEmpty(); }
    std::optional<double> valueAt(double time) const { return valueOnLine(points, time); }
};

/// Adds a point, and drops one that lies inside a level stretch.
void extendLine(QList<QPointF>& points, QPointF point, double noise);
/// A dense line with fewer points, but the same extremes.
QList<QPointF> thinned(const QList<QPointF>& points);
/// The lowest and the highest value, with zero between them.
std::pair<double, double> extremesOf(const std::vector<Curve>& curves);

/// More balls than these make a tangle.
inline constexpr std::size_t fewBalls = 3;
/// The number of balls that are not fixed.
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
/// One for each of the request's balls, labelled with its number.
std::vector<Curve> ballCurves(const Run& run, const CurveRequest& request, const PaintStyle& style);
/// The force on one ball with all its samples.
QList<QPointF> forceLine(const Run& run, BallIndex ball, Quantity quantity, double from, double until);

/// Whether it is a position or a velocity.
bool isMotion(Quantity quantity);
double typicalSize(const Run& run, Quantity quantity);
QColor colorOf(const Ledger::Entry& entry, const PaintStyle& style);

/// The force on each ball, with the area under its latest push up to `now`. That area is named as the change of
/// momentum wherever no other force has a share in the change.
std::vector<Curve> forceCurves(const Run& run, const CurveRequest& request, double now, const PaintStyle& style);

/// The curves of all balls together: the Ledger of energy or momentum, or the motion of the centre of mass. One that
/// would only repeat another in the requested times is left out.
std::vector<Curve> systemCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style);
/// The lines of text that the labels of those curves can have, on the whole page that has a chart of this quantity.
QStringList possibleSystemLabels(const Playback& playback, Quantity quantity);

/// The kinetic energy or the momentum of all balls.
QList<QPointF> lineOfAllBalls(const Run& run, const CurveRequest& request);

} // namespace carom
