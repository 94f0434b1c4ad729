#include "ui/measure/MeasurementChange.h"

#include "ui/widgets/ProgressDialog.h"

namespace carom {

namespace {

struct MeasurementChange {
    Q_DECLARE_TR_FUNCTIONS(carom::MeasurementChange)
};

} // namespace

void changeMeasurement(Lab& lab, QWidget* window, Text label, const std::function<void(Measurement&)>& change)
{
    const EvaluationPointer earlier = lab.document().revision().measurement;
    Measurement measurement = earlier ? *earlier->measurement() : Measurement();
    change(measurement);
    if (earlier && measurement == *earlier->measurement()) {
        return;
    }
    EvaluationPointer later;
    whileWaiting(window, MeasurementChange::tr("Looking for collisions…"),
                 [&] { later = std::make_shared<const Evaluation>(std::move(measurement), earlier.get()); });
    lab.setMeasurement(std::move(label), later);
}

void changeRecording(Lab& lab, QWidget* window, Text label, const std::function<void(Recording&)>& change)
{
    if (const std::optional<std::size_t> place =
            lab.measured().isShown() ? lab.measured().run().recording : std::nullopt) {
        changeMeasurement(lab, window, std::move(label), [&](Measurement& all) { change(all.recordings[*place]); });
    }
}

QString refusalOfMeasured(double value)
{
    constexpr double least = 1e-9;
    constexpr double most = 1e9;
    return value >= least && value <= most
               ? QString()
               : MeasurementChange::tr("This must be above zero, and of a size that a school can measure.");
}

QString takeMeasuredMass(Lab& lab, QWidget* window, const EvaluatedRun& run, std::size_t body, double mass)
{
    QString refusal = refusalOfMeasured(mass);
    if (refusal.isEmpty()) {
        changeMeasurement(
            lab, window, [] { return MeasurementChange::tr("Change a mass"); },
            [&](Measurement& measurement) { setMass(measurement, run, body, mass); });
    }
    return refusal;
}

} // namespace carom
