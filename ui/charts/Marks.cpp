#include "ui/charts/Marks.h"

#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Shapes.h"

#include <QCoreApplication>

#include <ranges>

namespace carom {

namespace {

// The heights of the lanes, in the style's units.
constexpr double wallLane = 12;
constexpr double handLane = 14;
constexpr double laneTextScale = 0.82;

double topOfHandLane(const Marks& marks, const Axes& axes, const PaintStyle& style)
{
    return axes.area.top() + (marks.hasWallLane ? wallLane * style.unit : 0);
}

/// A moment is as wide as a thin line.
QRectF stripOf(const Marks::Mark& mark, const Axes& axes, double top, double height, double leastWidth)
{
    const double left = axes.pixelOf(mark.from, 0).x();
    const double width = axes.pixelOf(mark.until, 0).x() - left;
    return {left - leastWidth / 2, top, width + leastWidth, height};
}

} // namespace

double Marks::laneHeight(const PaintStyle& style) const
{
    return ((hasWallLane ? wallLane : 0) + (hand.empty() ? 0 : handLane)) * style.unit;
}

std::vector<ChartLabel> Marks::labels(const Axes& axes, const PaintStyle& style) const
{
    const double gap = 5 * style.unit;
    std::vector<ChartLabel> result;
    double free = axes.area.right(); // The lane is taken from here on.
    for (const auto& mark : std::views::reverse(hand)) {
        QStringList wordings{QCoreApplication::translate("Charts", "hand", "at a mark in a chart")};
        if (const std::optional<double>& given = mark.given) {
            const QString amount = withSign(formatNumber(axes.up.unit.fromSi(*given)), *given);
            wordings = {wordings.front() + ' ' + amount, amount};
        }
        const QRectF strip = stripOf(mark, axes, 0, 0, 0);
        for (const QString& text : std::as_const(wordings)) {
            ChartLabel label(text, style.scaledFont(laneTextScale, true), style.ink);
            label.box.moveTopLeft({strip.right() + gap, topOfHandLane(*this, axes, style)});
            if (label.box.right() <= free) {
                result.push_back(label);
                break;
            }
        }
        free = strip.left() - 3 * gap;
    }
    if (!walls.empty()) {
        ChartLabel label(QCoreApplication::translate("Charts", "wall hits"), style.scaledFont(laneTextScale),
                         style.muted);
        label.box.moveTopLeft({axes.pixelOf(walls.back().until, 0).x() + gap, axes.area.top()});
        label.box.setHeight(std::min(label.box.height(), wallLane * style.unit));
        if (label.box.right() <= axes.area.right()) {
            result.push_back(label);
        }
    }
    return result;
}

void Marks::draw(QPainter& painter, const Axes& axes, const PaintStyle& style) const
{
    const double top = axes.area.top() + 2 * style.unit;
    const double height = (wallLane - 3) * style.unit;
    // Marks that stand closer than they are wide would be a bar code, and are one quiet strip instead.
    if (static_cast<double>(walls.size()) * 10 * style.unit > axes.area.width()) {
        const Mark all{walls.front().from, walls.back().until};
        painter.fillRect(stripOf(all, axes, top + height / 4, height / 2, 0).toRect(),
                         blend(style.paper, style.muted, 0.5));
    } else {
        for (const Mark& mark : walls) {
            painter.fillRect(stripOf(mark, axes, top, height, std::round(2.5 * style.unit)).toRect(), style.muted);
        }
    }
    const double laneTop = topOfHandLane(*this, axes, style) + 2 * style.unit;
    for (const Mark& mark : hand) {
        const QRectF strip = stripOf(mark, axes, laneTop, axes.area.bottom() - laneTop, 0);
        painter.fillRect(strip.toRect(), withAlpha(style.ink, 0.08));
        for (const double x : {strip.left(), strip.right()}) {
            drawRule(painter, {x, strip.top()}, {x, strip.bottom()}, style.unit, style.muted);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.ink);
        const double radius = 3.5 * style.unit;
        painter.drawRoundedRect(stripOf(mark, axes, laneTop, 2 * radius, 2 * radius), radius, radius);
    }
}

std::vector<Marks::Mark> wallMarks(const Run& run, const std::vector<Ledger::Sums>& history, Quantity quantity)
{
    constexpr std::size_t mostOfWholeHistory = 1000; // A longer one may have been thinned.
    const ImpactLog& log = run.timeline().impactLog();
    const bool isGradual = run.scene().isSoft() || history.size() >= mostOfWholeHistory;
    const double size = typicalSize(run, quantity);
    std::vector<Marks::Mark> marks;
    for (std::size_t k = 1; k < history.size(); ++k) {
        const Ledger::Sums& before = history[k - 1];
        const Ledger::Sums& after = history[k];
        if (withoutNoise(componentOf(quantity, after.totals.momentumToWalls - before.totals.momentumToWalls),
                         100 * size) == 0) {
            continue;
        }
        // Between samples that are not hits themselves, it is only known that there was one.
        const bool isLogged = before.time >= log.from() && after.time <= log.until();
        const bool isHit =
            after.totals.wallCollisions > before.totals.wallCollisions || !traitsOf(run.scene()).hasForces;
        const double from = isGradual || !isLogged || !isHit ? before.time : after.time;
        if (!marks.empty() && from <= endOfMoment(marks.back().until)) {
            marks.back().until = after.time;
        } else {
            marks.push_back({from, after.time});
        }
    }
    return marks;
}

std::vector<Marks::Mark> handMarks(const Run& run, const CurveRequest& request)
{
    const double pause = 0.3 * run.scales().timeUnit; // Changes with less between them are one move.
    const Legs& legs = run.timeline().legs();
    std::vector<Marks::Mark> marks;
    bool isHolding = !legs.before(request.from).held.empty();
    if (isHolding) {
        marks.push_back({request.from, request.from});
    }
    for (auto change = std::ranges::lower_bound(legs.changes(), request.from, {}, &Change::time);
         change != legs.changes().end() && (*change)->time <= endOfMoment(request.until); ++change) {
        const double time = (*change)->time;
        if (marks.empty() || (!isHolding && time - marks.back().until > pause)) {
            marks.push_back({time, time});
        }
        marks.back().until = time;
        isHolding = !legs.at(time).held.empty();
    }
    if (isHolding) {
        marks.back().until = request.until;
        marks.back().goesOn = true;
    }
    return marks;
}

void noteGifts(std::vector<Marks::Mark>& marks, const std::vector<Ledger::Sums>& history, const Ledger::Amount& amount,
               Quantity quantity)
{
    for (Marks::Mark& mark : marks) {
        const auto first = std::ranges::lower_bound(history, startOfMoment(mark.from), {}, &Ledger::Sums::time);
        const auto last = std::ranges::upper_bound(history, endOfMoment(mark.until), {}, &Ledger::Sums::time);
        // Of a move that began before the chart does, or is not over, only a part would be counted.
        if ((first == history.begin() && mark.from > 0) || mark.goesOn) {
            continue;
        }
        const double before = first == history.begin() ? 0 : componentOf(quantity, amount(*(first - 1)));
        const double after = last == history.begin() ? 0 : componentOf(quantity, amount(*(last - 1)));
        if (withoutNoise(after - before, 10 * after) != 0) {
            mark.given = after - before;
        }
    }
}

QString withSign(const QString& number, double value)
{
    return value > 0 ? '+' + number : number;
}

} // namespace carom
