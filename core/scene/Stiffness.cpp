#include "core/scene/Stiffness.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>

namespace carom {

namespace {

/// The energy, in J, that can go into a contact. Without an obstacle, the motion of the centre of mass can compress
/// nothing.
double energyForContacts(const Scene& scene)
{
    Vec2 momentum;
    double mass = 0;
    for (const Ball& ball : scene.balls) {
        momentum += ball.velocity * ball.mass;
        mass += ball.mass;
    }
    const Vec2 drift = isIsolated(scene) && mass > 0 ? momentum / mass : Vec2{};
    double energy = energyIn(scene.springs) + elasticEnergyIn(scene, scene.contacts);
    for (const Ball& ball : scene.balls) {
        energy += kineticEnergy(ball.mass, ball.velocity - drift);
    }
    const BallIndex driven = hasOutsideForces(scene) ? scene.ballCount() : 0;
    for (BallIndex ball = 0; ball < driven; ++ball) {
        energy += energyFromOutside(scene, ball);
    }
    return energy;
}

/// N/m at which that energy makes a compression of so many of the smallest radius.
double stiffnessToHold(const Scene& scene, double radii)
{
    double radius = limits::maxLength;
    for (const Ball& ball : scene.balls) {
        radius = std::min(radius, ball.radius);
    }
    // A load goes on doing work during the compression.
    return 2 * (energyForContacts(scene) + greatestLoad(scene) * radii * radius) / (radii * radius * radii * radius);
}

double roundStiffness(double least)
{
    return std::min(niceAtLeast(std::max(least, limits::minStiffness)), limits::maxStiffness);
}

} // namespace

double HeadOnHit::contactTime(double stiffness) const
{
    return std::numbers::pi / 2 * (1 + restitution) * std::sqrt(reducedMass / stiffness);
}

double HeadOnHit::stiffnessFor(double contactTime) const
{
    const double frequency = std::numbers::pi / 2 * (1 + restitution) / contactTime;
    return reducedMass * frequency * frequency;
}

HeadOnHit hitAt(const Scene& scene, const SoftContact& contact)
{
    return {reducedMassAt(scene, contact), restitutionAt(scene, contact)};
}

double watchableStiffness(const Scene& scene, const HeadOnHit& hit)
{
    constexpr double longestContact = 0.5; // Time units.
    constexpr double deepest = 0.7;        // Radii.
    return roundStiffness(std::max(hit.stiffnessFor(longestContact * scalesOf(scene, Pace::Easy).timeUnit),
                                   stiffnessToHold(scene, deepest)));
}

double stiffnessAfterTooSoft(const Scene& scene)
{
    double lightest = limits::maxMass;
    int moving = 0;
    for (const Ball& ball : scene.balls) {
        lightest = ball.fixed ? lightest : std::min(lightest, ball.mass);
        moving += ball.fixed ? 0 : 1;
    }
    // A light ball between others is hit again and again, and lossy dents add up: by the root of the mass ratio.
    const bool dentsAddUp = convertsEnergy(scene) && moving + (isIsolated(scene) ? 0 : 1) > 2;
    const double bounces = hasOutsideForces(scene) ? 4 : 1; // Under a load, each one may begin in the dent of the last.
    return roundStiffness(
        std::max(stiffnessToHold(scene, 0.5) * bounces * (dentsAddUp ? movingMass(scene) / lightest : 1),
                 4 * scene.softestStiffness()));
}

} // namespace carom
