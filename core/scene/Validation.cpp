#include "core/scene/Validation.h"

#include "core/scene/Geometry.h"
#include "core/scene/OverlapIndex.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Traits.h"
#include "core/scene/track/Threads.h"

#include <algorithm>
#include <numeric>

namespace carom {

namespace {

using Kind = Problem::Kind;

bool within(Vec2 vector, double most)
{
    return limits::isBetween(vector.x, -most, most) && limits::isBetween(vector.y, -most, most);
}

/// Lets a ratio of exactly the limit pass, however its two numbers were rounded.
bool exceeds(double ratio, double limit)
{
    return ratio > limit * (1 + 4 * tolerance::epsilon);
}

std::optional<Problem> checkStick(const Scene& scene)
{
    if (scene.track) {
        return std::nullopt;
    }
    if (scene.balls.size() != 2 || std::ranges::any_of(scene.balls, &Ball::fixed)) {
        return Problem{Kind::StickNeedsTwoBalls};
    }
    if (scene.arena.boundary != Boundary::Open) {
        return Problem{Kind::StickNeedsOpenArena};
    }
    if (!scene.springs.empty()) {
        return Problem{Kind::StickWithSpring};
    }
    return std::nullopt;
}

std::optional<Problem> checkSettings(const Scene& scene)
{
    if (!limits::isLength(scene.arena.width) || !limits::isLength(scene.arena.height)) {
        return Problem{Kind::ArenaSize};
    }
    if (!limits::isBetween(scene.restitution, 0, 1) || !limits::isBetween(scene.wallRestitution, 0, 1)) {
        return Problem{Kind::Restitution};
    }
    if (scene.balls.size() > limits::maxBalls) {
        return Problem{Kind::TooManyBalls};
    }
    return scene.stick ? checkStick(scene) : std::nullopt;
}

std::optional<Problem> checkStiffness(const Scene& scene)
{
    if (scene.stiffness == rigid) {
        return std::nullopt;
    }
    if (!limits::isBetween(scene.stiffness, limits::minStiffness, limits::maxStiffness)) {
        return Problem{Kind::Stiffness};
    }
    if (scene.balls.size() > limits::maxSoftBalls) {
        return Problem{Kind::TooManySoftBalls};
    }
    return traitsOf(scene).hasFixedStep ? std::optional(Problem{Kind::FramesLackSoftContact}) : std::nullopt;
}

std::optional<Problem> checkMethod(const Scene& scene)
{
    if (!limits::isBetween(scene.frameRate, limits::minFrameRate, limits::maxFrameRate)) {
        return Problem{Kind::FrameRate};
    }
    if (!traitsOf(scene).hasFixedStep) {
        return std::nullopt;
    }
    if (scene.balls.size() > limits::maxBallsForFrames) {
        return Problem{Kind::TooManyForFrames};
    }
    if (hasTrackParts(scene)) {
        return Problem{Kind::FramesLackTrackParts};
    }
    if (convertsEnergy(scene) || scene.arena.boundary == Boundary::Wrap ||
        std::ranges::any_of(scene.balls, &Ball::fixed)) {
        return Problem{Kind::FramesLackFeature};
    }
    return std::nullopt;
}

std::optional<Kind> checkBall(const Scene& scene, const Ball& ball, bool isAloft)
{
    const Arena& arena = scene.arena;
    if (!limits::isBetween(ball.mass, limits::minMass, limits::maxMass)) {
        return Kind::Mass;
    }
    if (!limits::isLength(ball.radius)) {
        return Kind::Radius;
    }
    if (exceeds(std::max(arena.width, arena.height) / ball.radius, limits::maxSizeRatio)) {
        return Kind::RadiusTooSmallForArena;
    }
    if (!within(ball.position, limits::maxCoordinate)) {
        return Kind::Position;
    }
    if (!within(ball.velocity, limits::maxSpeed)) {
        return Kind::TooFast;
    }
    if (ball.fixed && ball.velocity != Vec2{}) {
        return Kind::FixedBallMoves;
    }
    if (scene.track && (ball.position.y != arena.centre().y || ball.velocity.y != 0)) {
        return Kind::OffTrack;
    }
    if (arena.boundary == Boundary::Wrap &&
        2 * ball.radius > limits::maxWrapDiameterShare * std::min(arena.width, arena.height)) {
        return Kind::TooLargeToWrap;
    }
    if (arena.hasWalls() && traitsOf(scene).ballsMayOverlap) {
        // Between its frames, such a method has balls in walls.
        return 2 * ball.radius > std::min(arena.width, arena.height) ? std::optional(Kind::InWall) : std::nullopt;
    }
    if (arena.hasWalls() && scene.contacts.empty() && !isAloft) {
        for (const WallGap& wall : wallGaps(arena, ball.position, ball.radius)) {
            if (-wall.gap > allowedOverlap(ball.radius, {arena.width, arena.height})) {
                return Kind::InWall;
            }
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkBalls(const Scene& scene)
{
    const BallsAloft aloft(scene);
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (const auto kind = checkBall(scene, scene.balls[ball], aloft.includes(ball))) {
            return Problem{*kind, {ball}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkRoomForParts(const Scene& scene)
{
    using enum Problem::Kind;

    if (!limits::isBetween(scene.gravity, 0, limits::maxGravity)) {
        return Problem{Gravity};
    }
    if (!scene.track && (hasTrackParts(scene) || hasThreads(scene))) {
        return Problem{PartsNeedTrack};
    }
    if (usesWholeTrack(scene) &&
        (scene.balls.size() > limits::maxCarts ||
         std::max({scene.sections.size(), scene.bumpers.size(), scene.pushes.size()}) > limits::maxTrackParts)) {
        return Problem{TooManyCarts};
    }
    return std::nullopt;
}

std::optional<Problem> checkSections(const Scene& scene)
{
    for (const Section& section : scene.sections) {
        if (!limits::isLength(section.length) || !limits::isBetween(section.slope, -90, 90) ||
            !limits::isBetween(section.friction, 0, limits::maxFriction)) {
            return Problem{Kind::SectionValues};
        }
    }
    const double width = scene.arena.width;
    if (scene.arena.boundary == Boundary::Wrap && std::abs(pointOnTrack(scene, width).y) > tolerance::touch * width) {
        return Problem{Kind::TrackDoesNotClose};
    }
    return std::nullopt;
}

std::optional<Problem> checkBumpers(const Scene& scene)
{
    for (const Bumper& bumper : scene.bumpers) {
        const auto [first, second] = std::minmax(bumper.first, bumper.second);
        if (second >= scene.ballCount() || first == second || bumperBetween(scene, first, second) != &bumper) {
            return Problem{Kind::BumperBalls, {first, second}};
        }
        if (!limits::isBetween(bumper.restitution.value_or(1), 0, 1) ||
            !limits::isBetween(bumper.stiffness.value_or(1), limits::minStiffness, limits::maxStiffness)) {
            return Problem{Kind::BumperValues, {first, second}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkPushes(const Scene& scene)
{
    for (const Push& push : scene.pushes) {
        if (push.ball >= scene.ballCount()) {
            return Problem{Kind::PushBall, {push.ball}};
        }
        const bool isInTime = push.from >= 0 && push.from < push.until && push.until <= limits::maxTime;
        if (!std::isfinite(push.force) || !isInTime) {
            return Problem{Kind::PushValues, {push.ball}};
        }
        if (std::abs(push.force) * (push.until - push.from) > limits::maxSpeed * scene.balls[push.ball].mass) {
            return Problem{Kind::TooFast, {push.ball}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkThreads(const Scene& scene)
{
    for (BallIndex ball = 0; scene.track && ball < scene.ballCount(); ++ball) {
        const std::optional<Pendulum>& thread = scene.balls[ball].thread;
        if (!thread) {
            continue;
        }
        if (!limits::isLength(thread->length) ||
            !limits::isBetween(thread->restX, -limits::maxLength, limits::maxLength) ||
            (scene.arena.boundary == Boundary::Wrap && 4 * thread->length > scene.arena.width)) {
            return Problem{Kind::ThreadValues, {ball}};
        }
        // The margins are wider than those at which a run stops, so that its last frame is a valid scene.
        const Ball& own = scene.balls[ball];
        const double swing = swingOf(scene, *thread, own.position.x);
        if (tensionPerMass(scene.gravity, thread->length, swing, own.velocity.x) <
            -3 * tolerance::slack * scene.gravity) {
            return Problem{Kind::SlackThread, {ball}};
        }
        if (scene.arena.boundary == Boundary::Wrap && std::abs(swing) > horizontalSwing + 2 * tolerance::slack) {
            return Problem{Kind::AloftInRing, {ball}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkSprings(const Scene& scene)
{
    for (const SpringRelease& spring : scene.springs) {
        if (std::max(spring.first, spring.second) >= scene.ballCount() || spring.first == spring.second ||
            (scene.balls[spring.first].fixed && scene.balls[spring.second].fixed)) {
            return Problem{Kind::SpringBalls};
        }
        if (!(spring.energy > 0) || !std::isfinite(spring.energy) ||
            !limits::isBetween(spring.time, 0, limits::maxTime)) {
            return Problem{Kind::SpringValues};
        }
        if (sticksAt(scene, {spring.first, spring.second})) {
            return Problem{Kind::StickWithSpring};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkMassesAndEnergy(const Scene& scene)
{
    std::vector<BallIndex> moving;
    double energy = 0;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (!scene.balls[ball].fixed) {
            moving.push_back(ball);
            energy += kineticEnergy(scene.balls[ball].mass, scene.balls[ball].velocity);
        }
    }
    if (moving.empty()) {
        return std::nullopt;
    }
    energy += energyIn(scene.springs) + elasticEnergyIn(scene, scene.contacts);
    const auto massOf = [&](BallIndex ball) { return scene.balls[ball].mass; };
    const auto [lightest, heaviest] = std::ranges::minmax(moving, {}, massOf);
    if (exceeds(massOf(heaviest) / massOf(lightest), limits::maxMassRatio)) {
        return Problem{Kind::MassRatio, {heaviest, lightest}};
    }
    if (energy > kineticEnergy(massOf(lightest), {limits::maxSpeed, 0})) {
        return Problem{Kind::TooFast, {lightest}};
    }
    return std::nullopt;
}

std::optional<Problem> checkOverlaps(const Scene& scene)
{
    if (!scene.contacts.empty()) {
        return findContactProblem(scene);
    }
    if (traitsOf(scene).ballsMayOverlap) {
        return std::nullopt; // Overlaps are what those methods look for.
    }
    // Large balls go first, so that each search covers only a few cells.
    std::vector<BallIndex> order(scene.balls.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [aloft = BallsAloft(scene)](BallIndex ball) { return aloft.includes(ball); });
    std::ranges::stable_sort(order, std::greater{}, [&](BallIndex ball) { return scene.balls[ball].radius; });

    OverlapIndex index(scene.arena);
    for (const BallIndex ball : order) {
        const Ball& next = scene.balls[ball];
        if (const auto other = index.obstacle(next.position, next.radius)) {
            return Problem{Kind::Overlap, {std::min(ball, *other), std::max(ball, *other)}};
        }
        index.insert(ball, next.position, next.radius);
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> findProblem(const Scene& scene)
{
    for (const auto check :
         {checkSettings, checkStiffness, checkMethod, checkBalls, checkRoomForParts, checkSections, checkBumpers,
          checkPushes, checkThreads, checkSprings, checkMassesAndEnergy, checkOverlaps}) {
        if (auto problem = check(scene)) {
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace carom
