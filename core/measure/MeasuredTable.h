#pragma once

// A collision's results as the window, the lab report and the plot of all runs show them.

#include "core/measure/Evaluation.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

/// It must be one of DisplayUnit::all().
DisplayUnit unitCalled(Dimension dimension, const QString& symbol);
/// The unit of school laboratories for values of that size: g·m/s and mJ for light bodies.
DisplayUnit measuredUnit(Dimension dimension, double size);

struct MeasuredRow {
    QString name; ///< Rich text, with the unit.
    QString before;
    QString after;
    bool isTotal = false;
    bool isHidden = false; ///< The class is to calculate it.
};

/// None without a collision. What needs a mass that is not known reads "?". In the plane, it has the vectors'
/// components or their lengths.
std::vector<MeasuredRow> measuredRows(const Evaluation& evaluation, MeasuredPlace place, bool hasComponents);

/// Plain sentences under the table.
struct MeasuredFindings {
    QString momentum{};
    QString aboutMomentum{};
    QString energy{};
    QStringList causes{};
    QStringList corrections{}; ///< These give no result away.
};
MeasuredFindings findingsAt(const Evaluation& evaluation, MeasuredPlace place);

/// One collision in the plot of all runs.
struct RunPoint {
    MeasuredPlace place;
    QString name;
    std::array<Uncertain, 2> momentum; ///< Before and after: signed on a line, and its length in the plane.
    std::array<Uncertain, 2> energy;
    Uncertain momentumChange;
    std::optional<Uncertain> restitution;
};
/// Those whose masses are known.
std::vector<RunPoint> runPointsOf(const Evaluation& evaluation);

} // namespace carom
