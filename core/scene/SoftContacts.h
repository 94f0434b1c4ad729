#pragma once

#include "core/scene/Problem.h"

// The geometry and the rules of soft contacts, for scenes that start inside one or dented by one.
namespace carom {

// sticksAt, stiffnessAt and restitutionAt honour the pair's bumper. They read only the contact's balls, so they serve
// rigid contacts too.
bool sticksAt(const Rules& rules, const SoftContact& contact);
/// The stiffness in N/m, or `rigid`.
double stiffnessAt(const Rules& rules, const SoftContact& contact);
/// The restitution is 0 for balls that stick.
double restitutionAt(const Rules& rules, const SoftContact& contact);
/// J that the contact gives back while its force falls to zero.
double elasticEnergyOf(const Rules& rules, const SoftContact& contact);
/// The sum of elasticEnergyOf() over a list of contacts.
template <typename Contacts>
double elasticEnergyIn(const Rules& rules, const Contacts& contacts)
{
    double energy = 0;
    for (const SoftContact& contact : contacts) {
        energy += elasticEnergyOf(rules, contact);
    }
    return energy;
}
/// m: the smaller radius. Beyond it, a centre would lie inside the other ball or the wall.
double deepestCompression(const Scene& scene, const SoftContact& contact);
/// The reduced mass, in kg. A wall or a fixed ball counts as infinitely heavy.
double reducedMassAt(const Scene& scene, const SoftContact& contact);
/// The contact's two balls in ascending order, or its one ball at a wall.
std::vector<BallIndex> ballsOf(const SoftContact& contact);
/// In a small wrap-around arena, two balls can touch on both sides; the normal tells these apart.
bool isSamePlace(const SoftContact& a, const SoftContact& b);

/// Overlaps beyond rounding that are not among the scene's contacts, as contacts without a force. It tests all pairs.
std::vector<SoftContact> unlistedDents(const Scene& scene);
/// After an edit: drops the contacts whose balls have moved, and lowers forces that the stiffness no longer gives.
void fitContactsToScene(Scene& scene);
/// The first contact that does not fit its balls, or overlap that no contact explains.
std::optional<Problem> findContactProblem(const Scene& scene);

} // namespace carom
