#pragma once

#include "core/text/working/WorkedSolution.h"

namespace carom {

/// The working for several contacts at once, from the simulation's impulses.
WorkedSolution solutionByImpulses(const Scene& scene, const Impact& impact, bool asVectors);

} // namespace carom
