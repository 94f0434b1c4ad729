#include "core/model/playback/SlowMotion.h"

#include "core/physics/Instant.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Stiffness.h"

#include <algorithm>

namespace carom {

namespace {

constexpr std::size_t mostBallsToSlowFor = 6;

} // namespace

bool isTooShortToSee(double duration, const Scales& scales)
{
    return duration < 0.1 * scales.timeUnit;
}

std::optional<ContactTimes> lastContactTimes(const Run& run, double time)
{
    if (run.scene().balls.size() > mostBallsToSlowFor) {
        return std::nullopt;
    }
    std::vector<SoftHit> hits = run.softHits();
    std::ranges::sort(hits, {}, &SoftHit::start);
    std::optional<ContactTimes> last;
    for (const SoftHit& hit : hits) {
        if (last && hit.start <= last->until) {
            last = {last->from, std::max(last->until, hit.end), std::max(last->peakForce, hit.peakForce),
                    last->isFirst};
        } else if (hit.start <= endOfMoment(time)) {
            last = {std::max(hit.start, 0.0), hit.end, hit.peakForce, !last};
        }
    }
    return last;
}

std::optional<double> edgeOfShortContact(const Run& run, double from, double to)
{
    std::optional<double> edge;
    for (const SoftHit& hit : run.softHits()) {
        const double end = edge.value_or(to);
        if (!isTooShortToSee(hit.duration, run.scales()) || run.scene().balls.size() > mostBallsToSlowFor) {
            continue;
        }
        if (hit.start > endOfMoment(from) && hit.start < end) {
            edge = hit.start;
        } else if (hit.end < startOfMoment(from) && hit.end > end) {
            edge = hit.end;
        }
    }
    return edge;
}

double slowdownFor(const Scene& scene, const Scales& scales, const Frame& frame)
{
    constexpr double gentlest = 0.02; // Of the scene's speed; dented balls nudge each other many times.
    double slowdown = 1;
    if (scene.balls.size() > mostBallsToSlowFor) {
        return slowdown;
    }
    for (const SoftContact& contact : frame.contacts) {
        const HeadOnHit hit = hitAt(scene, contact);
        const double duration = hit.contactTime(stiffnessAt(scene, contact));
        const Vec2 relative =
            frame.balls[contact.ball].velocity - (contact.other ? frame.balls[*contact.other].velocity : Vec2{});
        const double speed = std::hypot(dot(relative, contact.normal),
                                        contact.peakForce / std::sqrt(stiffnessAt(scene, contact) * hit.reducedMass));
        if (!contact.isBearing && isTooShortToSee(duration, scales) &&
            duration > tolerance::finestOnClock * frame.time && speed > gentlest * scales.speed) {
            slowdown = std::max(slowdown, scales.timeUnit / duration);
        }
    }
    return slowdown;
}

double contactSlowdown(const Playback& playback)
{
    return slowdownFor(playback.scene(), playback.scales(), playback.frame());
}

double clockUnit(const Playback& playback)
{
    const std::optional<ContactTimes> contact = lastContactTimes(playback.run(), playback.time());
    const bool parts = contact && playback.isAtCollision() && isTooShortToSee(contact->duration(), playback.scales());
    return parts ? std::max(contact->duration(), tolerance::finestOnClock * playback.time())
                 : playback.scales().timeUnit / contactSlowdown(playback);
}

} // namespace carom
