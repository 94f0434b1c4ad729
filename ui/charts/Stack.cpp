#include "ui/charts/Stack.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/text/BallNames.h"
#include "core/timeline/Trajectories.h"

#include <QCoreApplication>

#include <map>

namespace carom {

namespace {

/// More samples than these are gathered into at most as many slices of time.
constexpr std::size_t mostSlices = 256;
/// More balls than these would have bands of a few pixels, in colours that repeat.
constexpr std::size_t mostWithOwnBands = 16;
/// Reading the paths of more balls would take the time of a frame.
constexpr std::size_t mostToAddUp = 500;
/// A ball in a heap has a hundred points a second on its path.
constexpr std::size_t mostPulledToAddUp = 40;

/// The balls that share a band.
struct StackPart {
    Curve curve;
    std::vector<BallId> balls; ///< Empty for all those that are in no other part.
};

/// Seconds of a slice. It is a power of two, so the slices stay where they are while the chart grows and scrolls.
double sliceFor(double duration)
{
    return std::exp2(std::ceil(std::log2(std::max(duration, std::numeric_limits<double>::min()) / mostSlices)));
}

/// Samples that each hold until the next, as ones to be joined by lines, and with more of them in between.
std::vector<Ledger::Sums> filledIn(const std::vector<Ledger::Sums>& steps)
{
    const double slice = sliceFor(steps.back().time - steps.front().time);
    std::vector<Ledger::Sums> samples{steps.front()};
    for (const Ledger::Sums& step : std::span(steps).subspan(1)) {
        Ledger::Sums held = samples.back();
        for (std::size_t count = 0; held.time < step.time; ++count) {
            held.time = count < mostSlices ? std::min(held.time + slice, step.time) : step.time;
            samples.push_back(held);
        }
        samples.push_back(step);
    }
    return samples;
}

/// The colour of each ball that can move at some of the requested times.
std::map<BallId, Rgb> colorsOfBalls(const Legs& legs, const CurveRequest& request)
{
    std::map<BallId, Rgb> colors;
    for (const Leg* leg = &legs.before(request.from); leg <= &legs.at(request.until); ++leg) {
        // The ids ascend, so the place after the last one spares the search.
        auto known = colors.begin();
        for (BallIndex ball = 0; ball < leg->scene->ballCount(); ++ball) {
            if (canMove(*leg, ball)) {
                known = std::next(colors.try_emplace(known, leg->idOf(ball), leg->scene->balls[ball].color));
            }
        }
    }
    return colors;
}

StackPart partOfBall(const Legs& legs, const CurveRequest& request, BallId id, Rgb color, const PaintStyle& style)
{
    const std::optional<BallIndex> ball = request.leg.indexOf(id);
    const QString absence = legs.lifeOf(id).from >= request.leg.from
                                ? QCoreApplication::translate("Charts", "added later", "a ball")
                                : QCoreApplication::translate("Charts", "removed", "a ball");
    return {{.label = ball ? QString::number(*ball + 1) : absence,
             .color = style.legible(ball ? request.leg.scene->balls[*ball].color : color),
             .points = {},
             .ball = ball},
            {id}};
}

StackPart partOfGroup(const QString& name, const QColor& color, std::vector<BallId> balls)
{
    return {{Curve::Role::Group, name, color, {}}, std::move(balls)};
}

std::vector<StackPart> partsOf(const Legs& legs, const CurveRequest& request, const PaintStyle& style)
{
    const Scene& scene = *request.leg.scene;
    const bool isGas = scene.balls.size() > (!scene.track && hasOutsideForces(scene) ? mostPulledToAddUp : mostToAddUp);
    std::map<BallId, Rgb> colors = isGas ? std::map<BallId, Rgb>() : colorsOfBalls(legs, request);
    std::vector<StackPart> parts;
    if (!isGas && colors.size() <= mostWithOwnBands) {
        for (const auto& [id, color] : colors) {
            parts.push_back(partOfBall(legs, request, id, color, style));
        }
        return parts;
    }
    for (const BallIndex ball : request.balls) {
        parts.push_back(partOfBall(legs, request, request.leg.idOf(ball), 0, style));
        colors.erase(request.leg.idOf(ball));
    }
    std::map<Rgb, std::vector<BallId>> groups;
    for (const auto& [id, color] : colors) {
        groups[color].push_back(id);
    }
    if (isGas || groups.size() > mostWithOwnBands) {
        parts.push_back(partOfGroup(QCoreApplication::translate("Balance", "others"), style.muted, {}));
        return parts;
    }
    const QString name = hasCarts(scene) ? QCoreApplication::translate("Charts", "%1 carts")
                                         : QCoreApplication::translate("Charts", "%1 balls");
    for (auto& [color, balls] : groups) {
        const std::size_t count = balls.size();
        parts.push_back(count == 1 ? partOfBall(legs, request, balls.front(), color, style)
                                   : partOfGroup(name.arg(count), style.legible(color), std::move(balls)));
    }
    return parts;
}

} // namespace

Stack::Stack(const Run& run, const CurveRequest& request)
    : m_run(run), m_request(request), m_size(typicalSize(run, request.quantity)),
      m_history(Ledger::sumsOver(run.timeline(), request.viewpoint, request.from, request.until))
{
    if (m_history.empty()) {
        return;
    }
    const bool hasForces = traitsOf(run.scene()).hasForces;
    // Two balls that stick circle each other, and so pass their shares to and fro without any hit.
    const bool mayOrbit = !hasForces && run.scene().stick && !run.scene().track;
    if (mayOrbit) {
        m_history = filledIn(m_history);
    }
    chooseColumns(hasForces || mayOrbit);
}

void Stack::chooseColumns(bool isGradual)
{
    using enum Column::Reads;
    const ImpactLog& log = m_run.timeline().impactLog();
    const double slice = sliceFor(m_request.until - m_request.from);
    const auto belongTogether = [&](double earlier, double later) {
        // Hits that only rounding keeps apart, as in a symmetric break, would draw a spike between them.
        return later - earlier <= tolerance::finestDuration * later ||
               (m_history.size() > mostSlices && std::floor(earlier / slice) == std::floor(later / slice));
    };
    // At zero the scene is as given, even if a collision follows at once.
    m_columns.push_back({m_history.front().time, 0, m_history.front().time == 0 ? Before : After});
    for (std::size_t first = 1, last = 1; first < m_history.size(); first = ++last) {
        while (last + 1 < m_history.size() && belongTogether(m_history[last].time, m_history[last + 1].time)) {
            ++last;
        }
        // Beyond the log much has happened between two samples, so they are not drawn as a level stretch and a step.
        const bool isLogged = m_columns.back().time >= log.from() && m_history[first].time <= log.until();
        if (!isGradual && isLogged) {
            m_columns.push_back({m_history[first].time, m_columns.back().sample, Previous});
        } else if (isGradual && first < last) {
            m_columns.push_back({m_history[first].time, first, Before});
        }
        m_columns.push_back({m_history[last].time, last, After});
    }
}

QList<QPointF> Stack::lineThrough(const Values& values) const
{
    QList<QPointF> points;
    for (std::size_t k = 0; k < m_columns.size(); ++k) {
        extendLine(points, {m_columns[k].time, withoutNoise(values[k], 10 * m_size)}, tolerance::levelCurve * m_size);
    }
    return points;
}

QList<QPointF> Stack::lineOf(const Ledger::Amount& amount) const
{
    Values values(m_columns.size());
    std::ranges::transform(m_columns, values.begin(), [&](const Column& column) {
        return componentOf(m_request.quantity, amount(m_history[column.sample]));
    });
    return lineThrough(values);
}

void Stack::addBall(Values& values, BallId ball) const
{
    const std::vector<BallSample> samples = ballHistory(m_run.timeline(), ball, m_request.from, m_request.until);
    Values own(samples.size());
    std::ranges::transform(samples, own.begin(), [this](const BallSample& sample) {
        return valueOf(m_request.quantity, sample.mass, m_request.viewpoint.seen(sample.state, sample.time));
    });
    std::size_t next = 0; // The first sample that the column has not passed.
    double value = 0;
    for (std::size_t k = 0; k < m_columns.size() && !samples.empty(); ++k) {
        const Column& column = m_columns[k];
        if (column.reads != Column::Reads::Previous) {
            const bool isAfter = column.reads == Column::Reads::After;
            const double edge = isAfter ? endOfMoment(column.time) : startOfMoment(column.time);
            while (next < samples.size() && (isAfter ? samples[next].time <= edge : samples[next].time < edge)) {
                ++next;
            }
            value = own[next == 0 ? 0 : next - 1];
            if (next > 0 && next < samples.size() && own[next] != value) {
                const double share =
                    (column.time - samples[next - 1].time) / (samples[next].time - samples[next - 1].time);
                value = std::lerp(value, own[next], share > 0 ? std::min(share, 1.0) : 0);
            }
        }
        values[k] += value;
    }
}

std::vector<Curve> Stack::bands(const PaintStyle& style) const
{
    const bool hasSigns = m_request.quantity != Quantity::Energy;
    std::vector<Curve> curves;
    if (m_columns.empty()) {
        return curves;
    }
    Values above(m_columns.size());
    Values below(m_columns.size());
    Curve::Band upper{{}, lineThrough(above)};
    Curve::Band lower = upper;
    bool isPaler = false;
    for (StackPart& part : partsOf(m_run.timeline().legs(), m_request, style)) {
        Values values(m_columns.size());
        for (const BallId ball : part.balls) {
            addBall(values, ball);
        }
        for (std::size_t k = 0; k < values.size(); ++k) {
            if (part.balls.empty()) {
                const Totals& totals = m_history[m_columns[k].sample].totals;
                const double all = hasSigns ? componentOf(m_request.quantity, totals.momentum) : totals.kineticEnergy;
                values[k] = all - above[k] - below[k];
            }
            (hasSigns && values[k] < 0 ? below : above)[k] += values[k];
        }
        Curve& curve = curves.emplace_back(std::move(part.curve));
        curve.points = lineThrough(values);
        upper = {upper.top, lineThrough(above)};
        curve.bands.push_back(upper);
        if (hasSigns) {
            lower = {lower.top, lineThrough(below)};
            curve.bands.push_back(lower);
        }
        // The total momentum runs across the bands, so they are pale. Neighbours of one colour differ in its strength.
        const bool isLikeLast = curves.size() > 1 && curves[curves.size() - 2].color == curve.color;
        isPaler = isLikeLast && !isPaler;
        curve.tint = (hasSigns ? 0.5 : 0.88) * (isPaler ? 0.6 : 1);
    }
    return curves;
}

} // namespace carom
