#pragma once

#include "ui/charts/Axes.h"
#include "ui/charts/ChartLabel.h"
#include "ui/charts/Curves.h"

namespace carom {

/// The usual font of the labels. They get a smaller one if they do not fit.
QFont curveLabelFont(const PaintStyle& style);

/// Gives each curve that has none its caption: its value at `now`, and its name unless its colour tells it.
void captionCurves(std::vector<Curve>& curves, double now, const Axes& axes, const PaintStyle& style);

/// Gives every caption a place inside `room`, and clear of the others: behind its curve's end if it fits there,
/// otherwise along the curve or inside the band. A `note` goes wherever is free. Only minor ones are ever left out, and
/// none is cut short.
std::vector<ChartLabel> labelCurves(const std::vector<Curve>& curves, const QString& note, const Axes& axes,
                                    const QRectF& room, const PaintStyle& style);

} // namespace carom
