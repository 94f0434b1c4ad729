#include "ui/charts/GasDiagram.h"

#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/AxisRange.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Widgets.h"

namespace carom {

namespace {

/// Fewer balls make no distribution.
constexpr std::size_t fewestForHistogram = 10;

} // namespace

GasDiagram::GasDiagram(Lab& lab) : Diagram(lab, std::chrono::milliseconds(100))
{
    nameForAccess(this, LIVE_TR("Speed distribution"));
}

std::vector<TooltipRow> GasDiagram::figures(const GasState& gas) const
{
    const PaintStyle style(*this);
    const Scene& scene = lab().scene();
    const auto joules = [&](double energy) { return withUnit(formatReading(energy, gas.meanEnergy), units::energy); };
    const auto pressure = [&](double value) { return withUnit(formatReading(value, gas.idealPressure), u"N/m"); };
    std::vector<TooltipRow> rows;
    rows.reserve(2 * gas.kinds.size() + 4);
    if (gas.startedSideBySide()) {
        for (const KindOfBall& kind : gas.kinds) {
            rows.push_back({style.legible(kind.color),
                            kind.onRightAtStart == 0 ? tr("Started left, now right") : tr("Started right, now right"),
                            withUnit(formatNumber(std::round(100 * kind.shareOnRight())), u"%")});
        }
    }
    for (const KindOfBall& kind : gas.kinds) {
        rows.push_back({style.legible(kind.color),
                        tr("Mean energy, %1").arg(withUnit(formatNumber(kind.mass), units::mass)),
                        joules(kind.meanEnergy())});
    }
    if (gas.kinds.size() != 1) {
        rows.push_back({style.ink, tr("Mean energy of all"), joules(gas.meanEnergy)});
    }
    if (scene.arena.boundary == Boundary::Walls) {
        const Frame& frame = lab().playback().frame();
        rows.push_back({style.ink, tr("Mean pressure on the walls"),
                        frame.time > 1e-200 ? pressure(wallPressure(scene.arena, frame)) : "–"});
        rows.push_back({style.muted, tr("Ideal gas, NkT/A"), pressure(gas.idealPressure)});
        const auto likeFirst = [&](const KindOfBall& kind) { return kind.radius == gas.kinds.front().radius; };
        if (!gas.kinds.empty() && std::ranges::all_of(gas.kinds, likeFirst) &&
            gas.packing < 0.68) { // Denser disks freeze.
            rows.push_back(
                {style.muted, tr("Hard-disk theory"), pressure(gas.idealPressure * diskPressureFactor(gas.packing))});
        }
    }
    return rows;
}

std::vector<TooltipRow> GasDiagram::drawHistogram(QPainter& painter, const PaintStyle& style, const QRectF& area,
                                                  const GasState& gas, const KindOfBall& kind,
                                                  std::optional<QPointF> pointer) const
{
    const bool onTrack = lab().scene().track;
    // All kinds share one axis, so that their speeds can be compared.
    const double lightest = std::ranges::min(gas.kinds, {}, &KindOfBall::mass).mass;
    const double top = roundedToDigits(3.6 * std::sqrt(gas.meanEnergy / lightest), 2);
    const AxisRange speeds{0, top, niceAtLeast(top / std::max(1.0, area.width() / (60 * style.unit)))};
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
    const auto pixelOf = [&](double speed, double balls) {
        return QPointF(area.left() + speeds.shareOf(speed) * area.width(),
                       area.bottom() - balls / tallest * area.height());
    };

    std::vector<TooltipRow> readout;
    const QColor color = style.legible(kind.color);
    for (int bin = 0; bin < bins; ++bin) {
        const QRectF bar(pixelOf(bin * width, counts[bin]), pixelOf((bin + 1) * width, 0));
        painter.fillRect(bar.adjusted(0.4, 0, -0.4, 0), withAlpha(color, 0.75));
        if (pointer && pointer->x() >= bar.left() && pointer->x() < bar.right()) {
            readout = {
                {style.muted, "v",
                 withUnit(formatNumber(bin * width, 3) + " … " + formatNumber((bin + 1) * width, 3), units::speed)},
                {color, onTrack ? tr("Carts") : tr("Balls"), QString::number(counts[bin])},
                {style.ink, tr("Maxwell"), formatNumber(expected((bin + 0.5) * width), 3)}};
        }
    }
    QPolygonF curve;
    constexpr int pieces = 80;
    for (int piece = 0; piece <= pieces; ++piece) {
        curve << pixelOf(top * piece / pieces, piece == 0 ? 0 : expected(top * piece / pieces));
    }
    painter.setPen(style.pen(style.ink, 2));
    painter.drawPolyline(curve);
    painter.setFont(style.scaledFont(0.88));
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop, "— " + tr("Maxwell"));
    painter.setPen(color);
    painter.drawText(area.adjusted(0, 15 * style.unit, 0, 0), Qt::AlignRight | Qt::AlignTop,
                     (onTrack ? tr("%1 carts, %2 each") : tr("%1 balls, %2 each"))
                             .arg(kind.speeds.size())
                             .arg(withUnit(formatNumber(kind.mass), units::mass)) +
                         '\n' + tr("mean %1").arg(withUnit(formatReading(kind.meanSpeed(), top / 4), units::speed)));
    painter.setPen(style.muted);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (const double tick : speeds.ticks()) {
        painter.drawText(QRectF(pixelOf(tick, 0), QSizeF()), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip,
                         formatNumber(tick));
    }
    return readout;
}

std::vector<TooltipRow> GasDiagram::draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer)
{
    drawHeading(painter, style, width(), accessibleName(), axisTitle("<i>v</i>", units::speed));
    GasState gas = gasStateOf(lab().scene(), lab().playback().seenFrame());
    const std::vector<TooltipRow> rows = figures(gas);
    const double gap = 14 * style.unit;
    QRectF line(width() - 300 * style.unit, gap / 2, 300 * style.unit - gap,
                std::min(24 * style.unit, (height() - gap) / static_cast<double>(rows.size())));
    const QRectF room(gap, headingHeight(style), line.left() - gap, height() - headingHeight(style) - 20 * style.unit);
    for (const TooltipRow& row : rows) {
        painter.setPen(row.color);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, row.name);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, row.value);
        line.translate(0, line.height());
    }

    std::erase_if(gas.kinds, [](const KindOfBall& kind) { return kind.speeds.size() < fewestForHistogram; });
    if (gas.kinds.empty() || gas.meanEnergy <= 0) {
        painter.setPen(style.muted);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap,
                         (lab().scene().track ? tr("A histogram needs many moving carts, of at most %1 kinds.")
                                              : tr("A histogram needs many moving balls, of at most %1 kinds."))
                             .arg(mostKinds));
        return {};
    }
    std::vector<TooltipRow> readout;
    QRectF area(room.topLeft(), QSizeF(room.width() / static_cast<double>(gas.kinds.size()) - 2 * gap, room.height()));
    for (const KindOfBall& kind : gas.kinds) {
        std::ranges::move(drawHistogram(painter, style, area, gas, kind, pointer), std::back_inserter(readout));
        area.translate(area.width() + 2 * gap, 0);
    }
    return readout;
}

} // namespace carom
