#pragma once

#include "ui/charts/Curves.h"

namespace carom {

/// The curves of all balls together: the totals of energy or momentum, or the motion of the centre of mass. One that
/// would only repeat another in the requested times is left out.
std::vector<Curve> systemCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style);

} // namespace carom
