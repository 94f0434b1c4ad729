#include "ui/charts/MomentumDiagram.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Rounding.h"
#include "core/text/Formatting.h"
#include "ui/charts/Curves.h"
#include "ui/drawing/LabelPlacer.h"
#include "ui/widgets/Widgets.h"

namespace carom {

MomentumDiagram::MomentumDiagram(Lab& lab) : Diagram(lab)
{
    nameForAccess(this, LIVE_TR("Momenta, tip to tail"));
}

std::vector<MomentumDiagram::Arrow> MomentumDiagram::arrows() const
{
    const PaintStyle style(*this);
    const Scene& scene = lab().scene();
    const Frame& frame = lab().playback().seenFrame();
    std::vector<Arrow> result;
    Vec2 end;
    for (const BallIndex ball : chartedBalls(lab())) {
        const Vec2 start = std::exchange(end, end + frame.balls[ball].velocity * scene.balls[ball].mass);
        result.push_back({QString::number(ball + 1), style.legible(scene.balls[ball].color), start, end});
    }
    if (withoutNoise(length(frame.totals.momentum - end), 100 * lab().playback().scales().momentum) != 0) {
        result.push_back({tr("Others"), style.muted, end, frame.totals.momentum});
    }
    result.push_back({allBallsName(), style.ink, {}, frame.totals.momentum});
    return result;
}

std::vector<MomentumDiagram::Arrow> MomentumDiagram::arrowsBefore() const
{
    const Scene& scene = lab().scene();
    std::vector<Arrow> result;
    if (!lab().playback().isAtCollision() || scene.balls.size() != 2) {
        return result;
    }
    const BeforeAndAfter balance = beforeAndAfterOf(scene, lab().playback().lastCollision());
    if (balance.rows.size() == 2 && !balance.momentumToWalls) {
        for (const BeforeAndAfterRow& row : balance.rows) {
            const Vec2 start = result.empty() ? Vec2{} : result.back().to;
            result.push_back({tr("%1 before").arg(row.ball + 1), PaintStyle(*this).legible(scene.balls[row.ball].color),
                              start, start + row.before.momentum});
        }
    }
    // Along the total, they would only lie under it.
    const bool spanAnArea = !result.empty() &&
                            std::abs(cross(unit(result[0].to), result[1].to)) > 0.05 * length(result[1].to) &&
                            result[0].to != Vec2{};
    return spanAnArea ? result : std::vector<Arrow>();
}

std::vector<TooltipRow> MomentumDiagram::draw(QPainter& painter, const PaintStyle& style,
                                              std::optional<QPointF> pointer)
{
    const std::vector<Arrow> all = arrows();
    const double size = lab().playback().scales().momentum;
    Vec2 least;
    Vec2 most;
    const std::vector<Arrow> before = arrowsBefore();
    for (const std::vector<Arrow>* chain : {&all, &before}) {
        for (const Arrow& arrow : *chain) {
            least = {std::min(least.x, arrow.to.x), std::min(least.y, arrow.to.y)};
            most = {std::max(most.x, arrow.to.x), std::max(most.y, arrow.to.y)};
        }
    }
    // The scale moves in steps only, so that a total that stays the same also looks the same.
    const QRectF room = QRectF(rect()).adjusted(0, headingHeight(style), 0, 0);
    const QSizeF usable = (room.size() - QSizeF(90, 44) * style.unit).expandedTo({10, 10});
    const double needed = std::max(
        {(most.x - least.x) / usable.width(), (most.y - least.y) / usable.height(), 0.45 * size / usable.height()});
    const double perPixel = std::exp2(std::ceil(2 * std::log2(needed)) / 2);
    const double step = niceAtLeast(24 * style.unit * perPixel);
    const double cell = step / perPixel;
    const Vec2 middle = roundedToStep((least + most) / 2, step / 4);
    const auto pixelOf = [&](Vec2 momentum) {
        return toVec(room.center()) + Vec2{momentum.x - middle.x, middle.y - momentum.y} * (cell / step);
    };

    painter.setPen(style.pen(style.faint, 1));
    const Vec2 origin = pixelOf({});
    for (int line = 0; line * cell < room.width(); ++line) {
        const double x = std::fmod(origin.x, cell) + line * cell;
        painter.drawLine(QPointF(x, room.top()), QPointF(x, room.bottom()));
    }
    for (int line = 0; line * cell < room.height(); ++line) {
        const double y = room.top() + std::fmod(origin.y - room.top(), cell) + line * cell;
        painter.drawLine(QPointF(0, y), QPointF(room.right(), y));
    }
    drawHeading(painter, style, width(), accessibleName(),
                tr("one square is %1").arg(withUnit(formatNumber(step), units::momentum)));

    LabelPlacer labels;
    labels.reset(room);
    for (const Arrow& arrow : before) {
        const Vec2 from = pixelOf(arrow.from);
        const Vec2 to = pixelOf(arrow.to);
        drawArrow(painter, from, to, style.pen(arrow.color, 2), ArrowHead::Open);
        labels.avoidLine(from, to);
        labels.add({MathBox::plain(arrow.label, style.scaledFont(0.92)), arrow.color, (from + to) / 2,
                    perpendicular(to - from)});
    }
    std::vector<TooltipRow> rows;
    // Arrows on one line would hide each other, so each gets a lane.
    const bool inLine = most.y - least.y < 0.05 * step;
    for (std::size_t k = 0; k < all.size(); ++k) {
        const Arrow& arrow = all[k];
        const bool total = k + 1 == all.size();
        const Vec2 lane{0, inLine ? (static_cast<double>(k) + 0.5 - static_cast<double>(all.size()) / 2) *
                                        std::min(24 * style.unit, room.height() / static_cast<double>(all.size()))
                                  : 0};
        const Vec2 from = pixelOf(arrow.from) + lane;
        const Vec2 to = pixelOf(arrow.to) + lane;
        drawBroadArrow(painter, from, to, withAlpha(arrow.color, total ? 0.45 : 0.85), style, total ? 8 : 5);
        const Vec2 momentum = arrow.to - arrow.from;
        const QString text =
            length(to - from) < 1 ? arrow.label + ": " + formatReading(length(momentum), size) : arrow.label;
        labels.avoidLine(from, to);
        labels.add({MathBox::plain(text, style.scaledFont(0.92, true)), arrow.color, inLine ? to : (from + to) / 2,
                    inLine ? Vec2{to.x < from.x ? -1.0 : 1.0, 0} : perpendicular(to - from)});
        if (pointer &&
            clipped(from, to, QRectF(*pointer, *pointer).marginsAdded(QMarginsF(1, 1, 1, 1) * 10 * style.unit))) {
            rows.push_back({arrow.color, arrow.label,
                            withUnit(formatPair(formatReading(momentum.x, size), formatReading(momentum.y, size)),
                                     units::momentum)});
        }
    }
    labels.placeAndDraw(painter, style);
    return rows;
}

} // namespace carom
