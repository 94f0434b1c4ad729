#include "ui/charts/Curves.h"

#include "core/scene/Rounding.h"
#include "core/timeline/Trajectories.h"

namespace carom {

namespace {

QList<QPointF> motionLine(const Run& run, BallIndex ball, const CurveRequest& request)
{
    const double mass = run.scene().balls[ball].mass;
    const double size = typicalSize(run, request.quantity);
    const bool isRigid = !run.scene().isSoft();
    QList<QPointF> points;
    for (const PathPoint& point : asPolyline(ballPath(run.timeline(), ball, request.from, request.until))) {
        // What a ball has only between two rigid hits of one instant would draw a spike.
        if (isRigid && points.size() >= 2 && points[points.size() - 2].x() >= startOfMoment(point.time)) {
            points.removeLast();
        }
        const double value = valueOf(request.quantity, mass, request.viewpoint.seen(point.state, point.time));
        extendLine(points, {point.time, withoutNoise(value, size)}, 0);
    }
    return points;
}

} // namespace

std::optional<double> valueOnLine(const QList<QPointF>& points, double time)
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

void extendLine(QList<QPointF>& points, QPointF point, double noise)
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
    constexpr qsizetype mostPoints = 320; // Qt Charts slows down with more in a series.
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

std::pair<double, double> extremesOf(const std::vector<Curve>& curves)
{
    std::pair extremes(0.0, 0.0);
    for (const Curve& curve : curves) {
        for (const QPointF point : curve.points + curve.bandTop) {
            extremes = {std::min(extremes.first, point.y()), std::max(extremes.second, point.y())};
        }
    }
    return extremes;
}

std::size_t movingBallCount(const Scene& scene)
{
    return std::ranges::count(scene.balls, false, &Ball::fixed);
}

std::vector<BallIndex> chartedBalls(const Lab& lab)
{
    constexpr std::size_t mostSelected = 6;
    const Scene& scene = lab.scene();
    std::vector<BallIndex> balls;
    for (BallIndex ball = 0; ball < scene.ballCount() && balls.size() <= fewBalls; ++ball) {
        if (!scene.balls[ball].fixed) {
            balls.push_back(ball);
        }
    }
    if (balls.size() <= fewBalls) {
        return balls;
    }
    balls = lab.selection().balls();
    std::erase_if(balls, [&](BallIndex ball) { return ball >= scene.ballCount() || scene.balls[ball].fixed; });
    if (balls.empty()) {
        const auto heaviest =
            std::ranges::max_element(scene.balls, {}, [](const Ball& ball) { return ball.fixed ? 0 : ball.mass; });
        return {static_cast<BallIndex>(heaviest - scene.balls.begin())};
    }
    balls.resize(std::min(balls.size(), mostSelected));
    std::ranges::sort(balls);
    return balls;
}

std::vector<Curve> ballCurves(const Run& run, const CurveRequest& request, const PaintStyle& style)
{
    std::vector<Curve> curves;
    curves.reserve(request.balls.size());
    for (const BallIndex ball : request.balls) {
        curves.push_back({Curve::Role::Ball, QString::number(ball + 1), style.legible(run.scene().balls[ball].color),
                          thinned(dimensionOf(request.quantity) == Dimension::Force
                                      ? forceLine(run, ball, request.quantity, request.from, request.until)
                                      : motionLine(run, ball, request))});
    }
    return curves;
}

QList<QPointF> forceLine(const Run& run, BallIndex ball, Quantity quantity, double from, double until)
{
    QList<QPointF> points;
    for (const ForceSample& sample : forceHistory(run.timeline(), ball, from, until)) {
        extendLine(points, {sample.time, withoutNoise(componentOf(quantity, sample.force), maxNorm(sample.force))}, 0);
    }
    return points;
}

bool isMotion(Quantity quantity)
{
    return dimensionOf(quantity) == Dimension::Length || dimensionOf(quantity) == Dimension::Speed;
}

double typicalSize(const Run& run, Quantity quantity)
{
    return typicalSize(run.scene(), run.scales(), dimensionOf(quantity));
}

QColor colorOf(const Ledger::Entry& entry, const PaintStyle& style)
{
    return entry.color ? style.legible(*entry.color) : style.muted;
}

} // namespace carom
