#pragma once

#include "core/scene/Stiffness.h"

namespace carom {

/// The hit that a scene's contact time refers to: that of the first balls to touch, or of a ball and a wall. If none
/// comes soon, it is that of the first two moving balls. The scene must be valid, and may be rigid.
HeadOnHit firstHitOf(const Scene& scene);

} // namespace carom
