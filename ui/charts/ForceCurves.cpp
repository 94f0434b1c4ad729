#include "ui/charts/ForceCurves.h"

#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/ForceTrajectories.h"
#include "core/timeline/Trajectories.h"

#include <QCoreApplication>

namespace carom {

namespace {

QList<QPointF> forceLine(const Run& run, BallIndex ball, Quantity quantity, double from, double until)
{
    QList<QPointF> points;
    for (const ForceSample& sample : forceHistory(run.timeline(), ball, from, until)) {
        extendLine(points, {sample.time, withoutNoise(componentOf(quantity, sample.force), maxNorm(sample.force))}, 0);
    }
    return points;
}

/// The last stretch in which the force is not zero, with the zeros at its ends.
QList<QPointF> lastPushIn(const QList<QPointF>& line)
{
    const auto pushes = [&](qsizetype place) { return line[place].y() != 0; };
    qsizetype last = line.size() - 1;
    while (last >= 0 && !pushes(last)) {
        --last;
    }
    qsizetype first = last;
    while (first > 0 && (pushes(first) || (pushes(first - 1) && line[first - 1].x() == line[first].x()))) {
        --first;
    }
    return last < 0 ? QList<QPointF>() : line.mid(first, last - first + 2);
}

/// The push of which `seen` is the part within the chart's times: from its start, as far as the timeline still has
/// that, up to its end or `now`.
QList<QPointF> wholePush(const Run& run, BallIndex ball, Quantity quantity, const QList<QPointF>& seen, double now)
{
    const double from = seen.front().y() == 0 ? seen.front().x() : 0;
    const double until = seen.back().y() == 0 ? seen.back().x() : now;
    QList<QPointF> line = forceLine(run, ball, quantity, from, until);
    const auto end =
        std::ranges::find_if(line, [&](QPointF point) { return point.x() > seen.back().x() && point.y() == 0; });
    line.resize(std::min<qsizetype>(line.size(), end - line.begin() + 1));
    const QList<QPointF> whole = lastPushIn(line);
    return whole.size() < 2 ? seen : whole;
}

QString labelOfArea(const Run& run, BallIndex ball, Quantity quantity, const QList<QPointF>& push)
{
    constexpr double errorOfLines = 0.007; // Straight lines between the steps cut a little off the area.
    double area = 0;
    for (qsizetype k = 1; k < push.size(); ++k) {
        area += (push[k].x() - push[k - 1].x()) * (push[k].y() + push[k - 1].y()) / 2;
    }
    const Path path = ballPath(run.timeline(), ball, push.front().x(), push.back().x());
    const double change = path.empty()
                              ? 0
                              : run.scene().balls[ball].mass *
                                    componentOf(quantity, path.back().state.velocity - path.front().state.velocity);
    // The log of a very long run loses its oldest part.
    const bool lacksStart = push.front().x() > 0 && push.front().y() != 0;
    const QString name = lacksStart
                             ? QCoreApplication::translate("Charts", "area since %1")
                                   .arg(withUnit(formatTime(push.front().x(), run.scales().timeUnit), units::time))
                             : QCoreApplication::translate("Charts", "area");
    const auto momentum = ValueName::parse((isAlongY(quantity) ? "py" : "px") + QString::number(ball + 1));
    if (!momentum || std::abs(change - area) > errorOfLines * std::abs(area)) {
        return name + " ≈ " + withUnit(formatNumber(area), units::impulse);
    }
    return name + " = Δ" + symbolOf(*momentum, run.scene().track) +
           "\n= " + withUnit(formatNumber(change), units::impulse);
}

/// The constant force with the same area, if the push is one whole contact along a track. It is drawn where the
/// push is `seen`.
std::optional<Curve> meanOf(const Run& run, const QList<QPointF>& push, const QList<QPointF>& seen, double sense,
                            const PaintStyle& style)
{
    const auto isThePush = [&](const SoftHit& hit) {
        return std::abs(hit.start - push.front().x()) + std::abs(hit.end - push.back().x()) < 1e-6 * hit.duration;
    };
    const auto hit = std::ranges::find_if(run.softHits(), isThePush);
    if (!run.scene().track || hit == run.softHits().end()) {
        return std::nullopt;
    }
    const double mean = std::copysign(hit->meanForce(), sense);
    return Curve{Curve::Role::Mean,
                 QCoreApplication::translate("Charts", "mean %1").arg(withUnit(formatNumber(mean), units::force)),
                 style.ink,
                 {{seen.front().x(), mean}, {seen.back().x(), mean}}};
}

} // namespace

std::vector<Curve> forceCurves(const Run& run, const CurveRequest& request, const PaintStyle& style)
{
    std::vector<Curve> curves;
    curves.reserve(request.balls.size());
    for (const BallIndex ball : request.balls) {
        curves.push_back({Curve::Role::Ball,
                          QCoreApplication::translate("Charts", "on %1", "the force on a ball").arg(ball + 1),
                          style.legible(run.scene().balls[ball].color),
                          thinned(forceLine(run, ball, request.quantity, request.from, request.until))});
    }
    return curves;
}

std::vector<Curve> forceCurvesWithAreas(const Run& run, const CurveRequest& request, double now,
                                        const PaintStyle& style)
{
    std::vector<Curve> curves = forceCurves(run, request, style);
    for (std::size_t place = 0; place < request.balls.size() && request.balls.size() <= fewBalls; ++place) {
        const BallIndex ball = request.balls[place];
        const QList<QPointF> push =
            lastPushIn(forceLine(run, ball, request.quantity, request.from, std::min(now, request.until)));
        if (push.size() < 2) {
            continue;
        }
        const QList<QPointF> whole = wholePush(run, ball, request.quantity, push, now);
        const QPointF peak = std::ranges::max(push, {}, [](QPointF point) { return std::abs(point.y()); });
        curves[place].labelAt = QPointF(push.back().x(), peak.y());
        curves.push_back({Curve::Role::Area,
                          labelOfArea(run, ball, request.quantity, whole),
                          curves[place].color,
                          push,
                          {{push.front().x(), 0}, {push.back().x(), 0}},
                          push,
                          QPointF(push.back().x(), 0.3 * peak.y())});
        // Of a pair's two, the upper one will do.
        if (const auto mean = meanOf(run, whole, push, peak.y(), style);
            mean && (peak.y() > 0 || request.balls.size() == 1)) {
            curves.push_back(*mean);
        }
    }
    return curves;
}

} // namespace carom
