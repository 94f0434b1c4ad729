#include "ui/charts/Curves.h"

#include "core/text/Formatting.h"
#include "core/timeline/Trajectories.h"

#include <QCoreApplication>

namespace carom {

namespace {

constexpr std::size_t mostChartedBalls = 6;
/// Qt Charts slows down with more points in a series.
constexpr qsizetype mostPoints = 320;

double entryOf(Quantity quantity, Curve::Role role, const Totals& totals)
{
    const auto part = [&](double energy, Vec2 momentum) {
        return quantity == Quantity::Energy ? energy : componentOf(quantity, momentum);
    };
    return (role != Curve::Role::Taken ? part(totals.kineticEnergy, totals.momentum) : 0) +
           (role != Curve::Role::AllBalls ? part(totals.energyConverted, totals.momentumToWalls) : 0);
}

/// Adds a point, and drops one that lies inside a level stretch.
void extend(QList<QPointF>& points, QPointF point, double noise)
{
    const qsizetype count = points.size();
    if (count >= 2 && std::abs(points[count - 1].y() - point.y()) <= noise &&
        std::abs(points[count - 2].y() - point.y()) <= noise) {
        points.removeLast();
    }
    points.append(point);
}

QList<QPointF> thinned(const QList<QPointF>& points)
{
    if (points.size() <= mostPoints) {
        return points;
    }
    const double slice = (points.back().x() - points.front().x()) / (mostPoints / 2.0 - 2);
    QList<QPointF> result{points.front()};
    for (auto first = points.begin(); first != points.end();) {
        const auto last =
            std::find_if(first, points.end(), [&](QPointF point) { return point.x() > first->x() + slice; });
        const auto [lowest, highest] =
            std::minmax_element(first, last, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        result << *std::min(lowest, highest) << *std::max(lowest, highest);
        first = last;
    }
    return result << points.back();
}

Curve totalsCurve(Curve curve, Quantity quantity, const std::vector<TotalsSample>& samples, double size)
{
    constexpr double drift = 1e-11;
    for (const TotalsSample& sample : samples) {
        // Hits that only rounding keeps apart, such as those of a symmetric break, would draw a spike between them.
        if (&sample != &samples.front() && &sample != &samples.back() &&
            (&sample + 1)->time - sample.time < 1e-9 * sample.time) {
            continue;
        }
        if (!curve.points.isEmpty()) {
            extend(curve.points, {sample.time, curve.points.back().y()}, drift * size);
        }
        extend(curve.points, {sample.time, withoutNoise(entryOf(quantity, curve.role, sample.totals), 10 * size)},
               drift * size);
    }
    curve.points = thinned(curve.points);
    return curve;
}

} // namespace

std::optional<double> Curve::valueAt(double time) const
{
    if (points.isEmpty() || endOfMoment(time) < points.front().x() || startOfMoment(time) > points.back().x()) {
        return std::nullopt;
    }
    // At zero the scene is as given, even if a collision follows at once.
    const auto next =
        time == 0 ? points.begin() + 1 : std::ranges::upper_bound(points, endOfMoment(time), {}, &QPointF::x);
    const QPointF last = *(next - 1);
    if (next == points.end() || time <= last.x()) {
        return last.y();
    }
    return last.y() + (next->y() - last.y()) * (time - last.x()) / (next->x() - last.x());
}

std::vector<BallIndex> chartedBalls(const Lab& lab)
{
    const Scene& scene = lab.scene();
    std::vector<BallIndex> balls;
    for (BallIndex ball = 0; ball < scene.ballCount() && balls.size() <= mostChartedBalls; ++ball) {
        if (!scene.balls[ball].fixed) {
            balls.push_back(ball);
        }
    }
    if (balls.size() > mostChartedBalls) {
        balls = lab.selection().balls();
        balls.resize(std::min(balls.size(), mostChartedBalls));
        std::ranges::sort(balls);
    }
    return balls;
}

double typicalSize(const Scales& scales, Quantity quantity)
{
    const std::array sizes{scales.energy, scales.momentum, scales.momentum, scales.length,
                           scales.length, scales.speed,    scales.speed};
    return sizes.at(static_cast<std::size_t>(quantity));
}

std::vector<Curve> curvesOf(const Run& run, const CurveRequest& request, const PaintStyle& style)
{
    const Quantity quantity = request.quantity;
    const Scene& scene = run.scene();
    const double size = typicalSize(run.scales(), quantity);
    std::vector<Curve> curves;

    if (quantity <= Quantity::MomentumY) {
        std::vector<TotalsSample> samples = totalsHistory(run.timeline(), request.from, request.until);
        for (TotalsSample& sample : samples) {
            sample.totals = request.viewpoint.seen(sample.totals);
        }
        const bool energy = quantity == Quantity::Energy;
        const auto add = [&](Curve::Role role, const QString& label, const QColor& color) {
            curves.push_back(totalsCurve({role, label, color, {}}, quantity, samples, size));
        };
        const bool hasWalls = scene.arena.boundary == Boundary::Walls || std::ranges::any_of(scene.balls, &Ball::fixed);
        const bool loses = !scene.balls.empty() && (energy ? convertsEnergy(scene) : hasWalls);
        if (loses) {
            // A spring's release counts negative, which no internal energy could.
            const QString converted = scene.springs.empty() ? QCoreApplication::translate("Charts", "Internal")
                                                            : QCoreApplication::translate("Charts", "Converted");
            add(Curve::Role::Taken, energy ? converted : QCoreApplication::translate("Charts", "Walls"), style.muted);
        }
        add(Curve::Role::AllBalls, allBallsName(), style.ink);
        if (loses) {
            add(Curve::Role::Total, totalName(), style.ink);
        }
    }
    for (const BallIndex ball : request.balls) {
        Curve curve{Curve::Role::Ball, QString::number(ball + 1), style.legible(scene.balls[ball].color), {}};
        for (const PathPoint& point : asPolyline(ballPath(run.timeline(), ball, request.from, request.until))) {
            const double value =
                valueOf(quantity, scene.balls[ball].mass, request.viewpoint.seen(point.state, point.time));
            extend(curve.points, {point.time, withoutNoise(value, size)}, 0);
        }
        curve.points = thinned(curve.points);
        curves.push_back(std::move(curve));
    }
    return curves;
}

} // namespace carom
