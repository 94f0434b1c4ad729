#include "core/scene/Scales.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>

namespace carom {

namespace {

/// Whether a crossing of the arena that takes so many seconds is shown as it is.
bool playsInRealTime(double crossing, Pace pace)
{
    // Something can be seen down to about a pixel a second.
    return pace == Pace::RealTime ? isSlowEnoughToSee(crossing) && crossing <= 1000
                                  : crossing >= 0.25 && crossing <= 100;
}

/// Quicker and slower crossings are shown in this many real seconds, or up to ten times as many.
constexpr double shownCrossing = 1.5;

/// s: how long the part of the action takes that is worth watching. A bullet is far quicker than what it sets going.
double durationOfAction(const Scene& scene, const Scales& scales)
{
    const double crossing = scales.length / scales.speed;
    if (!scene.track || !hasOutsideForces(scene) || scene.gravity == 0) {
        return crossing;
    }
    double swing = 0; // s for one way, or for a whole loop if that is quicker.
    for (const Ball& ball : scene.balls) {
        if (const double length = ball.thread && !ball.fixed ? ball.thread->length : 0; length > 0) {
            const double speed = std::max(std::sqrt(scene.gravity * length), std::abs(ball.velocity.x) / 2);
            swing = std::max(swing, std::numbers::pi * length / speed);
        }
    }
    if (swing > 0) {
        return swing;
    }
    const double load = greatestLoad(scene);
    const double coasting = scales.length * movingMass(scene) / scales.momentum;
    return load > 0 ? std::max(crossing, std::min(scales.momentum / load, coasting)) : crossing;
}

/// s in which all stands still before the first spring is released. Slow motion must not turn that into minutes.
double waitForSpring(const Scene& scene)
{
    const bool rests = std::ranges::all_of(scene.balls, [](const Ball& ball) { return ball.velocity == Vec2{}; });
    return rests && !scene.springs.empty() ? std::ranges::min(scene.springs, {}, &SpringRelease::time).time : 0;
}

} // namespace

bool isSlowEnoughToSee(double crossing)
{
    return crossing >= 0.05; // Three pictures.
}

double energyFromOutside(const Scene& scene, BallIndex ball)
{
    const Ball& own = scene.balls[ball];
    if (own.fixed) {
        return 0;
    }
    if (!scene.track) {
        return scene.isFromSide ? own.mass * scene.gravity * std::max(own.position.y - own.radius, 0.0) : 0;
    }
    double energy = own.mass * scene.gravity * std::max(heightOf(scene, ball, own.position.x), 0.0);
    double speed = std::abs(own.velocity.x);
    for (const Push& push : scene.pushes) {
        if (push.ball == ball) {
            const double duration = push.until - push.from;
            const double gain = std::abs(push.force) * duration / own.mass;
            energy += std::abs(push.force) * std::min((speed + gain / 2) * duration, scene.arena.width);
            speed += gain;
        }
    }
    return energy;
}

Scales scalesOf(const Scene& scene, Pace pace)
{
    Scales scales{std::max(scene.arena.width, scene.arena.height), 0, 0, 0, 1};
    double heaviest = 0;
    const auto note = [&](const Ball& ball, double speed) {
        if (!ball.fixed) {
            scales.speed = std::max(scales.speed, speed);
            scales.momentum = std::max(scales.momentum, ball.mass * speed);
            heaviest = std::max(heaviest, ball.mass);
        }
    };
    for (const Ball& ball : scene.balls) {
        note(ball, length(ball.velocity));
        scales.energy += kineticEnergy(ball.mass, ball.velocity);
    }
    const BallIndex driven = hasOutsideForces(scene) ? scene.ballCount() : 0;
    for (BallIndex index = 0; index < driven; ++index) {
        const Ball& ball = scene.balls[index];
        const double energy = energyFromOutside(scene, index);
        note(ball, std::sqrt(dot(ball.velocity, ball.velocity) + 2 * energy / ball.mass));
        scales.energy += energy;
    }
    for (const SpringRelease& spring : scene.springs) {
        for (const BallIndex ball : {spring.first, spring.second}) {
            note(scene.balls[ball], std::sqrt(spring.energy / scene.balls[ball].mass));
        }
    }
    for (const SoftContact& contact : scene.contacts) {
        const double mass = reducedMassAt(scene, contact);
        for (const BallIndex ball : ballsOf(contact)) {
            note(scene.balls[ball], std::sqrt(2 * elasticEnergyOf(scene, contact) * mass) / scene.balls[ball].mass);
        }
    }
    scales.energy += energyIn(scene.springs) + elasticEnergyIn(scene, scene.contacts);

    if (scales.energy == 0) {
        const double mass = heaviest > 0 ? heaviest : 1;
        scales.speed = powerOfTenAtMost(scales.length / 2);
        scales.momentum = mass * scales.speed;
        scales.energy = mass * scales.speed * scales.speed;
    }
    scales.crossing = std::max(durationOfAction(scene, scales), waitForSpring(scene) / 2.5);
    if (!playsInRealTime(scales.crossing, pace)) {
        scales.timeUnit = powerOfTenAtMost(std::min(scales.crossing / shownCrossing, limits::maxTime / 1e4));
    }
    return scales;
}

} // namespace carom
