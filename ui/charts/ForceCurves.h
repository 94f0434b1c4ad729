#pragma once

#include "ui/charts/Curves.h"

namespace carom {

/// The force on each ball.
std::vector<Curve> forceCurves(const Run& run, const CurveRequest& request, const PaintStyle& style);

/// Those curves, with the area under each one's latest push up to `now`. It is named as the change of momentum
/// wherever no other force has a share in that.
std::vector<Curve> forceCurvesWithAreas(const Run& run, const CurveRequest& request, double now,
                                        const PaintStyle& style);

} // namespace carom
