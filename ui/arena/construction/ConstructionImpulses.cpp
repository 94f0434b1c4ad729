#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/construction/Construction.h"

namespace carom {

namespace {

/// Back to back on the tangent, on the side that has more room.
void drawOppositeImpulses(const Construction& figure)
{
    const PaintStyle& style = figure.context.style;
    const Impact::Contact& contact = figure.impact.contacts.front();
    const double size = std::max(0.42 * figure.reach, 36 * style.unit);
    const QMarginsF forArrows = QMarginsF(std::abs(figure.normal.x), std::abs(figure.normal.y),
                                          std::abs(figure.normal.x), std::abs(figure.normal.y)) *
                                size;
    const auto rootOn = [&](Vec2 side) { return figure.contact + side * (figure.extentAlong(side) + 24 * style.unit); };
    const Vec2 opening = figure.movers.size() == 2 && !figure.headOn
                             ? unit(figure.movers[0].after) + unit(figure.movers[1].after)
                             : Vec2{};
    const auto costOf = [&](Vec2 side) {
        const double cutOff = std::abs(dot(clamped(rootOn(side), figure.room) - rootOn(side), side));
        return figure.extentAlong(side) + 10 * cutOff + (dot(side, opening) > 0.1 ? figure.reach : 0);
    };
    const Vec2 side = costOf(figure.tangent) <= costOf(-figure.tangent) ? figure.tangent : -figure.tangent;
    const Vec2 root = clamped(rootOn(side), figure.room.marginsRemoved(forArrows));

    for (const double sign : {-1.0, 1.0}) {
        const std::optional<BallIndex> ball = sign < 0 ? contact.ball : contact.other;
        const QColor color = ball ? style.legible(figure.context.scene().balls[*ball].color) : style.muted;
        const Vec2 tip = root + figure.normal * (sign * size);
        drawBroadArrow(figure.painter, root, tip, blend(color, style.paper, 0.3), style);
        figure.context.labels.avoidLine(root + side * (4 * style.unit), tip + side * (4 * style.unit));
        figure.context.labels.avoidLine(root - side * (4 * style.unit), tip - side * (4 * style.unit));
        const QString index = ball ? QString::number(*ball + 1)
                                   : "\\text{" + barrierAt(figure.context.scene(), contact.normal).index + '}';
        const double value = sign * contact.impulse;
        figure.label("Δp_{" + index + "} = \\text{" + withUnit(formatNumber(value), units::momentum) + '}', color, tip,
                     figure.normal * sign + side * 0.3);
    }
}

void drawNetImpulses(const Construction& figure)
{
    const PaintStyle& style = figure.context.style;
    const auto changeOf = [&](const Construction::Mover& mover) {
        return (mover.after - mover.before) * figure.context.scene().balls[mover.ball].mass;
    };
    double largest = 0;
    for (const Construction::Mover& mover : figure.movers) {
        largest = std::max(largest, length(changeOf(mover)));
    }
    for (const Construction::Mover& mover : figure.movers) {
        const Vec2 change = changeOf(mover);
        if (length(change) > 1e-9 * largest) {
            const Vec2 tip =
                mover.centre + change * (std::max(0.5 * figure.reach, 1.8 * figure.largestRadius) / largest);
            drawBroadArrow(figure.painter, mover.centre, tip, withAlpha(mover.color, 0.35), style, 9);
            figure.context.labels.avoidLine(mover.centre, tip);
            figure.label(QStringLiteral("|Δp_{%1}| = \\text{%2}")
                             .arg(mover.ball + 1)
                             .arg(withUnit(formatNumber(length(change)), units::momentum)),
                         mover.color, tip, change, 0.92);
        }
    }
}

} // namespace

void drawImpulses(const Construction& figure)
{
    figure.isSingle() ? drawOppositeImpulses(figure) : drawNetImpulses(figure);
}

} // namespace carom
