// The edits that move and change balls. They keep together what a spring holds.

#include "core/scene/Edits.h"
#include "core/scene/Geometry.h"
#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"

#include <algorithm>

namespace carom::edits {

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

Edit setRadius(BallIndex ball, double radius, bool massFollowsArea)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       Ball& changed = scene.balls[ball];
                       if (massFollowsArea && radius > 0) {
                           changed.mass = roundedToDigits(changed.mass * std::pow(radius / changed.radius, 2), 14);
                       }
                       changed.radius = radius;
                       for (const SpringRelease& spring : scene.springs) {
                           if (spring.first == ball || spring.second == ball) {
                               putAgainst(scene, ball, spring.first == ball ? spring.second : spring.first);
                           }
                       }
                   }));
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

} // namespace carom::edits
