#include "ui/charts/GasDiagram.h"

#include "core/text/Quantity.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"
#include "ui/charts/Axes.h"
#include "ui/charts/Curves.h"
#include "ui/widgets/Widgets.h"

#include <map>

namespace carom {

namespace {

/// Fewer balls make no distribution.
constexpr std::size_t fewestForHistogram = 10;
/// Disks that cover a greater share of the arena freeze, and the theory of the gas ends.
constexpr double freezingPacking = 0.68;

/// N/m on the walls since the start, or since a hand made it another gas. Not a number until time has passed.
double pressureSinceLastChange(const Playback& playback)
{
    Frame since{.time = playback.time(), .balls = {}, .totals = playback.frame().totals, .lastImpactTime = {}};
    if (const std::optional<double> change = timeOfLastChange(playback)) {
        // The first sample may be a later checkpoint, if the log has moved on.
        const std::vector<TotalsSample> samples = totalsHistory(playback.timeline(), *change, playback.time());
        since.time -= samples.empty() ? since.time : samples.front().time;
        since.totals.wallImpulse -= samples.empty() ? 0 : samples.front().totals.wallImpulse;
    }
    return since.time > 0 ? wallPressure(playback.scene().arena, since) : std::nan("");
}

} // namespace

GasDiagram::GasDiagram(Lab& lab) : Diagram(lab)
{
    nameForAccess(this, LIVE_TR("Speed distribution"));
}

std::vector<TooltipRow> GasDiagram::figures(const GasState& gas) const
{
    const PaintStyle style(*this);
    const Scene& scene = lab().scene();
    // The units suit the start, so that they stay while the gas cools.
    const double energy = lab().playback().scales().energy;
    const DisplayUnit energyUnit = unitIn(scene, Dimension::Energy, energy / std::max<BallIndex>(scene.ballCount(), 1));
    // In a plane, pressure is force per length. A unit that was typed for a stiffness is not meant for it.
    const DisplayUnit pressureUnit =
        unitIn({}, Dimension::Stiffness, energy / (scene.arena.width * scene.arena.height));
    const auto energyText = [&](double value) { return energyUnit.reading(value, gas.meanEnergy); };
    const auto pressureText = [&](double value) { return pressureUnit.reading(value, gas.idealPressure); };
    std::vector<TooltipRow> rows;
    rows.reserve(2 * gas.kinds.size() + 4);
    // After a change of balls or rules, the scene no longer tells where they started.
    if (lab().playback().leg().changes == 0 && gas.startedSideBySide()) {
        for (const KindOfBall& kind : gas.kinds) {
            rows.push_back({style.legible(kind.color),
                            kind.onRightAtStart == 0 ? tr("Started left, now right") : tr("Started right, now right"),
                            withUnit(formatNumber(std::round(100 * kind.shareOnRight())), u"%")});
        }
    }
    for (const KindOfBall& kind : gas.kinds) {
        rows.push_back({style.legible(kind.color),
                        tr("Mean energy, %1").arg(unitIn(scene, Dimension::Mass).reading(kind.mass)),
                        energyText(kind.meanEnergy())});
    }
    if (gas.kinds.size() != 1) {
        rows.push_back({style.ink, tr("Mean energy of all"), energyText(gas.meanEnergy)});
    }
    if (scene.arena.boundary == Boundary::Walls) {
        const double measured = pressureSinceLastChange(lab().playback());
        rows.push_back(
            {style.ink, tr("Mean pressure on the walls"), std::isfinite(measured) ? pressureText(measured) : "–"});
        rows.push_back({style.muted, tr("Ideal gas, NkT/A"), pressureText(gas.idealPressure)});
        const auto likeFirst = [&](const KindOfBall& kind) { return kind.radius == gas.kinds.front().radius; };
        if (!gas.kinds.empty() && std::ranges::all_of(gas.kinds, likeFirst) && gas.packing < freezingPacking) {
            rows.push_back({style.muted, tr("Hard-disk theory"),
                            pressureText(gas.idealPressure * diskPressureFactor(gas.packing))});
        }
    }
    return rows;
}

std::vector<TooltipRow> GasDiagram::drawHistogram(QPainter& painter, const PaintStyle& style, const QRectF& area,
                                                  const GasState& gas, const KindOfBall& kind,
                                                  std::optional<QPointF> pointer) const
{
    const Scene& scene = lab().scene();
    const bool areCarts = hasCarts(scene);
    // All kinds share one axis, so that their speeds can be compared.
    const double lightest = std::ranges::min(gas.kinds, {}, &KindOfBall::mass).mass;
    const DisplayUnit unit = steadyUnit(scene, lab().playback().scales(), Dimension::Speed);
    const double top = unit.toSi(roundedToDigits(unit.fromSi(3.6 * std::sqrt(gas.meanEnergy / lightest)), 2));
    const auto count = static_cast<double>(kind.speeds.size());
    const int bins = std::clamp(static_cast<int>(1.2 * std::sqrt(count * kind.mass / lightest)), 12, 60);
    std::vector<int> counts(bins);
    for (const double speed : kind.speeds) {
        ++counts.at(static_cast<std::size_t>(std::min(speed / top * bins, bins - 1.0)));
    }
    const double width = top / bins;
    const auto expected = [&](double middle) {
        return count * (maxwellShareBelow(middle + width / 2, kind.mass, gas.meanEnergy) -
                        maxwellShareBelow(std::max(0.0, middle - width / 2), kind.mass, gas.meanEnergy));
    };
    const double tallest =
        std::max<double>(1.6 * expected(std::sqrt(gas.meanEnergy / kind.mass)), std::ranges::max(counts));
    Axes axes{{0, top, 0, unit}, {0, tallest}, area};
    axes.across.divide(std::max(1.0, area.width() / (60 * style.unit)));

    std::vector<TooltipRow> readout;
    const QColor color = style.legible(kind.color);
    for (int bin = 0; bin < bins; ++bin) {
        const QRectF bar(axes.pixelOf(bin * width, counts[bin]), axes.pixelOf((bin + 1) * width, 0));
        painter.fillRect(bar.adjusted(0.4, 0, -0.4, 0), withAlpha(color, 0.75));
        if (pointer && pointer->x() >= bar.left() && pointer->x() < bar.right()) {
            readout = {
                {style.muted, "v", formatNumber(unit.fromSi(bin * width)) + " … " + unit.reading((bin + 1) * width)},
                {color, areCarts ? tr("Carts") : tr("Balls"), QString::number(counts[bin])},
                {style.ink, tr("Maxwell"), formatNumber(expected((bin + 0.5) * width), 3)}};
        }
    }
    QPolygonF curve;
    constexpr int pieces = 80;
    for (int piece = 0; piece <= pieces; ++piece) {
        curve << axes.pixelOf(top * piece / pieces, piece == 0 ? 0 : expected(top * piece / pieces));
    }
    painter.setPen(style.pen(style.ink, 2));
    painter.drawPolyline(curve);
    painter.setFont(style.scaledFont(0.88));
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop, "— " + tr("Maxwell"));
    painter.setPen(color);
    painter.drawText(area.adjusted(0, 15 * style.unit, 0, 0), Qt::AlignRight | Qt::AlignTop,
                     (areCarts ? tr("%1 carts, %2 each") : tr("%1 balls, %2 each"))
                             .arg(kind.speeds.size())
                             .arg(unitIn(scene, Dimension::Mass).reading(kind.mass)) +
                         '\n' + tr("mean %1").arg(unit.reading(kind.meanSpeed(), top / 4)));
    painter.setPen(style.muted);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (const double tick : axes.across.ticks()) {
        painter.drawText(QRectF(axes.pixelOf(tick, 0), QSizeF()), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip,
                         axes.across.numberAt(tick));
    }
    return readout;
}

std::vector<TooltipRow> GasDiagram::draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer)
{
    const DisplayUnit unit = steadyUnit(lab().scene(), lab().playback().scales(), Dimension::Speed);
    drawHeading(painter, style, width(), accessibleName(), axisTitle("<i>v</i>", unit.symbol()));
    GasState gas = gasStateOf(lab().scene(), lab().playback().seenFrame());
    const std::vector<TooltipRow> rows = figures(gas);
    const double gap = 14 * style.unit;
    const auto count = static_cast<double>(rows.size());
    // The figures stand beside the histograms in a wide pane, and beneath them in a narrow one.
    const bool isWide = width() >= 620 * style.unit;
    const double lineHeight =
        std::min(isWide ? 24 * style.unit : 18 * style.unit, (isWide ? height() - gap : 0.45 * height()) / count);
    QRectF line = isWide ? QRectF(width() - 300 * style.unit, gap / 2, 300 * style.unit - gap, lineHeight)
                         : QRectF(gap, height() - count * lineHeight - gap / 3, width() - 2 * gap, lineHeight);
    const QRectF room(QPointF(gap, headingHeight(style)),
                      isWide ? QPointF(line.left() - 2 * gap, height()) : line.topRight());
    painter.setFont(style.scaledFont(std::min(1.0, lineHeight / (15 * style.unit))));
    for (const TooltipRow& row : rows) {
        painter.setPen(row.color);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, row.name);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, row.value);
        line.translate(0, line.height());
    }

    std::erase_if(gas.kinds, [](const KindOfBall& kind) { return kind.speeds.size() < fewestForHistogram; });
    if (gas.kinds.empty() || gas.meanEnergy <= 0) {
        painter.setPen(style.muted);
        painter.setFont(style.font);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap,
                         (hasCarts(lab().scene()) ? tr("A histogram needs many moving carts, of at most %1 kinds.")
                                                  : tr("A histogram needs many moving balls, of at most %1 kinds."))
                             .arg(mostKinds));
        return {};
    }
    std::vector<TooltipRow> readout;
    const auto kinds = static_cast<double>(gas.kinds.size());
    const bool isInRow = isWide || room.height() / kinds < 95 * style.unit;
    const QPointF step = isInRow ? QPointF((room.width() + 2 * gap) / kinds, 0) : QPointF(0, room.height() / kinds);
    QRectF area(room.topLeft(), QSizeF(isInRow ? step.x() - 2 * gap : room.width(),
                                       (isInRow ? room.height() : step.y()) - 20 * style.unit));
    for (const KindOfBall& kind : gas.kinds) {
        const bool isPointedAt = pointer && area.contains(*pointer);
        std::ranges::move(drawHistogram(painter, style, area, gas, kind, isPointedAt ? pointer : std::nullopt),
                          std::back_inserter(readout));
        area.translate(step);
    }
    return readout;
}

bool hasSpeedHistogram(const Playback& playback)
{
    const Scene& scene = playback.scene();
    std::map<std::pair<double, double>, std::size_t> counts; // By mass and radius.
    for (BallIndex ball = 0; ball < scene.ballCount() && counts.size() <= mostKinds; ++ball) {
        if (const Ball& given = scene.balls[ball]; !given.fixed || playback.isHeld(ball)) {
            ++counts[{given.mass, given.radius}];
        }
    }
    return counts.size() <= mostKinds &&
           std::ranges::any_of(counts, [](const auto& kind) { return kind.second >= fewestForHistogram; });
}

} // namespace carom
