#pragma once

#include "core/scene/Scene.h"

#include <algorithm>
#include <span>

namespace carom {

/// A contact inside a cluster. Its ends are places in the cluster's lists, not ball numbers.
struct Link {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Vec2 normal; ///< Unit vector from `from` towards `to`.
    double restitution = 1;
    double grazingAngle = 0; ///< Radians; ends that meet flatter than this slide past each other. Lossy scenes only.
    bool isDrawnWall = false;

    double closingSpeed(std::span<const Vec2> velocities) const
    {
        return dot(velocities[from] - velocities[to], normal);
    }
    /// The closing speed up to which the ends only graze.
    double grazingSpeed(std::span<const Vec2> velocities) const
    {
        return grazingAngle * std::abs(cross(velocities[from] - velocities[to], normal));
    }
    /// The impulse that lowers the closing speed by `change`.
    double impulseFor(double change, std::span<const double> inverseMasses) const
    {
        const double inverseReducedMass = inverseMasses[from] + inverseMasses[to];
        // The sum and the normal are rounded the same way in every hit of a pair. Refining once keeps that from adding
        // up.
        const double estimate = change / inverseReducedMass;
        const double ofFrom = dot(normal * (estimate * inverseMasses[from]), normal);
        const double ofTo = dot(normal * (estimate * inverseMasses[to]), normal);
        return estimate + (change - std::max(ofFrom, ofTo) - std::min(ofFrom, ofTo)) / inverseReducedMass;
    }
    /// Pushes the two ends apart.
    void push(double impulse, std::span<const double> inverseMasses, std::span<Vec2> velocities) const
    {
        velocities[from] -= normal * (impulse * inverseMasses[from]);
        velocities[to] += normal * (impulse * inverseMasses[to]);
    }
};

/// Balls that touch each other at one instant. The last member stands for all walls; it and fixed balls have an
/// inverse mass of zero.
struct Cluster {
    std::vector<BallIndex> balls; ///< In ascending order; one shorter than the other member lists.
    std::vector<double> inverseMasses;
    std::vector<Vec2> velocities;
    std::vector<Link> links;
    bool lossy = false; ///< Whether any bounce of its scene can convert energy.

    std::uint32_t walls() const { return static_cast<std::uint32_t>(balls.size()); }
};

/// The sum of m v² over the members that can move.
inline double twiceKineticEnergy(std::span<const Vec2> velocities, std::span<const double> inverseMasses)
{
    double sum = 0;
    for (std::size_t member = 0; member < velocities.size(); ++member) {
        sum += inverseMasses[member] > 0 ? dot(velocities[member], velocities[member]) / inverseMasses[member] : 0;
    }
    return sum;
}

/// What the contacts of a cluster did.
struct Resolution {
    std::vector<Vec2> velocities;
    std::vector<double> impulses;    ///< N s, for each link.
    std::vector<std::uint32_t> hits; ///< Collisions, for each link; none where only rounding was mended.
    double restitution = 1;          ///< The lowest among the links that were hit.
    std::vector<BallIndex> jammed;   ///< Not empty when there is no outcome.
    bool collapsed = false;          ///< The outcome is the limit of endless collisions.
    bool wedged = false;             ///< A lossy wedge, or a gap that a ball just fits, took part.

    void countHit(std::size_t place, const Link& link)
    {
        ++hits[place];
        restitution = std::min(restitution, link.restitution);
    }
};

} // namespace carom
