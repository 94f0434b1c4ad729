#pragma once

#include "core/exact/LonePair.h"
#include "core/exact/clusters/Cluster.h"
#include "core/physics/Impact.h"

namespace carom {

/// Enters what a cluster's contacts did into the totals, and describes it in `impact`: its contacts, its participants
/// without their positions, and what left the balls. The impact has no contacts if only rounding was mended.
void record(const Cluster& cluster, const Resolution& resolution, Impact::Kind kind, Totals& totals, Impact& impact);
/// Enters the bounce of a lone pair into the totals, and describes it in `impact`, with the positions.
void record(const PairBounce& bounce, Totals& totals, Impact& impact);

} // namespace carom
