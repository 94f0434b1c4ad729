#pragma once

// Each page is a row of charts. A TimeChart follows the clock: it turns the run into the balls' Curves and the
// SystemCurves, or the ForceCurves, and chooses an AxisRange for each of its Axes. Plot, the one class that uses Qt
// Charts, draws those, also for trials and worksheets, and CurveLabels finds places for their names. The Diagrams paint
// themselves: BarChart and MomentumDiagram the Balance of the last collision, and GasDiagram the present frame. The
// entries of energy and momentum all come from the Ledger. Values stay SI until an axis or a text is made.

#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// The charts of a tab, side by side or one above another. The table has none, and gets those of the first tab.
QWidget* makeChartPage(Lab& lab, Page page, Qt::Orientation orientation = Qt::Horizontal);

} // namespace carom
