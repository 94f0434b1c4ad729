#include "ui/charts/MomentumDiagram.h"

#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/Balance.h"
#include "ui/charts/ChartLabel.h"
#include "ui/drawing/LabelPlacer.h"
#include "ui/widgets/Widgets.h"

namespace carom {

namespace {

using Arrow = MomentumDiagram::Arrow;
using Chain = MomentumDiagram::Chain;

/// The squared paper on which every chain is drawn.
struct MomentumGrid {
    MomentumGrid(const std::vector<Chain>& chains, QSizeF panel, double typical, const PaintStyle& style)
    {
        Vec2 least;
        Vec2 most;
        for (const Chain& chain : chains) {
            for (const Arrow& arrow : chain.arrows) {
                least = {std::min(least.x, arrow.to.x), std::min(least.y, arrow.to.y)};
                most = {std::max(most.x, arrow.to.x), std::max(most.y, arrow.to.y)};
            }
        }
        // The scale moves in steps only, so that a total that stays the same also looks the same.
        const QSizeF usable =
            QSizeF(0.85 * panel.width(), std::max(0.35 * panel.height(), panel.height() - 76 * style.unit));
        const double needed = std::max({(most.x - least.x) / usable.width(), (most.y - least.y) / usable.height(),
                                        least == most ? typical / usable.height() : 0});
        const double perPixel = std::exp2(std::ceil(4 * std::log2(needed)) / 4);
        const DisplayUnit& shown = chains.front().unit;
        step = shown.toSi(niceAtLeast(shown.fromSi(20 * style.unit * perPixel)));
        cell = step / perPixel;
        middle = (least + most) / 2;
    }

    Vec2 pixelOf(Vec2 momentum, const QRectF& panel) const
    {
        return toVec(panel.center()) + Vec2{momentum.x - middle.x, middle.y - momentum.y} * (cell / step);
    }

    void draw(QPainter& painter, const PaintStyle& style, const QRectF& panel) const
    {
        const Vec2 origin = pixelOf({}, panel) - toVec(panel.topLeft());
        for (int line = 0; std::fmod(origin.x, cell) + line * cell < panel.width(); ++line) {
            const double x = panel.left() + std::fmod(origin.x, cell) + line * cell;
            drawRule(painter, {x, panel.top()}, {x, panel.bottom()}, style.unit, style.faint);
        }
        for (int line = 0; std::fmod(origin.y, cell) + line * cell < panel.height(); ++line) {
            const double y = panel.top() + std::fmod(origin.y, cell) + line * cell;
            drawRule(painter, {panel.left(), y}, {panel.right(), y}, style.unit, style.faint);
        }
    }

    double step; ///< The side of a square, in kg m/s.
    double cell; ///< The side of a square, in pixels.
    Vec2 middle;
};

MathBox labelOf(const Arrow& arrow, const QFont& font)
{
    return arrow.isTotal ? MathBox::stacked({MathBox::plain(arrow.name, font), MathBox::plain(arrow.components, font)})
                         : MathBox::plain(arrow.name + ": " + arrow.components, font);
}

/// Smaller type is better than a label that finds no room.
QFont fittingFont(const std::vector<Chain>& chains, QSizeF panel, const PaintStyle& style)
{
    constexpr double usual = 0.92;
    const QFont font = style.scaledFont(usual, true);
    double scale = 1;
    for (const Chain& chain : chains) {
        double height = 0;
        for (const Arrow& arrow : chain.arrows) {
            const QSizeF size = labelOf(arrow, font).size();
            height += size.height();
            scale = std::min({scale, 0.55 * panel.width() / size.width(), 0.5 * panel.height() / height});
        }
    }
    return style.scaledFont(usual * scale, true);
}

/// Arrows on one line would hide each other, so each gets a lane beside it.
Vec2 laneStep(const Chain& chain, const QRectF& panel, const PaintStyle& style)
{
    Vec2 longest;
    for (const Arrow& arrow : chain.arrows) {
        longest = length(arrow.to) > length(longest) ? arrow.to : longest;
    }
    const Vec2 along = longest == Vec2{} ? Vec2{1, 0} : unit(longest) * (longest.x < 0 ? -1 : 1);
    const bool inLine = std::ranges::all_of(
        chain.arrows, [&](const Arrow& arrow) { return std::abs(cross(along, arrow.to)) <= 0.03 * length(longest); });
    const double width = std::min(std::lerp(18, 34, along.x * along.x) * style.unit,
                                  panel.height() / static_cast<double>(chain.arrows.size() + 2));
    return inLine ? Vec2{along.y, along.x} * width : Vec2{};
}

/// Leaves the labels to be placed, and returns what to say about the arrows under the pointer.
std::vector<TooltipRow> drawChain(QPainter& painter, const PaintStyle& style, const Chain& chain,
                                  const MomentumGrid& grid, const QRectF& panel, const QFont& font, LabelPlacer& labels,
                                  std::optional<QPointF> pointer)
{
    const auto count = static_cast<double>(chain.arrows.size());
    Vec2 centre;
    for (const Arrow& arrow : chain.arrows) {
        centre += grid.pixelOf((arrow.from + arrow.to) / 2, panel) / count;
    }
    const Vec2 step = laneStep(chain, panel, style);
    const bool hasLanes = step != Vec2{};
    Vec2 lane =
        hasLanes ? unit(step) * dot(unit(step), toVec(panel.center()) - centre) + step * ((count - 1) / 2) : Vec2{};
    const double slimness = std::min(1.0, panel.height() / (170 * style.unit));
    std::vector<TooltipRow> rows;
    // The total comes first: it lies beneath the others, and has the largest label.
    for (const Arrow& arrow : std::vector(chain.arrows.rbegin(), chain.arrows.rend())) {
        const Vec2 from = grid.pixelOf(arrow.from, panel) + lane;
        const Vec2 to = grid.pixelOf(arrow.to, panel) + lane;
        lane -= step;
        const double width = (arrow.isTotal ? 8 : 5) * slimness;
        drawBroadArrow(painter, from, to, withAlpha(arrow.color, arrow.isTotal ? 0.45 : 0.85), style, width);

        const Vec2 middle = (from + to) / 2;
        const Vec2 side = hasLanes ? step : perpendicular(to - from);
        const bool facesOut = hasLanes ? arrow.isTotal : dot(side, middle - centre) > 0;
        const Vec2 edge = side == Vec2{} ? side : unit(side) * ((facesOut ? 0.5 : -0.5) * width * style.unit);
        labels.avoidLine(from + edge, to + edge, 0.5);
        labels.avoidLine(from - edge, to - edge, 0.5);
        labels.add({labelOf(arrow, font), arrow.color, middle + edge, edge});
        if (pointer && clipped(from, to, QRectF(*pointer, *pointer).marginsAdded(QMarginsF() + 10 * style.unit))) {
            rows.push_back({arrow.color, arrow.name, "|p| = " + chain.unit.reading(length(arrow.to - arrow.from))});
        }
    }
    return rows;
}

} // namespace

MomentumDiagram::MomentumDiagram(Lab& lab) : Diagram(lab)
{
    nameForAccess(this, LIVE_TR("Momenta, tip to tail"));
}

std::vector<Chain> MomentumDiagram::chains() const
{
    const PaintStyle style(*this);
    const Balance alongX = balanceOf(lab(), Quantity::MomentumX, style);
    const Balance alongY = balanceOf(lab(), Quantity::MomentumY, style);
    std::vector<Chain> result;
    for (int stage = 0; stage < alongX.stages.size(); ++stage) {
        Chain& chain = result.emplace_back(Chain{alongX.stages[stage], alongX.unit, {}});
        Vec2 end;
        for (std::size_t place = 0; place < alongX.rows.size(); ++place) {
            const Balance::Row& row = alongX.rows[place];
            const Balance::Amount& x = row.amounts[stage];
            const Balance::Amount& y = alongY.rows[place].amounts[stage];
            // What was given leads from the total at the start to the present one.
            const Vec2 start = row.isSum ? Vec2{} : (row.isSupply ? end - Vec2{x.value, y.value} : end);
            end = start + Vec2{x.value, y.value};
            if (row.ball || row.isSum || end != start) {
                chain.arrows.push_back({row.ball ? QString::number(*row.ball + 1) : row.name,
                                        formatPair(x.text, y.text), row.color, start, end, row.isSum});
            }
        }
    }
    return result;
}

std::vector<TooltipRow> MomentumDiagram::draw(QPainter& painter, const PaintStyle& style,
                                              std::optional<QPointF> pointer)
{
    const std::vector<Chain> all = chains();
    const double gap = 8 * style.unit;
    QRectF panel(gap, headingHeight(style), std::max(1.0, (width() - gap) / static_cast<double>(all.size()) - gap),
                 std::max(1.0, height() - headingHeight(style) - gap / 2));
    const MomentumGrid grid(all, panel.size(), lab().playback().scales().momentum, style);
    drawHeading(painter, style, width(), accessibleName(), axisTitle("<i>p</i>", all.front().unit.symbol()),
                tr("one square is %1").arg(all.front().unit.reading(grid.step)));

    const QFont font = fittingFont(all, panel.size(), style);
    std::vector<TooltipRow> rows;
    m_labelBoxes.clear();
    for (const Chain& chain : all) {
        grid.draw(painter, style, panel);
        ChartLabel title(chain.stage, font, style.muted);
        title.box.moveTopLeft(panel.topLeft());
        painter.fillRect(title.box.adjusted(0, 0, gap / 2, 0), style.paper);
        title.draw(painter);
        m_labelBoxes.push_back(title.box);

        LabelPlacer labels(panel);
        labels.reserve(title.box);
        std::ranges::move(drawChain(painter, style, chain, grid, panel, font, labels, pointer),
                          std::back_inserter(rows));
        labels.placeAndDraw(painter, style);
        for (const LabelPlacer::Label& label : labels.labels()) {
            if (label.place) {
                m_labelBoxes.push_back(*label.place);
            }
        }
        panel.translate(panel.width() + gap, 0);
    }
    return rows;
}

} // namespace carom
