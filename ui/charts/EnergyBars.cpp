#include "ui/charts/EnergyBars.h"

#include "core/text/Formatting.h"
#include "ui/charts/Curves.h"
#include "ui/widgets/Widgets.h"

namespace carom {

EnergyBars::EnergyBars(Lab& lab) : Diagram(lab)
{
    nameForAccess(this, LIVE_TR("Energy"));
}

std::vector<EnergyBars::Bar> EnergyBars::bars() const
{
    const PaintStyle style(*this);
    const Scene& scene = lab().scene();
    const Frame& frame = lab().playback().seenFrame();
    std::vector<Bar> result;
    for (const BallIndex ball : chartedBalls(lab())) {
        result.push_back({QString::number(ball + 1), QColor::fromRgb(scene.balls[ball].color),
                          kineticEnergy(scene.balls[ball].mass, frame.balls[ball].velocity)});
    }
    result.push_back({allBallsName(), style.ink, frame.totals.kineticEnergy});
    if (!convertsEnergy(scene)) {
        return result;
    }
    // The books count a spring's release as negative; a bar shows better what is still in the spring.
    const double stored = energyIn(loadedSprings(scene, frame));
    const double released = energyIn(scene.springs) - stored;
    if (!scene.springs.empty()) {
        result.push_back({tr("Spring"), blend(style.muted, style.paper, 0.6), stored});
    }

    result.push_back({tr("Internal"), blend(style.muted, style.paper, 0.2), frame.totals.energyConverted + released});
    result.push_back(
        {totalName(), style.paper, frame.totals.kineticEnergy + frame.totals.energyConverted + released + stored});
    return result;
}

std::vector<TooltipRow> EnergyBars::draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer)
{
    drawHeading(painter, style, width(), accessibleName(), axisTitle("<i>E</i>", units::energy));
    const std::vector<Bar> all = bars();
    const double size = lab().playback().scales().energy;
    const double whole = std::max(all.back().joules, 1e-12 * size);
    const double textHeight = 18 * style.unit;
    const QRectF room = QRectF(rect()).adjusted(8 * style.unit, headingHeight(style) + textHeight, -8 * style.unit,
                                                -textHeight - 2 * style.unit);
    const double slot = std::min(room.width() / static_cast<double>(all.size()), 110 * style.unit);
    double left = room.center().x() - slot * static_cast<double>(all.size()) / 2;

    std::vector<TooltipRow> rows;
    painter.setFont(style.scaledFont(0.92));
    for (const Bar& bar : all) {
        const double share = std::clamp(bar.joules / whole, 0.0, 1.0);
        const QRectF column(left + 0.2 * slot, room.bottom() - share * room.height(), 0.6 * slot,
                            share * room.height());
        painter.setPen(style.pen(style.ink, 1));
        painter.setBrush(bar.color);
        painter.drawRect(column);
        painter.drawText(QRectF(left, column.top() - textHeight, slot, textHeight), Qt::AlignCenter | Qt::TextDontClip,
                         formatReading(bar.joules, size));
        painter.drawText(QRectF(left, room.bottom(), slot, textHeight), Qt::AlignCenter | Qt::TextDontClip, bar.label);
        if (pointer && pointer->x() >= left && pointer->x() < left + slot) {
            rows.push_back({style.ink, bar.label,
                            tr("%1, or %2 % of all")
                                .arg(withUnit(formatNumber(withoutNoise(bar.joules, size)), units::energy),
                                     formatReading(100 * share, 100))});
        }
        left += slot;
    }
    return rows;
}

} // namespace carom
