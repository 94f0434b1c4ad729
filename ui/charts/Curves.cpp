#include "ui/charts/Curves.h"

#include "core/scene/Rounding.h"
#include "core/timeline/Trajectories.h"

namespace carom {

namespace {

QList<QPointF> motionLine(const Run& run, BallId ball, const CurveRequest& request)
{
    const double size = typicalSize(run, request.quantity);
    const bool isRigid = !run.scene().isSoft();
    QList<QPointF> points;
    for (const BallSample& sample : ballHistory(run.timeline(), ball, request.from, request.until)) {
        // What a ball has only between two rigid hits of one instant would draw a spike.
        if (isRigid && points.size() >= 2 && points[points.size() - 2].x() >= startOfMoment(sample.time)) {
            points.removeLast();
        }
        const double value = valueOf(request.quantity, sample.mass, request.viewpoint.seen(sample.state, sample.time));
        extendLine(points, {sample.time, withoutNoise(value, size)}, 0);
    }
    return points;
}

double valueNearest(const QList<QPointF>& line, double time)
{
    return line.isEmpty() ? 0 : valueOnLine(line, std::clamp(time, line.front().x(), line.back().x())).value_or(0);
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

std::pair<double, double> Curve::extentAt(double time) const
{
    if (!isBand()) {
        const double value = valueNearest(line(), time);
        return {value, value};
    }
    std::pair extent(valueNearest(bands.front().bottom, time), valueNearest(bands.front().top, time));
    if (bands.size() > 1 && valueNearest(points, time) < 0) {
        extent = {valueNearest(bands.back().bottom, time), valueNearest(bands.back().top, time)};
    }
    return extent;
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
    const auto include = [&](const QList<QPointF>& line) {
        for (const QPointF point : line) {
            extremes = {std::min(extremes.first, point.y()), std::max(extremes.second, point.y())};
        }
    };
    for (const Curve& curve : curves) {
        include(curve.line());
        std::ranges::for_each(curve.bands, include, &Curve::Band::top);
    }
    return extremes;
}

bool canMove(const Leg& leg, BallIndex ball)
{
    return !leg.scene->balls[ball].fixed || std::ranges::binary_search(leg.held, ball);
}

std::size_t movingBallCount(const Leg& leg)
{
    return std::ranges::count(leg.scene->balls, false, &Ball::fixed) + leg.held.size();
}

std::vector<BallIndex> chartedBalls(const Lab& lab)
{
    constexpr std::size_t mostSelected = 6;
    const Leg& leg = lab.playback().leg();
    const Scene& scene = *leg.scene;
    std::vector<BallIndex> balls;
    for (BallIndex ball = 0; ball < scene.ballCount() && balls.size() <= fewBalls; ++ball) {
        if (canMove(leg, ball)) {
            balls.push_back(ball);
        }
    }
    if (balls.size() <= fewBalls) {
        return balls;
    }
    balls = lab.selection().balls();
    std::erase_if(balls, [&](BallIndex ball) { return ball >= scene.ballCount() || !canMove(leg, ball); });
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
        const BallId id = request.leg.idOf(ball);
        curves.push_back({.label = QString::number(ball + 1),
                          .color = style.legible(request.leg.scene->balls[ball].color),
                          .points = thinned(dimensionOf(request.quantity) == Dimension::Force
                                                ? forceLine(run, id, request.quantity, request.from, request.until)
                                                : motionLine(run, id, request)),
                          .ball = ball});
    }
    return curves;
}

QList<QPointF> forceLine(const Run& run, BallId ball, Quantity quantity, double from, double until)
{
    QList<QPointF> points;
    for (const ForceSample& sample : forceHistory(run.timeline(), ball, from, until)) {
        extendLine(points, {sample.time, withoutNoise(componentOf(quantity, sample.force), maxNorm(sample.force))}, 0);
    }
    return points;
}

std::optional<double> timeOfLastChange(const Playback& playback)
{
    const std::vector<const Change*>& changes = playback.timeline().legs().changes();
    const auto next = std::ranges::upper_bound(changes, endOfMoment(playback.time()), {}, &Change::time);
    return next == changes.begin() || playback.time() == 0 ? std::nullopt : std::optional((*(next - 1))->time);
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
