#pragma once

#include "core/scene/Problem.h"

#include <QString>

namespace carom {

/// A sentence that names the balls, or on a track the carts, and the cause, in the present language.
QString describe(const Problem& problem, bool hasCarts = false);
/// A sentence that lists what switching the track off would drop; empty if that is nothing.
QString describeDroppedParts(const Scene& scene);

} // namespace carom
