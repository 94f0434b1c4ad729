#include "ui/charts/Curves.h"

#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"

namespace carom {

std::optional<double> Curve::valueAt(double time) const
{
    return valueOnLine(points, time);
}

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
    const Scene& scene = run.scene();
    const double size = typicalSize(run.scales(), request.quantity);
    std::vector<Curve> curves;
    for (const BallIndex ball : request.balls) {
        QList<QPointF> points;
        for (const PathPoint& point : asPolyline(ballPath(run.timeline(), ball, request.from, request.until))) {
            const double value =
                valueOf(request.quantity, scene.balls[ball].mass, request.viewpoint.seen(point.state, point.time));
            // What a ball has only between two rigid hits of one instant would draw a spike.
            if (!scene.isSoft() && points.size() >= 2 && points[points.size() - 2].x() >= startOfMoment(point.time)) {
                points.removeLast();
            }
            extendLine(points, {point.time, withoutNoise(value, size)}, 0);
        }
        curves.push_back(
            {Curve::Role::Ball, QString::number(ball + 1), style.legible(scene.balls[ball].color), thinned(points)});
    }
    return curves;
}

double typicalSize(const Scales& scales, Quantity quantity)
{
    const double force = scales.energy / scales.length;
    const std::array sizes{scales.energy, scales.momentum, scales.momentum, scales.length, scales.length,
                           scales.speed,  scales.speed,    force,           force};
    return sizes.at(static_cast<std::size_t>(quantity));
}

bool hasOtherEnergy(const Scene& scene)
{
    return convertsEnergy(scene) || traitsOf(scene).hasForces;
}

double energyReleased(const std::vector<SpringRelease>& springs, double from, double until)
{
    double energy = 0;
    for (const SpringRelease& spring : springs) {
        energy += spring.time >= from && spring.time <= until ? spring.energy : 0;
    }
    return energy;
}

QColor springColor(const PaintStyle& style)
{
    return style.legible(0x4d7c0f);
}

QColor internalEnergyColor(const PaintStyle& style)
{
    return style.legible(0x8c564b);
}

QColor potentialEnergyColor(const PaintStyle& style)
{
    return style.legible(0x6d4fc2);
}

QColor frictionHeatColor(const PaintStyle& style)
{
    return style.legible(0xb91c1c);
}

QColor outsideColor(const PaintStyle& style)
{
    return style.legible(0x0f766e);
}

} // namespace carom
