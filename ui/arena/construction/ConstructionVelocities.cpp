#include "core/text/numbers/Formatting.h"
#include "ui/arena/construction/Construction.h"

namespace carom {

/// The parts of a velocity stand beside it and go without their unit, as does a zero.
QString Construction::valued(const QString& symbol, double speed, bool isPart) const
{
    speed = withoutNoise(speed, 10 * fastest);
    return valueEquation(symbol, isPart || speed == 0 ? formatNumber(readouts.unit(Dimension::Speed).fromSi(speed))
                                                      : readouts.result(Dimension::Speed, speed, fastest));
}

/// An arrow that ends in its ball gets its head at the rim, or at least where the number does not hide it.
void Construction::drawSpeed(const Mover& mover, Vec2 tail, Vec2 tip, const QPen& pen, bool after) const
{
    const double radius = geometry.radiusOf(mover.ball);
    const double whole = length(tip - tail);
    const double headAt = whole > radius + 8 * style.unit ? radius : std::min(radius, 15 * style.unit);
    if (!after && length(tip - mover.centre) < headAt / 2 && whole > headAt + 8 * style.unit) {
        painter.setPen(pen);
        painter.drawLine(toPoint(tail), toPoint(tip));
        tip -= unit(tip - tail) * headAt;
    }
    drawArrow(painter, tail, tip, pen, after ? ArrowHead::Filled : ArrowHead::Open);
}

/// The tangential parts meet at the ball, where one sees that they are equal.
void Construction::drawParts(const Mover& mover, Vec2 tail, bool after) const
{
    const Vec2 velocity = after ? mover.after : mover.before;
    const Vec2 middle = tail + velocity * (scale / 2);
    const QColor color = blend(mover.color, style.paper, 0.15);
    for (const bool isNormal : {!after, after}) {
        const Vec2 axis = isNormal ? normal : tangent;
        const double part = dot(velocity, axis);
        const Vec2 tip = tail + axis * (part * scale);
        drawSpeed(mover, tail, tip, style.pen(color, 1.3), after);
        labels.avoidLine(tail, tip, 0.7);
        const QString symbol =
            QStringLiteral("v%1_{%2%3}").arg(after ? "′" : "").arg(mover.ball + 1).arg(isNormal ? 'n' : 't');
        const Vec2 other = isNormal ? tangent : normal;
        label(valued(symbol, part, true), mover.color, (tail + tip) / 2, other * dot((tail + tip) / 2 - middle, other),
              0.92);
        tail = tip;
    }
}

void Construction::drawVelocities(bool after, bool split) const
{
    for (std::size_t index = 0; index < movers.size(); ++index) {
        const Mover& mover = movers[index];
        const Vec2 velocity = after ? mover.after : mover.before;
        const Vec2 lane = laneOf(index, after);
        const Vec2 tail = mover.centre + lane - (after ? Vec2{} : velocity * scale);
        const Vec2 tip = tail + velocity * scale;
        const QString symbol = symbolOfBall(after ? "v′" : "v", mover.ball);
        const double value = length(velocity);
        if (!isVisible(value)) {
            const Vec2 away = headOn ? unit(lane) : (after ? -tangent : tangent);
            label(valued(symbol, value, false), mover.color,
                  headOn ? tip : mover.centre + away * geometry.radiusOf(mover.ball), away);
            continue;
        }
        if (headOn) {
            drawGuide(mover.centre, mover.centre + lane * (1 + 4 * style.unit / length(lane)), Qt::SolidLine);
        }
        drawSpeed(mover, tail, tip, style.pen(mover.color, after ? 3 : 2.2), after);
        labels.avoidLine(tail, tip);
        const Vec2 outward = after ? unit(velocity) : -unit(velocity);
        label(valued(symbol, value, false), mover.color, headOn ? (tail + tip) / 2 : (after ? tip : tail),
              headOn ? lane : outward, 1.08);
        if (split && isSingle() && !scene.stick && isVisible(dot(velocity, tangent))) {
            drawParts(mover, tail, after);
        }
    }
}

} // namespace carom
