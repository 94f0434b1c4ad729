#include "core/text/ImpactText.h"
#include "ui/arena/construction/Construction.h"
#include "ui/drawing/Shapes.h"

namespace carom {

void Construction::drawResult() const
{
    for (const EnergyChange& change : labelled ? energyChangesIn(scene, {&impact, 1}) : std::vector<EnergyChange>()) {
        const auto mover = std::ranges::find(movers, change.ball, &Mover::ball);
        if (change.joules != 0 && mover != movers.end()) {
            // It stands on the side that neither of the ball's arrows nor the contact takes.
            const Vec2 taken = unit(mover->after) - unit(mover->before) + unit(contact - mover->centre);
            const Vec2 side = length(taken) > 0.3 ? -unit(taken) : perpendicular(unit(mover->after));
            const QString words = (change.joules < 0 ? tr("lost %1") : tr("gained %1")).arg(change.amount);
            labels.add({MathBox::plain(words, style.scaledFont(1.4, true)), mover->color,
                        clamped(mover->centre + side * geometry.radiusOf(mover->ball), room), side});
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
