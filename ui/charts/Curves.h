#pragma once

#include "core/model/Lab.h"
#include "core/text/Ledger.h"
#include "core/text/Quantity.h"
#include "ui/drawing/PaintStyle.h"

#include <QPointF>

namespace carom {

/// The value after any jump at that time; nothing outside the line's times.
std::optional<double> valueOnLine(const QList<QPointF>& points, double time);

/// One line or band of a chart, in seconds and SI units. A jump is two points of the same time.
struct Curve {
    enum class Role : std::uint8_t {
        Ball,
        Group,      ///< Balls that cannot be told apart in a stack.
        Total,      ///< The total energy, or the total momentum of the balls.
        Kinetic,    ///< The kinetic energy of all balls, where that is not all the energy.
        Store,      ///< One of the Ledger's: another form of energy, or the momentum that the walls have taken.
        Supply,     ///< What pushes, other forces from outside or the hand have given.
        WithStores, ///< The momentum of balls and walls.
        CentreOfMass,
        Area,    ///< The area under a force, up to the playhead.
        Mean,    ///< The mean of a force over its contact.
        Earlier, ///< A ball in the trial before. It has no label.
        Sweep,   ///< An outcome against a start value, and not against time.
    };
    /// What lies between two lines. The bottom is the one nearer to zero.
    struct Band {
        QList<QPointF> bottom;
        QList<QPointF> top;
    };
    /// What stands at a curve's end.
    struct Caption {
        QString name{};  ///< Plain text; it may have several lines.
        QString value{}; ///< The present one, in the unit of the axis.
        QPointF place{};
        bool isMinor = false; ///< It is shown only where its band is as high as it, and nothing is in the way.
    };

    Role role = Role::Ball;
    QString label; ///< Plain text; it may have several lines.
    QColor color;
    QList<QPointF> points; ///< Its own values, also in a stack.
    /// With any, it is drawn as these and not as a line. A momentum has one above zero and one below.
    std::vector<Band> bands{};
    double tint = 0.2;               ///< The share of its colour in the bands.
    std::optional<BallIndex> ball{}; ///< The number that its ball has on the clock.
    std::optional<Caption> caption{};
    QList<QPointF> stackedLine{}; ///< Of a line that is drawn on top of others, and so not at its own values.

    bool isBand() const { return !bands.empty(); }
    bool isOfBalls() const { return role == Role::Ball || role == Role::Group; }
    /// Whether it has a value at each moment, which an area and a mean have not.
    bool isMomentary() const { return role != Role::Area && role != Role::Mean; }
    const QList<QPointF>& line() const { return stackedLine.isEmpty() ? points : stackedLine; }
    std::optional<double> valueAt(double time) const { return valueOnLine(points, time); }
    /// The bottom and the top of what is drawn at that time, or at the nearest that it has. A line has them equal.
    std::pair<double, double> extentAt(double time) const;
};

/// Adds a point, and drops one that lies inside a level stretch.
void extendLine(QList<QPointF>& points, QPointF point, double noise);
/// A dense line with fewer points, but the same extremes.
QList<QPointF> thinned(const QList<QPointF>& points);
/// The lowest and the highest value, with zero between them.
std::pair<double, double> extremesOf(const std::vector<Curve>& curves);

/// More balls than these make a tangle.
inline constexpr std::size_t fewBalls = 3;
/// Whether the ball is free, or only held by a hand.
bool canMove(const Leg& leg, BallIndex ball);
std::size_t movingBallCount(const Leg& leg);
/// The balls that get a curve or a bar of their own: all of a few, otherwise the selected ones or else the heaviest.
std::vector<BallIndex> chartedBalls(const Lab& lab);

/// What is drawn of a run.
struct CurveRequest {
    Quantity quantity;
    const Leg& leg; ///< The one on the clock, whose numbers the balls go by.
    std::vector<BallIndex> balls;
    Viewpoint viewpoint;
    double from = 0;
    double until = 0;
};
/// One for each of the request's balls, labelled with its number.
std::vector<Curve> ballCurves(const Run& run, const CurveRequest& request, const PaintStyle& style);
/// The force on one ball with all its samples.
QList<QPointF> forceLine(const Run& run, BallId ball, Quantity quantity, double from, double until);

/// s at which a hand last made a change, up to the time on the clock.
std::optional<double> timeOfLastChange(const Playback& playback);

/// Whether it is a position or a velocity.
bool isMotion(Quantity quantity);
double typicalSize(const Run& run, Quantity quantity);
QColor colorOf(const Ledger::Entry& entry, const PaintStyle& style);

/// The force on each ball, with the area under its latest push up to `now`. That area is named as the change of
/// momentum wherever no other force has a share in the change.
std::vector<Curve> forceCurves(const Run& run, const CurveRequest& request, double now, const PaintStyle& style);

} // namespace carom
