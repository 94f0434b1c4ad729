#pragma once

#include "ui/charts/Curves.h"

namespace carom {

/// The curves of all balls together: the Ledger of energy or momentum, or the motion of the centre of mass. One that
/// would only repeat another in the requested times is left out.
std::vector<Curve> systemCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style);
/// The lines of text that the labels of those curves can have, on the whole page that has a chart of this quantity.
QStringList possibleSystemLabels(const Playback& playback, Quantity quantity);

/// The kinetic energy or the momentum of all balls.
QList<QPointF> lineOfAllBalls(const Run& run, const CurveRequest& request);

} // namespace carom
