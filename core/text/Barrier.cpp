#include "core/text/Barrier.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct BarrierWords {
    Q_DECLARE_TR_FUNCTIONS(carom::Barrier)
};

} // namespace

Barrier barrierAt(const Rules& rules, Vec2 towards)
{
    const bool facesUpOrDown = rules.isFromSide && towards.x == 0 && towards.y != 0;
    if (!isUpright(rules) && !facesUpOrDown) {
        return {BarrierWords::tr("wall"),
                BarrierWords::tr("Wall"),
                BarrierWords::tr("a wall"),
                BarrierWords::tr("%1 at a wall"),
                BarrierWords::tr("%1, with a wall"),
                BarrierWords::tr("The wall is outside the system, so the momentum is not conserved."),
                BarrierWords::tr("The momentum that the wall takes:")};
    }
    if ((rules.isFromSide ? towards.y : towards.x * rules.sections.front().slope) < 0) {
        return {BarrierWords::tr("floor"),
                BarrierWords::tr("Floor"),
                BarrierWords::tr("the floor"),
                BarrierWords::tr("%1 at the floor"),
                BarrierWords::tr("%1, with the floor"),
                BarrierWords::tr("The floor is outside the system, so the momentum is not conserved."),
                BarrierWords::tr("The momentum that the floor takes:")};
    }
    return {BarrierWords::tr("ceiling"),
            BarrierWords::tr("Ceiling"),
            BarrierWords::tr("the ceiling"),
            BarrierWords::tr("%1 at the ceiling"),
            BarrierWords::tr("%1, with the ceiling"),
            BarrierWords::tr("The ceiling is outside the system, so the momentum is not conserved."),
            BarrierWords::tr("The momentum that the ceiling takes:")};
}

Barrier barrierOf(const Rules& rules, std::span<const Impact> impacts)
{
    for (const Impact& impact : impacts) {
        for (const Impact::Contact& contact : impact.contacts) {
            if (!contact.other) {
                return barrierAt(rules, contact.normal);
            }
        }
    }
    return barrierAt(Rules(), {});
}

} // namespace carom
