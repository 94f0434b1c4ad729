#pragma once

#include "ui/charts/Curves.h"

namespace carom {

/// The force on each ball, with the area under its latest push up to `now`. That area is named as the change of
/// momentum wherever no other force has a share in the change.
std::vector<Curve> forceCurves(const Run& run, const CurveRequest& request, double now, const PaintStyle& style);

} // namespace carom
