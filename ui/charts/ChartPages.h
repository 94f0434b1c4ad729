#pragma once

// Each page is a row of charts. A TimeChart turns a run into the balls' Curves and the SystemCurves, or the
// ForceCurves, chooses an AxisRange for each of its Axes, and hands them to Plot, the one class that uses Qt Charts;
// CurveLabels finds places for their names. The Diagrams paint themselves: BarChart and MomentumDiagram the Balance of
// the last collision, and GasDiagram the present frame. All show values in a ValueTooltip.

#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// The charts of a tab, side by side or one above another. The table has none, and gets those of the first tab.
QWidget* makeChartPage(Lab& lab, Page page, Qt::Orientation orientation = Qt::Horizontal);

} // namespace carom
