#include "core/lesson/Watching.h"

#include "core/scene/Limits.h"

namespace carom {

namespace {

// In the scene's time units, which are seconds on the screen.
constexpr double shortestWatch = 0.4;
constexpr double longestWatch = 3;
constexpr double longestWaitForStops = 400;
/// Arena lengths; a lesson's view has this much room around the collision.
constexpr double wayToWatch = 0.19;

struct Stops {
    double last = 0; ///< s.
    bool areAll = false;
};

/// When the carts that move at the timeline's time first rest or turn, up to the next collision.
Stops stopsFrom(Timeline& timeline, double limit, const KeepGoing& keepGoing)
{
    std::vector<BallState> moving = timeline.frame().balls;
    const double noise = tolerance::atRest * scalesOf(timeline.scene()).speed;
    Stops stops;
    while (!stops.areAll && keepGoing() && timeline.seekNextContactMoment(timeline.timeReached(), limit, keepGoing) &&
           timeline.timeReached() < limit && !timeline.stopReason()) {
        const Frame frame = timeline.frame();
        if (!frame.lastContactMoment || frame.lastContactMoment->stage < ContactMoment::Stage::Rest) {
            break;
        }
        stops.areAll = true;
        for (std::size_t ball = 0; ball < moving.size(); ++ball) {
            double& before = moving[ball].velocity.x;
            if (std::abs(before) > noise && frame.balls[ball].velocity.x * std::copysign(1, before) <= noise) {
                before = 0;
                stops.last = frame.time;
            }
            stops.areAll = stops.areAll && std::abs(before) <= noise;
        }
    }
    return stops;
}

} // namespace

double endOfWatching(const ScenePointer& scene, Moment end, const Outcome& outcome)
{
    const double contact = outcome.time();
    if (end.time() || end.stage() != ContactMoment::Stage::Parting || outcome.impacts().empty() ||
        !outcome.hasHappened()) {
        return contact;
    }
    const Scales scales = scalesOf(*scene, Pace::Easy);
    double fastest = 0;
    for (const BallState& ball : outcome.after().balls) {
        fastest = std::max(fastest, length(ball.velocity));
    }
    const double apart = fastest > 0 ? wayToWatch * scales.length / fastest : 0;
    double until = contact + std::clamp(apart, shortestWatch * scales.timeUnit, longestWatch * scales.timeUnit);

    const KeepGoing keepGoing = withinSteps(100'000); // Some hundredths of a second.
    Timeline timeline(scene);
    if (!timeline.seek(contact, keepGoing)) {
        return contact;
    }
    if (scene->track && hasOutsideForces(*scene)) {
        const Stops stops = stopsFrom(timeline, contact + longestWaitForStops * scales.timeUnit, withinSteps(100'000));
        until = stops.areAll && stops.last > contact ? stops.last : std::max(until, stops.last);
    }
    if (!timeline.seek(contact, keepGoing) || !timeline.seekNextImpact(contact, until, keepGoing)) {
        return contact;
    }
    double next = timeline.timeReached();
    const std::vector<Impact> impacts = timeline.impactsAt(next);
    for (const Impact& impact : impacts) {
        next = std::min(next, impact.soft ? impact.soft->start : next);
    }
    constexpr double shortOfIt = 0.9;
    return impacts.empty() && !timeline.stopReason() ? until : contact + shortOfIt * std::max(0.0, next - contact);
}

} // namespace carom
