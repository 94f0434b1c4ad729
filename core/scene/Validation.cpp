#include "core/scene/Validation.h"

#include "core/scene/Geometry.h"
#include "core/scene/OverlapIndex.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Traits.h"
#include "core/scene/plane/PlaneValidation.h"
#include "core/scene/track/Threads.h"

#include <algorithm>

namespace carom {

namespace {

using Kind = Problem::Kind;
using limits::isBetween;
using limits::isLength;

bool within(Vec2 vector, double most)
{
    return isBetween(vector.x, -most, most) && isBetween(vector.y, -most, most);
}

/// Lets a ratio of exactly the limit pass, however its two numbers were rounded.
bool exceeds(double ratio, double limit)
{
    return ratio > limit * (1 + 4 * tolerance::epsilon);
}

struct Check {
    Kind kind;
    bool fails;
};

/// The problem, about these balls, of the first check that fails.
std::optional<Problem> firstFailure(std::initializer_list<Check> checks, std::initializer_list<BallIndex> balls = {})
{
    const auto* const failed = std::ranges::find_if(checks, &Check::fails);
    return failed == checks.end() ? std::nullopt : std::optional(Problem{failed->kind, balls});
}

std::optional<Problem> checkSettings(const Scene& scene)
{
    const Arena& arena = scene.arena;
    const std::size_t count = scene.balls.size();
    const bool anyIsFixed = std::ranges::any_of(scene.balls, &Ball::fixed);
    const bool sticksInPlane = scene.stick && !scene.track;
    const bool isSoft = scene.stiffness != rigid;
    const bool byFrames = traitsOf(scene).hasFixedStep;
    return firstFailure({
        {Kind::ArenaSize, !isLength(arena.width) || !isLength(arena.height)},
        {Kind::Restitution, !isBetween(scene.restitution, 0, 1) || !isBetween(scene.wallRestitution, 0, 1)},
        {Kind::TooManyBalls, count > limits::maxBalls},
        {Kind::StickNeedsTwoBalls, sticksInPlane && (count != 2 || anyIsFixed)},
        {Kind::StickNeedsOpenArena, sticksInPlane && arena.boundary != Boundary::Open},
        {Kind::StickWithSpring, sticksInPlane && !scene.springs.empty()},
        {Kind::Stiffness, isSoft && !isBetween(scene.stiffness, limits::minStiffness, limits::maxStiffness)},
        {Kind::TooManySoftBalls, isSoft && count > limits::maxSoftBalls},
        {Kind::FramesLackSoftContact, isSoft && byFrames},
        {Kind::FrameRate, !isBetween(scene.frameRate, limits::minFrameRate, limits::maxFrameRate)},
        {Kind::TooManyForFrames, byFrames && count > limits::maxBallsForFrames},
        {Kind::FramesLackTrackParts, byFrames && hasTrackParts(scene)},
        {Kind::FramesLackFeature, byFrames && !hasPlaneParts(scene) &&
                                      (convertsEnergy(scene) || arena.boundary == Boundary::Wrap || anyIsFixed)},
    });
}

std::optional<Problem> checkBalls(const Scene& scene)
{
    const Arena& arena = scene.arena;
    const auto [shorterSide, longerSide] = std::minmax(arena.width, arena.height);
    const bool mayOverlap = traitsOf(scene).ballsMayOverlap;
    const BallsAloft aloft(scene);
    for (BallIndex index = 0; index < scene.ballCount(); ++index) {
        const Ball& ball = scene.balls[index];
        const double wallGap = std::ranges::min(wallGaps(arena, ball.position, ball.radius), {}, &WallGap::gap).gap;
        // Between its frames, a method that lets balls overlap has them in walls.
        const bool isInWall = mayOverlap ? 2 * ball.radius > shorterSide
                                         : scene.contacts.empty() && !aloft.includes(index) &&
                                               -wallGap > allowedOverlap(ball.radius, {arena.width, arena.height});
        const std::initializer_list<Check> checks{
            {Kind::Mass, !isBetween(ball.mass, limits::minMass, limits::maxMass)},
            {Kind::Radius, !isLength(ball.radius)},
            {Kind::RadiusTooSmallForArena, exceeds(longerSide / ball.radius, limits::maxSizeRatio)},
            {Kind::Position, !within(ball.position, limits::maxCoordinate)},
            {Kind::TooFast, !within(ball.velocity, limits::maxSpeed)},
            {Kind::FixedBallMoves, ball.fixed && ball.velocity != Vec2{}},
            {Kind::OffTrack, scene.track && (ball.position.y != arena.centre().y || ball.velocity.y != 0)},
            {Kind::TooLargeToWrap,
             arena.boundary == Boundary::Wrap && 2 * ball.radius > limits::maxWrapDiameterShare * shorterSide},
            {Kind::InWall, arena.hasWalls() && isInWall},
        };
        if (auto problem = firstFailure(checks, {index})) {
            return problem;
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkTrack(const Scene& scene)
{
    const Arena& arena = scene.arena;
    const std::size_t mostParts = std::max({scene.sections.size(), scene.bumpers.size(), scene.pushes.size()});
    const auto isValid = [](const Section& section) {
        return isLength(section.length) && isBetween(section.slope, -90, 90) &&
               isBetween(section.friction, 0, limits::maxFriction);
    };
    const bool areSectionsValid = std::ranges::all_of(scene.sections, isValid);
    const bool isRing = areSectionsValid && arena.boundary == Boundary::Wrap;
    return firstFailure({
        {Kind::Gravity, !isBetween(scene.gravity, 0, limits::maxGravity)},
        {Kind::PartsNeedTrack, !scene.track && (hasTrackParts(scene) || hasThreads(scene))},
        {Kind::TooManyCarts,
         usesWholeTrack(scene) && (scene.balls.size() > limits::maxCarts || mostParts > limits::maxTrackParts)},
        {Kind::SectionValues, !areSectionsValid},
        {Kind::TrackDoesNotClose,
         isRing && std::abs(pointOnTrack(scene, arena.width).y) > tolerance::touch * arena.width},
    });
}

std::optional<Problem> checkBumpers(const Scene& scene)
{
    for (const Bumper& bumper : scene.bumpers) {
        const auto [first, second] = std::minmax(bumper.first, bumper.second);
        if (second >= scene.ballCount() || first == second || bumperBetween(scene, first, second) != &bumper) {
            return Problem{Kind::BumperBalls, {first, second}};
        }
        if (!isBetween(bumper.restitution.value_or(1), 0, 1) ||
            !isBetween(bumper.stiffness.value_or(1), limits::minStiffness, limits::maxStiffness)) {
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
        if (!isLength(thread->length) || !isBetween(thread->restX, -limits::maxLength, limits::maxLength) ||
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
        if (!(spring.energy > 0) || !std::isfinite(spring.energy) || !isBetween(spring.time, 0, limits::maxTime)) {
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
    for (const SoftContact& contact : scene.contacts) {
        if (contact.wall >= scene.walls.size()) {
            return Problem{.kind = Kind::NoSuchWall, .wall = contact.wall};
        }
    }
    energy += energyIn(scene.springs) + elasticEnergyIn(scene, scene.contacts);
    const auto massOf = [&](BallIndex ball) { return scene.balls[ball].mass; };
    const auto [lightest, heaviest] = std::ranges::minmax(moving, {}, massOf);
    if (exceeds(massOf(heaviest) / massOf(lightest), limits::maxMassRatio)) {
        return Problem{Kind::MassRatio, {heaviest, lightest}};
    }
    if (pullOf(scene) > 0 && exceeds(massOf(heaviest) / massOf(lightest), limits::maxMassRatioUnderPull)) {
        return Problem{Kind::MassRatioUnderPull, {heaviest, lightest}};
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
    std::vector<BallIndex> order = firstBalls(scene.balls.size());
    std::erase_if(order, [aloft = BallsAloft(scene)](BallIndex ball) { return aloft.includes(ball); });
    std::ranges::stable_sort(order, std::greater{}, [&](BallIndex ball) { return scene.balls[ball].radius; });

    OverlapIndex index(scene.rules());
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
    for (const auto check : {checkSettings, checkBalls, checkTrack, findPlaneProblem, checkBumpers, checkPushes,
                             checkThreads, checkSprings, checkMassesAndEnergy, checkOverlaps}) {
        if (auto problem = check(scene)) {
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace carom
