#include "core/text/ImpactText.h"

#include "core/text/Formatting.h"

#include <QCoreApplication>

#include <set>

namespace carom {

QString describeParticipants(std::span<const Impact> impacts)
{
    std::set<BallIndex> balls;
    int walls = 0;
    for (const Impact& impact : impacts) {
        for (const Impact::Participant& participant : impact.participants) {
            balls.insert(participant.ball);
        }
        walls += static_cast<int>(
            std::ranges::count_if(impact.contacts, [](const Impact::Contact& contact) { return !contact.other; }));
    }
    const QString numbers = ballNumbers({balls.begin(), balls.end()});
    if (balls.size() == 1) {
        return (walls > 1 ? QCoreApplication::translate("Impact", "Ball %1 in a corner")
                          : QCoreApplication::translate("Impact", "Ball %1 at a wall"))
            .arg(numbers);
    }
    if (impacts.size() == 1 && impacts.front().kind != Impact::Kind::Bounce) {
        return (impacts.front().kind == Impact::Kind::Stick
                    ? QCoreApplication::translate("Impact", "Balls %1 stick together")
                    : QCoreApplication::translate("Impact", "A spring pushes balls %1 apart"))
            .arg(numbers);
    }
    return (walls > 0 ? QCoreApplication::translate("Impact", "Balls %1, with a wall")
                      : QCoreApplication::translate("Impact", "Balls %1"))
        .arg(numbers);
}

QString collisionTitle(const Impact& impact, double timeUnit)
{
    return QCoreApplication::translate("Impact", "Collision %1 at t = %2")
        .arg(impact.number + 1)
        .arg(withUnit(formatNumber(withoutNoise(impact.time, timeUnit), 6), units::time));
}

} // namespace carom
