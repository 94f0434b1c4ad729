#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "ui/arena/construction/Construction.h"
#include "ui/drawing/Shapes.h"

#include <numbers>

namespace carom {

/// It faces away from the contact, so that what stands there is not taken for the other ball's.
Vec2 Construction::freeSideOf(const Mover& mover) const
{
    const auto costOf = [&](double degrees) {
        const Vec2 side = rotated(unit(mover.centre - contact), degrees * std::numbers::pi / 180);
        const Vec2 beyond = mover.centre + side * (geometry.radiusOf(mover.ball) + 60 * style.unit);
        const double nearArrow = std::max({dot(side, unit(mover.after)), dot(side, -unit(mover.before)), 0.6});
        return nearArrow + length(clamped(beyond, room) - beyond) / (40 * style.unit) + std::abs(degrees) / 1000;
    };
    const double degrees = std::ranges::min({0.0, 35.0, -35.0, 70.0, -70.0, 100.0, -100.0}, {}, costOf);
    return rotated(unit(mover.centre - contact), degrees * std::numbers::pi / 180);
}

void Construction::drawResult() const
{
    for (const EnergyChange& change : labelled ? energyChangesIn(scene, {&impact, 1}) : std::vector<EnergyChange>()) {
        const auto mover = std::ranges::find(movers, change.ball, &Mover::ball);
        if (change.joules != 0 && mover != movers.end()) {
            const Vec2 side = freeSideOf(*mover);
            const QString words = (change.joules < 0 ? tr("lost %1") : tr("gained %1")).arg(change.amount);
            labels.add({MathBox::stacked({MathBox::plain(ballCalled(scene, change.ball), style.scaledFont(1, true)),
                                          MathBox::plain(words, style.scaledFont(1.3, true))}),
                        mover->color, clamped(mover->centre + side * geometry.radiusOf(mover->ball), room), side});
        }
    }
    for (const bool after : {false, true}) {
        bool isNamed = !labelled; // One name tells what the arrows of its kind are.
        for (std::size_t index = 0; index < movers.size(); ++index) {
            const Mover& mover = movers[index];
            const Vec2 way = (after ? mover.after : mover.before) * scale;
            const Vec2 tail = mover.centre + laneOf(index, after) - (after ? Vec2{} : way);
            if (!isVisible(length(way) / scale)) {
                continue;
            }
            drawSpeed(mover, tail, tail + way,
                      after ? style.pen(mover.color, 3) : style.pen(blend(mover.color, style.paper, 0.4), 2.2), after);
            labels.avoidLine(tail, tail + way);
            const auto isLonger = [&](const Mover& other) {
                return length(after ? other.after : other.before) * scale > length(way) + 1;
            };
            if (std::ranges::none_of(movers, isLonger) && !std::exchange(isNamed, true)) {
                labels.add({MathBox::plain(after ? tr("after") : tr("before"), style.font), style.muted,
                            clamped(after ? tail + way : tail, room), after ? way : -way});
            }
        }
    }
}

} // namespace carom
