#pragma once

#include "core/measure/MeasurementEdits.h"
#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// Changes the document's measurement, or begins one, in one undo step. The analysis runs away from the window.
void changeMeasurement(Lab& lab, QWidget* window, Text label, const std::function<void(Measurement&)>& change);
/// The same for the recording that is shown, if one is.
void changeRecording(Lab& lab, QWidget* window, Text label, const std::function<void(Recording&)>& change);
/// Takes a typed mass for the run that is shown, or says why not.
QString takeMeasuredMass(Lab& lab, QWidget* window, const EvaluatedRun& run, std::size_t body, double mass);
/// Says why a number cannot be a mass, a length or a rate; empty if it can.
QString refusalOfMeasured(double value);

} // namespace carom
