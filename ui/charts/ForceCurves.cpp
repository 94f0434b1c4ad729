#include "core/scene/Limits.h"
#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"
#include "ui/charts/Curves.h"

#include <QCoreApplication>

namespace carom {

namespace {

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
QList<QPointF> wholePush(const Run& run, BallId ball, Quantity quantity, const QList<QPointF>& seen, double now)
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

QString readingOf(const Run& run, Dimension dimension, double value)
{
    return steadyUnit(run.scene(), run.scales(), dimension, value).reading(value);
}

QString labelOfArea(const Run& run, const CurveRequest& request, BallIndex ball, const QList<QPointF>& push)
{
    const Quantity quantity = request.quantity;
    double area = 0;
    for (qsizetype k = 1; k < push.size(); ++k) {
        area += (push[k].x() - push[k - 1].x()) * (push[k].y() + push[k - 1].y()) / 2;
    }
    const std::vector<BallSample> path =
        ballHistory(run.timeline(), request.leg.idOf(ball), push.front().x(), push.back().x());
    const auto momentumAt = [&](const BallSample& sample) {
        return valueOf(isAlongY(quantity) ? Quantity::MomentumY : Quantity::MomentumX, sample.mass, sample.state);
    };
    const double change = path.empty() ? 0 : momentumAt(path.back()) - momentumAt(path.front());
    // The log of a very long run loses its oldest part.
    const bool lacksStart = push.front().x() > 0 && push.front().y() != 0;
    const QString name = lacksStart ? QCoreApplication::translate("Charts", "area since %1")
                                          .arg(readingOf(run, Dimension::Time, push.front().x()))
                                    : QCoreApplication::translate("Charts", "area");
    const auto momentum = ValueName::parse((isAlongY(quantity) ? "py" : "px") + QString::number(ball + 1));
    if (!momentum || std::abs(change - area) > tolerance::curveArea * std::abs(area)) {
        return name + " ≈ " + readingOf(run, Dimension::Impulse, area);
    }
    return name + " = Δ" + symbolOf(*momentum, run.scene().track) + "\n= " + readingOf(run, Dimension::Impulse, change);
}

/// The constant force with the same area, if the push is one whole contact along a track. It is drawn where the
/// push is `seen`.
std::optional<Curve> meanOf(const Run& run, const QList<QPointF>& push, const QList<QPointF>& seen, double sense,
                            const PaintStyle& style)
{
    const auto isThePush = [&](const SoftHit& hit) {
        return std::abs(hit.start - push.front().x()) + std::abs(hit.end - push.back().x()) <
               tolerance::contactEnds * hit.duration;
    };
    const auto hit = std::ranges::find_if(run.softHits(), isThePush);
    if (!run.scene().track || hit == run.softHits().end()) {
        return std::nullopt;
    }
    const double mean = std::copysign(hit->meanForce(), sense);
    const QString label = QCoreApplication::translate("Charts", "mean %1").arg(readingOf(run, Dimension::Force, mean));
    const QPointF end(seen.back().x(), mean);
    return Curve{.role = Curve::Role::Mean,
                 .label = label,
                 .color = style.ink,
                 .points = {{seen.front().x(), mean}, end},
                 .caption = Curve::Caption{.name = label, .place = end}};
}

} // namespace

std::vector<Curve> forceCurves(const Run& run, const CurveRequest& request, double now, const PaintStyle& style)
{
    std::vector<Curve> curves = ballCurves(run, request, style);
    for (Curve& curve : curves) {
        curve.label = QCoreApplication::translate("Charts", "on %1", "the force on a ball").arg(curve.label);
        const double end = std::clamp(now, request.from, std::max(request.from, request.until));
        curve.caption = {.name = curve.label, .place = {end, curve.extentAt(end).first}};
        curve.ball.reset();
    }
    for (std::size_t place = 0; place < request.balls.size() && request.balls.size() <= fewBalls; ++place) {
        const BallIndex ball = request.balls[place];
        const BallId id = request.leg.idOf(ball);
        const QList<QPointF> push =
            lastPushIn(forceLine(run, id, request.quantity, request.from, std::min(now, request.until)));
        if (push.size() < 2) {
            continue;
        }
        const QList<QPointF> whole = wholePush(run, id, request.quantity, push, now);
        const QPointF peak = std::ranges::max(push, {}, [](QPointF point) { return std::abs(point.y()); });
        curves[place].caption = {.name = curves[place].label, .place = {push.back().x(), peak.y()}};
        const QString label = labelOfArea(run, request, ball, whole);
        curves.push_back({.role = Curve::Role::Area,
                          .label = label,
                          .color = curves[place].color,
                          .points = push,
                          .bands = {{{{push.front().x(), 0}, {push.back().x(), 0}}, push}},
                          .caption = Curve::Caption{.name = label, .place = {push.back().x(), 0.3 * peak.y()}}});
        // A pair's means mirror each other, so only the upper one is drawn.
        if (const auto mean = meanOf(run, whole, push, peak.y(), style);
            mean && (peak.y() > 0 || request.balls.size() == 1)) {
            curves.push_back(*mean);
        }
    }
    return curves;
}

} // namespace carom
