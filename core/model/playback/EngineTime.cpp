#include "core/model/playback/EngineTime.h"

#include "core/scene/Traits.h"

namespace carom {

bool seekCollisionAfter(Timeline& timeline, const Scene& scene, double time, double limit, const KeepGoing& keepGoing)
{
    const double after = time == 0 ? beforeStart : time;
    return traitsOf(scene).hasForces ? timeline.seekNextContactMoment(after, limit, keepGoing)
                                     : timeline.seekNextImpact(after, limit, keepGoing);
}

bool isAtCollisionAfter(const Timeline& timeline, double time)
{
    const double reached = timeline.timeReached();
    const std::optional<ContactMoment>& last = timeline.simulation().state().lastContactMoment;
    return (time == 0 || reached > endOfMoment(time)) &&
           ((last && last->time >= startOfMoment(reached)) || !timeline.impactsAt(reached).empty());
}

} // namespace carom
