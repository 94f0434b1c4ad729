// The edits that move and change balls. They keep together what a spring holds.

#include "core/scene/Edits.h"
#include "core/scene/Geometry.h"
#include "core/scene/Limits.h"
#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/scene/plane/PlaneEdits.h"
#include "core/scene/track/TrackEdits.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// m²/kg. With fewer digits than a radius has, it is the same number before and after an edit.
double squaredRadiusPerMass(double radius, double mass)
{
    return roundedToDigits(radius * radius / mass, 12);
}

// A result is as short as a typed number if that has the same mass per area, so that 3 kg comes back as 3 kg.
constexpr int digitsOfTyped = 7;
constexpr int digitsOfExact = 15;

double massLike(const Ball& model, double radius)
{
    const double ratio = squaredRadiusPerMass(model.radius, model.mass);
    const double typed = roundedToDigits(radius * radius / ratio, digitsOfTyped);
    return squaredRadiusPerMass(radius, typed) == ratio ? typed
                                                        : roundedToDigits(radius * radius / ratio, digitsOfExact);
}

} // namespace

double radiusLike(const Ball& model, double mass)
{
    if (mass == model.mass) {
        return model.radius;
    }
    const double ratio = squaredRadiusPerMass(model.radius, model.mass);
    const double typed = roundedToDigits(std::sqrt(ratio * mass), digitsOfTyped);
    return squaredRadiusPerMass(typed, mass) == ratio ? typed : roundedToDigits(std::sqrt(ratio * mass), digitsOfExact);
}

namespace edits {

namespace {

/// The ball, and all that springs hold to it other than by way of `beyond`.
std::vector<BallIndex> heldTogether(const Scene& scene, BallIndex ball, std::optional<BallIndex> beyond = {})
{
    std::vector<BallIndex> group{ball};
    const BallIndex barred = beyond.value_or(ball);
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const SpringRelease& spring : scene.springs) {
            const BallIndex other = spring.first == group[next] ? spring.second : spring.first;
            if ((spring.first == group[next] || spring.second == group[next]) && other != barred &&
                !std::ranges::count(group, other)) {
                group.push_back(other);
            }
        }
    }
    return group;
}

void carry(Scene& scene, const std::vector<BallIndex>& group, Vec2 from, Vec2 to)
{
    for (const BallIndex member : group) {
        Vec2& place = scene.balls[member].position;
        place = wrapped(scene.arena, to + (place - from));
    }
}

/// What springs hold to its far side comes along.
void putAgainst(Scene& scene, BallIndex anchor, BallIndex moved)
{
    const Ball& still = scene.balls[anchor];
    const Ball& ball = scene.balls[moved];
    const Vec2 direction = unit(separation(scene.arena, still.position, ball.position));
    carry(scene, heldTogether(scene, moved, anchor), ball.position,
          still.position + direction * (still.radius + ball.radius));
}

void resize(Scene& scene, BallIndex ball, double radius)
{
    scene.balls[ball].radius = radius;
    for (const SpringRelease& spring : scene.springs) {
        if (spring.first == ball || spring.second == ball) {
            putAgainst(scene, ball, spring.first == ball ? spring.second : spring.first);
        }
    }
}

void shareOutArea(Scene& scene)
{
    std::vector<BallIndex> free = firstBalls(scene.balls.size());
    std::erase_if(free, [&](BallIndex ball) { return scene.balls[ball].fixed; });
    if (free.empty()) {
        return;
    }
    Ball heaviest = scene.balls[std::ranges::max(free, {}, [&](BallIndex ball) { return scene.balls[ball].mass; })];
    double squares = 0;
    bool isSharedOut = true;
    for (const BallIndex index : free) {
        const Ball& ball = scene.balls[index];
        squares += ball.radius * ball.radius;
        isSharedOut = isSharedOut && std::abs(ball.radius / radiusLike(heaviest, ball.mass) - 1) < tolerance::touch;
    }
    if (isSharedOut) {
        return;
    }
    heaviest.radius = roundedToDigits(std::sqrt(squares * heaviest.mass / movingMass(scene)), 2);
    for (const BallIndex ball : free) {
        resize(scene, ball, radiusLike(heaviest, scene.balls[ball].mass));
    }
}

/// Keeps the balls' order from left to right.
void lineUp(Scene& scene)
{
    std::vector<BallIndex> order = ballsFromLeft(scene);
    double taken = -limits::maxCoordinate;
    for (const BallIndex index : order) {
        Ball& ball = scene.balls[index];
        ball.position = {std::max(ball.position.x, taken + ball.radius), scene.arena.centre().y};
        ball.velocity.y = 0;
        taken = ball.position.x + ball.radius;
    }
    if (scene.arena.boundary == Boundary::Open) {
        return;
    }
    taken = scene.arena.width;
    std::ranges::reverse(order);
    for (const BallIndex index : order) {
        Ball& ball = scene.balls[index];
        ball.position.x = std::min(ball.position.x, taken - ball.radius);
        taken = ball.position.x - ball.radius;
    }
}

} // namespace

Edit moveBall(BallIndex ball, Vec2 position)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       carry(scene, heldTogether(scene, ball), scene.balls[ball].position, position);
                   }));
}

Edit dragBall(BallIndex ball, Vec2 wish, double step)
{
    return needing(ball, [=](Scene& scene) -> std::optional<Problem> {
        // The balls that come along are not in the way.
        Scene others = scene;
        std::vector<BallIndex> carried = heldTogether(scene, ball);
        removeBalls(std::move(carried))(others);
        others.balls.push_back(scene.balls[ball]);
        auto target = dragTarget(others, others.ballCount() - 1, wish, step);
        if (const auto& thread = scene.balls[ball].thread; thread && target && scene.arena.boundary != Boundary::Wrap) {
            const double quarter = thread->length * std::numbers::pi / 2;
            target->x = std::clamp(target->x, thread->restX - quarter, thread->restX + quarter);
        }
        return target ? moveBall(ball, *target)(scene) : Problem{Problem::Kind::NoRoom};
    });
}

Edit setVelocity(BallIndex ball, Vec2 velocity)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       for (const BallIndex member : heldTogether(scene, ball)) {
                           scene.balls[member].velocity = {velocity.x, scene.track ? 0 : velocity.y};
                       }
                   }));
}

Edit setMass(BallIndex ball, double mass)
{
    return needing(ball, [=](Scene& scene) -> std::optional<Problem> {
        const Ball before = scene.balls[ball];
        scene.balls[ball].mass = mass;
        if (!scene.sizeFollowsMass || mass == before.mass ||
            !limits::isBetween(mass, limits::minMass, limits::maxMass)) {
            return std::nullopt;
        }
        return keepingHeights(changeScene([&](Scene& grown) { resize(grown, ball, radiusLike(before, mass)); }))(scene);
    });
}

Edit setRadius(BallIndex ball, double radius)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       Ball& changed = scene.balls[ball];
                       if (scene.sizeFollowsMass && radius != changed.radius && limits::isLength(radius)) {
                           changed.mass = massLike(changed, radius);
                       }
                       resize(scene, ball, radius);
                   }));
}

Edit setSizeFollowsMass(bool follows)
{
    const Edit setSwitch = changeScene([follows](Scene& scene) { scene.sizeFollowsMass = follows; });
    return follows ? inTurn({setSwitch, givingWay(keepingHeights(changeScene(shareOutArea)))}) : setSwitch;
}

Edit setFixed(BallIndex ball, bool fixed)
{
    return changeBall(ball, [fixed](Ball& changed) {
        changed.fixed = fixed;
        if (fixed) {
            changed.velocity = {};
        }
    });
}

Edit setTrack(bool track)
{
    return changeScene([track](Scene& scene) {
        scene.track = track;
        if (track) {
            dropPlaneParts(scene);
            lineUp(scene);
            for (const SpringRelease& spring : scene.springs) {
                putAgainst(scene, spring.first, spring.second);
            }
        } else {
            dropTrackParts(scene);
        }
    });
}

Edit addSpring(const SpringRelease& spring)
{
    return needing(std::max(spring.first, spring.second), changeScene([spring](Scene& scene) {
                       putAgainst(scene, spring.first, spring.second);
                       scene.springs.push_back(spring);
                       const std::vector<BallIndex> group = heldTogether(scene, spring.first);
                       const bool held =
                           std::ranges::any_of(group, [&](BallIndex ball) { return scene.balls[ball].fixed; });
                       setVelocity(spring.first, held ? Vec2{} : scene.balls[spring.first].velocity)(scene);
                   }));
}

} // namespace edits

} // namespace carom
