#include "core/scene/Scales.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>

namespace carom {

namespace {

// Times to cross the arena, in seconds, that can be watched as they are.
constexpr double quickestCrossing = 0.25;
constexpr double slowestCrossing = 100;
/// Others are shown in this many real seconds, or up to ten times as many.
constexpr double shownCrossing = 1.5;

} // namespace

Scales scalesOf(const Scene& scene)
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
    for (const Spring& spring : scene.springs) {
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
    scales.energy += energyIn(scene.springs) + elasticEnergyAtStart(scene);

    if (scales.energy == 0) {
        const double mass = heaviest > 0 ? heaviest : 1;
        scales.speed = powerOfTenAtMost(scales.length / 2);
        scales.momentum = mass * scales.speed;
        scales.energy = mass * scales.speed * scales.speed;
    }
    const double crossing = scales.length / scales.speed;
    if (crossing < quickestCrossing || crossing > slowestCrossing) {
        scales.timeUnit = powerOfTenAtMost(std::min(crossing / shownCrossing, limits::maxTime / 1e4));
    }
    return scales;
}

} // namespace carom
