#include "core/scene/Limits.h"
#include "core/text/Barrier.h"
#include "ui/arena/construction/Construction.h"

namespace carom {

QString Construction::momentumIn(double momentum) const
{
    return readouts.result(Dimension::Momentum, momentum, playback.scales().momentum);
}

/// The two arrows stand back to back on the tangent, on the side that has more room.
void Construction::drawOppositeImpulses() const
{
    const Impact::Contact& pair = impact.contacts.front();
    const double size = std::max(0.42 * reach, 36 * style.unit);
    const QMarginsF forArrows =
        QMarginsF(std::abs(normal.x), std::abs(normal.y), std::abs(normal.x), std::abs(normal.y)) * size;
    const auto rootOn = [&](Vec2 side) { return contact + side * (extentAlong(side) + 24 * style.unit); };
    const Vec2 opening = movers.size() == 2 && !headOn ? unit(movers[0].after) + unit(movers[1].after) : Vec2{};
    const auto costOf = [&](Vec2 side) {
        const double cutOff = std::abs(dot(clamped(rootOn(side), room) - rootOn(side), side));
        return extentAlong(side) + 10 * cutOff + (dot(side, opening) > 0.1 ? reach : 0);
    };
    const Vec2 side = costOf(tangent) <= costOf(-tangent) ? tangent : -tangent;
    const Vec2 root = clamped(rootOn(side), room.marginsRemoved(forArrows));

    for (const double sign : {-1.0, 1.0}) {
        const std::optional<BallIndex> ball = sign < 0 ? pair.ball : pair.other;
        const QColor color = ball ? inkOf(*ball) : style.muted;
        const Vec2 tip = root + normal * (sign * size);
        drawBroadArrow(painter, root, tip, blend(color, style.paper, 0.3), style);
        labels.avoidLine(root + side * (4 * style.unit), tip + side * (4 * style.unit));
        labels.avoidLine(root - side * (4 * style.unit), tip - side * (4 * style.unit));
        const QString index = ball ? QString::number(*ball + 1) : "\\text{" + barrierAt(scene, pair.normal).index + '}';
        label(valueEquation("Δp_{" + index + '}', momentumIn(sign * pair.impulse)), color, tip,
              normal * sign + side * 0.3);
    }
}

void Construction::drawNetImpulses() const
{
    const auto changeOf = [&](const Mover& mover) {
        return (mover.after - mover.before) * scene.balls[mover.ball].mass;
    };
    double largest = 0;
    for (const Mover& mover : movers) {
        largest = std::max(largest, length(changeOf(mover)));
    }
    for (const Mover& mover : movers) {
        const Vec2 change = changeOf(mover);
        if (length(change) > tolerance::drawnImpulse * largest) {
            const Vec2 tip = mover.centre + change * (std::max(0.5 * reach, 1.8 * largestRadius) / largest);
            drawBroadArrow(painter, mover.centre, tip, withAlpha(mover.color, 0.35), style, 9);
            labels.avoidLine(mover.centre, tip);
            label(valueEquation(symbolOfBall("|Δp", mover.ball) + '|', momentumIn(length(change))), mover.color, tip,
                  change, 0.92);
        }
    }
}

} // namespace carom
