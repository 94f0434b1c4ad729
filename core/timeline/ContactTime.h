#pragma once

#include "core/physics/Impact.h"
#include "core/scene/Edits.h"
#include "core/scene/Stiffness.h"

namespace carom {

// A scene stores its spring constant, but a teacher thinks in the time that its first contact lasts.

/// The hit that a scene's contact time refers to: that of the first balls to touch, or of a ball and a wall. If none
/// comes soon, it is that of the first two moving balls. The scene must be valid, and may be rigid.
HeadOnHit firstHitOf(const Scene& scene);

/// The first soft contact to end, if one does within a millisecond of computing.
std::optional<Impact> firstSoftImpactOf(const Scene& scene);

/// s that the first soft contact lasts. Without one, the time of the head-on hit that firstHitOf() names.
double contactTimeOf(const Scene& scene);
/// The contact time if it is a round number and the spring constant is not, as they are after it was typed.
std::optional<double> typedContactTime(const Scene& scene);

/// N: the first soft contact's peak force, or else what a hit at the scene's speed would have. 0 for rigid balls.
double typicalContactForce(const Scene& scene);

namespace edits {

/// Soft balls begin with a spring constant that can be watched.
Edit setSoft(bool soft);
Edit setContactTime(double seconds);

} // namespace edits

} // namespace carom
