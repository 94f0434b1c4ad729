#pragma once

#include "ui/charts/Axes.h"
#include "ui/charts/ChartLabel.h"
#include "ui/charts/Curves.h"

namespace carom {

/// The usual font of the labels. They get a smaller one if they do not fit.
QFont curveLabelFont(const PaintStyle& style);

/// Gives every curve's label a place inside `room`, and clear of the others: behind the curve's end if it fits there,
/// otherwise along the curve or inside the band. A `note` goes wherever is free. None is ever left out or cut short.
std::vector<ChartLabel> labelCurves(const std::vector<Curve>& curves, const QString& note, const Axes& axes,
                                    const QRectF& room, const PaintStyle& style);

} // namespace carom
