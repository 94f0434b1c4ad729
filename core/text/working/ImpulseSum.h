#pragma once

#include "core/text/working/Working.h"

namespace carom {

/// Writes the working for several contacts at once, from the simulation's impulses.
void workByImpulses(Working& working, const Scene& scene, const Impact& impact, bool asVectors);

} // namespace carom
