#include "core/timeline/Run.h"

#include "core/track/CollisionOutlook.h"

namespace carom {

namespace {

/// The times at which the first unbroken row of pushes that ends later than `after` begins and ends.
std::pair<double, double> nextRowOfPushes(const Scene& scene, double after)
{
    std::vector<Push> pushes = scene.pushes;
    std::ranges::sort(pushes, {}, &Push::from);
    double from = never;
    double until = beforeStart;
    for (const Push& push : pushes) {
        if (push.from > endOfMoment(until)) {
            if (until > endOfMoment(std::max(after, 0.0))) {
                break;
            }
            from = push.from;
        }
        until = std::max(until, push.until);
    }
    return until > endOfMoment(std::max(after, 0.0)) ? std::pair(from, until) : std::pair(never, never);
}

} // namespace

bool countsPushesAndStops(const Scene& scene)
{
    return scene.ballCount() == 1 && !hasAnyWalls(scene) && hasOutsideForces(scene);
}

Run::Run(const ScenePointer& scene, const Changes& changes, Pace pace)
    : m_scales(scalesOf(*scene, pace)), m_timeline(scene, {}, changes), m_forecast(scene, changes)
{
}

void Run::replaceChanges(const Changes& changes)
{
    m_timeline.replaceChanges(changes);
    m_forecast.goOnFrom(m_timeline.simulation().state(), m_timeline.scenePointer(), changes);
}

Run::Arrival Run::seek(Moment moment, const KeepGoing& keepGoing)
{
    // Both times are in the scene's time units.
    constexpr double longestWait = 1000;
    constexpr double lengthWithoutCollision = 5;

    double latest = longestWait * m_scales.timeUnit;
    for (const SpringRelease& spring : scene().springs) {
        latest = std::max(latest, spring.time + longestWait * m_scales.timeUnit);
    }
    for (const Push& push : scene().pushes) {
        latest = std::max(latest, push.until + longestWait * m_scales.timeUnit);
    }
    const bool countsStops = countsPushesAndStops(scene());

    std::optional<double> time = moment.time();
    int missing = moment.collision().value_or(0);
    for (; missing > 0; --missing) {
        const double after = time.value_or(beforeStart);
        const Arrival arrival =
            countsStops ? seekPushOrStop(after, latest, keepGoing) : seekCollision(after, latest, keepGoing);
        if (arrival == Arrival::BrokenOff || !keepGoing()) {
            return Arrival::BrokenOff;
        }
        if (arrival == Arrival::NeverComes || m_timeline.stopReason()) {
            break;
        }
        time = m_timeline.timeReached();
    }
    if (moment.stage() != ContactMoment::Stage::Parting && missing == 0 && time && !countsStops) {
        if (const std::optional<ContactSummary> soft = m_timeline.impactsAt(*time).front().soft) {
            time = std::max(0.0, moment.stage() == ContactMoment::Stage::FirstTouch ? soft->start : soft->deepestTime);
        }
    }
    if (!m_timeline.seek(time.value_or(lengthWithoutCollision * m_scales.timeUnit), keepGoing)) {
        return Arrival::BrokenOff;
    }
    return missing > 0 || m_timeline.stopReason() ? Arrival::NeverComes : Arrival::Reached;
}

Run::Arrival Run::seekCollision(double after, double latest, const KeepGoing& keepGoing)
{
    const bool mayNeverRest = hasHeights(scene()) && changes().empty();
    std::optional<CollisionOutlook> outlook;
    bool isHopeless = false;
    const auto isWorthGoingOn = [&] {
        const SimulationState& state = m_timeline.simulation().state();
        if (mayNeverRest && state.lastImpactTime.value_or(beforeStart) <= std::max(after, endOfMoment(after)) &&
            m_timeline.simulation().isBetweenEvents()) {
            isHopeless = !(outlook ? *outlook : outlook.emplace(scene())).mayCollide(state);
        }
        return !isHopeless && keepGoing();
    };
    if (!m_timeline.seekNextImpact(after, latest, isWorthGoingOn)) {
        return isHopeless ? Arrival::NeverComes : Arrival::BrokenOff;
    }
    return m_timeline.impactsAt(m_timeline.timeReached()).empty() ? Arrival::NeverComes : Arrival::Reached;
}

Run::Arrival Run::seekPushOrStop(double after, double latest, const KeepGoing& keepGoing)
{
    const auto [from, until] = nextRowOfPushes(scene(), after);
    const double limit = std::min(from, latest);
    if (limit > std::max(after, 0.0)) {
        if (!m_timeline.seekNextContactMoment(after, limit, keepGoing)) {
            return Arrival::BrokenOff;
        }
        if (m_timeline.timeReached() < limit) {
            return Arrival::Reached;
        }
    }
    if (until == never) {
        return Arrival::NeverComes;
    }
    return m_timeline.seek(until, keepGoing) ? Arrival::Reached : Arrival::BrokenOff;
}

std::vector<PhaseSpan> Run::phaseSpans(double until) const
{
    const std::vector<MotionPhase> all = phases();
    return all.empty() ? std::vector<PhaseSpan>() : spansOf(all, std::min(until, m_forecast.end()));
}

} // namespace carom
