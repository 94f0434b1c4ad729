#include "core/text/ImpactText.h"

#include "core/text/BallNames.h"
#include "core/text/Barrier.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QCoreApplication>

#include <set>

namespace carom {

QString describeParticipants(std::span<const Impact> impacts, const Scene& scene)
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

    if (balls.size() == 1) {
        return (walls > 1 && !scene.track ? QCoreApplication::translate("Impact", "%1 in a corner")
                                          : barrierOf(scene, impacts).hitBy)
            .arg(ballCalled(scene, *balls.begin()));
    }
    const QString all = ballsCalled(scene, {balls.begin(), balls.end()});
    if (impacts.size() == 1 && impacts.front().kind != Impact::Kind::Bounce) {
        return (impacts.front().kind == Impact::Kind::Stick
                    ? QCoreApplication::translate("Impact", "%1 stick together")
                    : QCoreApplication::translate("Impact", "%1, pushed apart by a spring"))
            .arg(all);
    }
    return walls > 0 ? barrierOf(scene, impacts).beside.arg(all) : all;
}

QString collisionTitle(const Impact& impact, const Scene& scene, double timeUnit)
{
    return QCoreApplication::translate("Impact", "Collision %1 at t = %2")
        .arg(impact.number + 1)
        .arg(timeText(scene, impact.time, timeUnit));
}

} // namespace carom
