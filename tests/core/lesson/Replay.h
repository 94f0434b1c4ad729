#pragma once

#include "core/scene/Scene.h"

#include <algorithm>

/// Elastic balls in a box, run by the rules of docs/physics.md but with none of the engine's code. Unlike bruteForce(),
/// it counts the collisions and copes with those that coincide.
namespace carom::test::replay {

inline constexpr double negligible = 1e-10;

struct Touch {
    Ball* ball;
    Ball* other; ///< Null for a wall.
    Vec2 normal;
    double impulse = 0;

    double closingSpeed() const { return dot(ball->velocity - (other ? other->velocity : Vec2{}), normal); }
    double reducedMass() const { return 1 / (1 / ball->mass + (other ? 1 / other->mass : 0)); }
    void push(double by) const
    {
        ball->velocity -= normal * (by / ball->mass);
        if (other) {
            other->velocity += normal * (by / other->mass);
        }
    }
};

/// Gives the contacts that close now, and lowers `delay` to the time until the next one.
inline std::vector<Touch> closingTouches(Scene& scene, double& delay)
{
    std::vector<Touch> closing;
    const auto consider = [&](const Touch& touch, double gap, double time) {
        if (touch.closingSpeed() > negligible && gap < negligible) {
            closing.push_back(touch);
        } else if (touch.closingSpeed() > negligible && time < delay) {
            delay = time;
        }
    };
    for (Ball& ball : scene.balls) {
        for (const Vec2 normal : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            const Vec2 centre = scene.arena.centre();
            const double gap = std::abs(dot(centre, normal)) - dot(ball.position - centre, normal) - ball.radius;
            consider({&ball, nullptr, normal}, gap, gap / dot(ball.velocity, normal));
        }
        for (Ball* other = scene.balls.data(); other != &ball; ++other) {
            const Vec2 d = other->position - ball.position;
            const Vec2 u = other->velocity - ball.velocity;
            const double reach = ball.radius + other->radius;
            const double discriminant = dot(u, u) * reach * reach - cross(d, u) * cross(d, u);
            if (discriminant > 0) {
                consider({&ball, other, unit(d)}, length(d) - reach,
                         (-dot(d, u) - std::sqrt(discriminant)) / dot(u, u));
            }
        }
    }
    return closing;
}

/// Applies twice the least impulses that stop all the contacts, and counts those that pushed.
inline int reflect(std::vector<Touch>& touches)
{
    for (int sweep = 0; sweep < 1000; ++sweep) {
        for (Touch& touch : touches) {
            const double more = std::max(-touch.impulse, touch.closingSpeed() * touch.reducedMass());
            touch.push(more);
            touch.impulse += more;
        }
    }
    int pushed = 0;
    for (const Touch& touch : touches) {
        touch.push(touch.impulse);
        pushed += touch.impulse > negligible ? 1 : 0;
    }
    return pushed;
}

/// Moves the scene's balls on, and gives the number of collisions.
inline int advance(Scene& scene, double seconds)
{
    int collisions = 0;
    while (seconds > 0) {
        double delay = seconds;
        if (std::vector<Touch> touches = closingTouches(scene, delay); !touches.empty()) {
            collisions += reflect(touches);
            continue;
        }
        for (Ball& ball : scene.balls) {
            ball.position += ball.velocity * delay;
        }
        seconds -= delay;
    }
    return collisions;
}

} // namespace carom::test::replay
