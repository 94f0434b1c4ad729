#include "core/scene/track/TrackValidation.h"

#include "core/scene/Limits.h"
#include "core/scene/track/Threads.h"

#include <algorithm>

namespace carom {

namespace {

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
            return Problem{Problem::Kind::SectionValues};
        }
    }
    const double width = scene.arena.width;
    if (scene.arena.boundary == Boundary::Wrap && std::abs(pointOnTrack(scene, width).y) > tolerance::touch * width) {
        return Problem{Problem::Kind::TrackDoesNotClose};
    }
    return std::nullopt;
}

std::optional<Problem> checkBumpers(const Scene& scene)
{
    for (const Bumper& bumper : scene.bumpers) {
        const auto [first, second] = std::minmax(bumper.first, bumper.second);
        if (second >= scene.ballCount() || first == second || bumperBetween(scene, first, second) != &bumper) {
            return Problem{Problem::Kind::BumperBalls, {first, second}};
        }
        if (!limits::isBetween(bumper.restitution.value_or(1), 0, 1) ||
            !limits::isBetween(bumper.stiffness.value_or(1), limits::minStiffness, limits::maxStiffness)) {
            return Problem{Problem::Kind::BumperValues, {first, second}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkPushes(const Scene& scene)
{
    for (const Push& push : scene.pushes) {
        if (push.ball >= scene.ballCount()) {
            return Problem{Problem::Kind::PushBall, {push.ball}};
        }
        const bool isInTime = push.from >= 0 && push.from < push.until && push.until <= limits::maxTime;
        if (!std::isfinite(push.force) || !isInTime) {
            return Problem{Problem::Kind::PushValues, {push.ball}};
        }
        if (std::abs(push.force) * (push.until - push.from) > limits::maxSpeed * scene.balls[push.ball].mass) {
            return Problem{Problem::Kind::TooFast, {push.ball}};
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
            return Problem{Problem::Kind::ThreadValues, {ball}};
        }
        // The margins are wider than those at which a run stops, so that its last frame is a valid scene.
        const Ball& own = scene.balls[ball];
        const double swing = swingOf(scene, *thread, own.position.x);
        if (tensionPerMass(scene.gravity, thread->length, swing, own.velocity.x) <
            -3 * tolerance::slack * scene.gravity) {
            return Problem{Problem::Kind::SlackThread, {ball}};
        }
        if (scene.arena.boundary == Boundary::Wrap && std::abs(swing) > horizontalSwing + 2 * tolerance::slack) {
            return Problem{Problem::Kind::AloftInRing, {ball}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> findTrackProblem(const Scene& scene)
{
    for (const auto check : {checkRoomForParts, checkSections, checkBumpers, checkPushes, checkThreads}) {
        if (auto problem = check(scene)) {
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace carom
