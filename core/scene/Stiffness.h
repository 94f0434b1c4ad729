#pragma once

#include "core/scene/Scene.h"

namespace carom {

/// What the time of an isolated head-on contact depends on, beside the stiffness. The speed is not among it.
struct HeadOnHit {
    double reducedMass = 1; ///< kg.
    double restitution = 1;

    /// The contact time in s, for a stiffness in N/m.
    double contactTime(double stiffness) const;
    /// The stiffness in N/m, for a contact time in s.
    double stiffnessFor(double contactTime) const;
};

HeadOnHit hitAt(const Scene& scene, const SoftContact& contact);

/// A round stiffness, in N/m, at which this hit can be followed by eye, and no single hit of the scene is too soft.
double watchableStiffness(const Scene& scene, const HeadOnHit& hit);
/// A round stiffness, in N/m, above the scene's own, at which all its energy compresses no contact by more than half
/// the smallest radius.
double stiffnessAfterTooSoft(const Scene& scene);

} // namespace carom
