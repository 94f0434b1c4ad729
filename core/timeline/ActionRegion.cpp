#include "core/timeline/ActionRegion.h"

#include "core/scene/Scales.h"
#include "core/scene/Traits.h"
#include "core/scene/track/Threads.h"
#include "core/timeline/SimulationChoice.h"
#include "core/timeline/Timeline.h"

#include <algorithm>

namespace carom {

namespace {

constexpr BallIndex mostBalls = 20;
/// The view reaches so many arena lengths out. To show more, it would have to make every ball a dot.
constexpr double furthest = 4;

bool isNearArena(const Scene& scene, Vec2 position)
{
    return maxNorm(position - scene.arena.centre()) <= furthest * std::max(scene.arena.width, scene.arena.height);
}

bool hasFewFreeBalls(const Scene& scene)
{
    return scene.arena.hasOpenEnd() && scene.ballCount() <= mostBalls;
}

void includeBalls(Region& region, const Scene& scene, const Frame& frame)
{
    const BallsAloft aloft(scene);
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (isNearArena(scene, frame.balls[ball].position) && !aloft.includes(ball)) {
            region.include(frame.balls[ball].position, scene.balls[ball].radius);
        }
    }
}

/// A ramp or a rough stretch belongs to the picture as a whole, so the set-up stays in it.
Region regionWithStops(const ScenePointer& scene)
{
    constexpr int mostStops = 12;
    const double patience = 10 * furthest * scalesOf(*scene).timeUnit;
    const KeepGoing keepGoing = withinSteps(4000);
    Region region = regionOfSetUp(*scene);
    Timeline timeline(scene);
    for (int stop = 0; stop < mostStops; ++stop) {
        if (!timeline.seekNextContactMoment(stop == 0 ? beforeStart : timeline.timeReached(), patience, keepGoing) ||
            timeline.timeReached() >= patience || timeline.stopReason()) {
            break;
        }
        const Frame frame = timeline.frame();
        if (const auto& last = frame.lastContactMoment; last && last->stage >= ContactMoment::Stage::Rest &&
                                                        isNearArena(*scene, frame.balls[last->ball].position)) {
            region.include(frame.balls[last->ball].position, scene->balls[last->ball].radius);
        }
    }
    return region;
}

} // namespace

void Region::include(Vec2 point, double reach)
{
    least = {std::min(least.x, point.x - reach), std::min(least.y, point.y - reach)};
    most = {std::max(most.x, point.x + reach), std::max(most.y, point.y + reach)};
}

bool Region::contains(const Region& other) const
{
    return least.x <= other.least.x && least.y <= other.least.y && most.x >= other.most.x && most.y >= other.most.y;
}

Region regionOfSetUp(const Scene& scene)
{
    Region region{{}, {scene.arena.width, scene.arena.height}};
    if (hasFewFreeBalls(scene)) {
        includeBalls(region, scene, startFrame(scene));
    }
    for (const Wall& wall : scene.walls) {
        for (const Vec2 end : {wall.from, wall.to}) {
            scene.arena.hasOpenEnd() && isNearArena(scene, end) ? region.include(end) : void();
        }
    }
    return region;
}

std::vector<BallIndex> ballsThatGoAloft(const Scene& scene)
{
    constexpr int mostWork = 1000; // About a millisecond.
    std::vector<BallIndex> balls;
    if (!hasThreads(scene)) {
        return balls;
    }
    const std::unique_ptr<Simulation> simulation = simulationFor(std::make_shared<const Scene>(scene));
    for (int work = 0; work < mostWork; work += simulation->workPerStep()) {
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const std::optional<Pendulum>& thread = scene.balls[ball].thread;
            const double x = simulation->state().bodies[ball].position.x;
            if (thread && std::abs(swingOf(scene, *thread, x)) > horizontalSwing &&
                std::ranges::find(balls, ball) == balls.end()) {
                balls.push_back(ball);
            }
        }
        simulation->step(limits::maxTime);
    }
    return balls;
}

Region regionOfAction(const ScenePointer& scene, Foresight foresight)
{
    constexpr int mostCollisions = 12;
    constexpr double partingWay = 0.3; // Arena lengths that the fastest ball goes after the last collision.
    // By frames, even a first contact may be an outcome.
    if (!hasFewFreeBalls(*scene) || traitsOf(*scene).hasFixedStep || !scene->walls.empty()) {
        return regionOfSetUp(*scene);
    }
    if (hasOutsideForces(*scene)) {
        return foresight == Foresight::Whole ? regionWithStops(scene) : regionOfSetUp(*scene);
    }
    const Scales scales = scalesOf(*scene);
    const double crossing = scales.length / scales.speed;
    const double patience = furthest * std::max(crossing, scales.timeUnit);
    const KeepGoing keepGoing = withinSteps(4000); // About a millisecond.
    Timeline timeline(scene);
    Region region{{never, never}, {-never, -never}};
    includeBalls(region, *scene, startFrame(*scene));
    if (scene->arena.hasWalls()) {
        region.include({scene->arena.width, scene->arena.centre().y}, 0.1 * scene->arena.width); // Room for arrows.
    }
    std::vector<Frame> frames;
    for (double time = beforeStart; frames.size() < mostCollisions; time = frames.back().time) {
        if (!timeline.seekNextImpact(time, std::max(time, 0.0) + patience, keepGoing) || timeline.stopReason()) {
            break;
        }
        const std::vector<Impact> impacts = timeline.impactsAt(timeline.timeReached());
        if (impacts.empty() || !isNearArena(*scene, impacts.front().participants.front().position)) {
            break;
        }
        if (foresight == Foresight::FirstContact) {
            for (const Impact::Participant& participant : impacts.front().participants) {
                region.include(participant.position, 0.7 * partingWay * scales.length);
            }
            return region;
        }
        frames.push_back(timeline.frame());
    }
    if (frames.empty()) {
        return regionOfSetUp(*scene);
    }
    double fastest = 0;
    for (const BallState& ball : frames.back().balls) {
        fastest = std::max(fastest, length(ball.velocity));
    }
    if (fastest > 0 &&
        timeline.seek(frames.back().time + std::min(partingWay * scales.length / fastest, patience), keepGoing)) {
        frames.push_back(timeline.frame());
    }

    for (const Frame& frame : frames) {
        includeBalls(region, *scene, frame);
    }
    return region;
}

} // namespace carom
