#include "core/text/numbers/Formatting.h"
#include "ui/arena/construction/Construction.h"

namespace carom {

namespace {

QString valued(const Construction& figure, const QString& symbol, double speed, QStringView unit)
{
    speed = withoutNoise(speed, 10 * figure.fastest);
    return symbol + " = \\text{" + withUnit(formatNumber(speed), speed == 0 ? QStringView() : unit) + '}';
}

/// An arrow that ends in its ball gets its head at the rim, where the number does not hide it.
void drawSpeed(const Construction& figure, const Construction::Mover& mover, Vec2 tail, Vec2 tip, const QPen& pen,
               bool after)
{
    const PaintStyle& style = figure.context.style;
    const double radius = figure.context.radiusOf(mover.ball);
    if (!after && length(tip - mover.centre) < radius / 2 && length(tip - tail) > radius + 8 * style.unit) {
        figure.painter.setPen(pen);
        figure.painter.drawLine(toPoint(tail), toPoint(tip));
        tip -= unit(tip - tail) * radius;
    }
    drawArrow(figure.painter, tail, tip, pen, after ? ArrowHead::Filled : ArrowHead::Open);
}

/// The tangential parts meet at the ball, where one sees that they are equal.
void drawParts(const Construction& figure, const Construction::Mover& mover, Vec2 tail, bool after)
{
    const PaintStyle& style = figure.context.style;
    const Vec2 velocity = after ? mover.after : mover.before;
    const Vec2 middle = tail + velocity * (figure.scale / 2);
    const QColor color = blend(mover.color, style.paper, 0.15);
    for (const bool normal : {!after, after}) {
        const Vec2 axis = normal ? figure.normal : figure.tangent;
        const double part = dot(velocity, axis);
        const Vec2 tip = tail + axis * (part * figure.scale);
        drawSpeed(figure, mover, tail, tip, style.pen(color, 1.3), after);
        figure.context.labels.avoidLine(tail, tip, 0.7);
        const QString symbol =
            QStringLiteral("v%1_{%2%3}").arg(after ? "′" : "").arg(mover.ball + 1).arg(normal ? 'n' : 't');
        const Vec2 other = normal ? figure.tangent : figure.normal;
        figure.label(valued(figure, symbol, part, {}), mover.color, (tail + tip) / 2,
                     other * dot((tail + tip) / 2 - middle, other), 0.92);
        tail = tip;
    }
}

void drawVelocity(const Construction& figure, std::size_t index, bool after, bool split)
{
    const PaintStyle& style = figure.context.style;
    const Construction::Mover& mover = figure.movers[index];
    const Vec2 velocity = after ? mover.after : mover.before;
    const Vec2 lane = figure.laneOf(index, after);
    const Vec2 tail = mover.centre + lane - (after ? Vec2{} : velocity * figure.scale);
    const Vec2 tip = tail + velocity * figure.scale;
    const QString symbol = QStringLiteral("v%1_{%2}").arg(after ? "′" : "").arg(mover.ball + 1);
    const double value = length(velocity);
    if (!figure.isVisible(length(velocity))) {
        const Vec2 away = figure.headOn ? unit(lane) : (after ? -figure.tangent : figure.tangent);
        figure.label(valued(figure, symbol, value, units::speed), mover.color,
                     figure.headOn ? tip : mover.centre + away * figure.context.radiusOf(mover.ball), away);
        return;
    }
    if (figure.headOn) {
        figure.drawGuide(mover.centre, mover.centre + lane * (1 + 4 * style.unit / length(lane)), Qt::SolidLine);
    }
    drawSpeed(figure, mover, tail, tip, style.pen(mover.color, after ? 3 : 2.2), after);
    figure.context.labels.avoidLine(tail, tip);
    const Vec2 outward = after ? unit(velocity) : -unit(velocity);
    figure.label(valued(figure, symbol, value, units::speed), mover.color,
                 figure.headOn ? (tail + tip) / 2 : (after ? tip : tail), figure.headOn ? lane : outward, 1.08);
    if (split && figure.isSingle() && !figure.context.scene().stick &&
        figure.isVisible(dot(velocity, figure.tangent))) {
        drawParts(figure, mover, tail, after);
    }
}

} // namespace

void drawVelocities(const Construction& figure, bool after, bool split)
{
    for (std::size_t mover = 0; mover < figure.movers.size(); ++mover) {
        drawVelocity(figure, mover, after, split);
    }
}

} // namespace carom
