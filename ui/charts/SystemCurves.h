#pragma once

#include "ui/charts/Marks.h"

namespace carom {

/// Whether the balls' parts are stacked. Energy is, unless the class has been asked to sketch its curves. The momenta
/// of an experiment with a few bodies are the textbook's lines, whose steps mirror each other.
bool isStacked(const Lab& lab, Quantity quantity);

/// All that a chart of energy or momentum shows.
struct LedgerChart {
    Ledger ledger;
    std::vector<Curve> curves{}; ///< One that would only repeat another in the requested times is left out.
    std::vector<Curve> asides{}; ///< These are not drawn, but the pointer reads them off.
    Marks marks{};
};
LedgerChart ledgerChart(const Lab& lab, const CurveRequest& request, const PaintStyle& style);

/// The balls of the trial before as faint lines. In a stack of energy they are the borders that their bands had.
std::vector<Curve> earlierCurves(const Run& trial, const CurveRequest& present, bool stacked, const PaintStyle& style);
/// None if the scene has no centre of mass to speak of.
std::vector<Curve> centreOfMassCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style);
/// The lines of text that the names of all these curves can have, on the whole page with a chart of this quantity.
QStringList possibleSystemLabels(const Lab& lab, Quantity quantity);

/// The kinetic energy or the momentum of all balls.
QList<QPointF> lineOfAllBalls(const Run& run, const CurveRequest& request);

} // namespace carom
