#pragma once

// A page arranges its charts for its pane. A TimeChart follows the clock through a TimeWindow: it turns the run into
// the balls' Curves, the ForceCurves, or the SystemCurves with the bands of a Stack, the Marks of walls and hand and a
// Verdict for its Heading. Plot, the one class that uses Qt Charts, draws those between its Axes, also for trials and
// worksheets, and CurveLabels finds places for their names and values. The Diagrams paint themselves: BarChart and
// MomentumDiagram the Balance of the last collision, and GasDiagram the present frame. The entries of energy and
// momentum all come from the Ledger. Values stay SI until an axis or a text is made.

#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// How a page in the plane offers the two components of a vector.
enum class Components : std::uint8_t {
    Switched, ///< One at a time, with a switch. A wide page of motion has both.
    Both,     ///< For a picture, in which nothing can be pressed.
};

/// The charts of a tab, side by side or one above another as its shape suits them. The table has none, and gets those
/// of the first tab.
QWidget* makeChartPage(Lab& lab, Page page, Components components = Components::Switched);

} // namespace carom
