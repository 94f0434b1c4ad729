#include "ui/playback/TimeFields.h"

#include "core/scene/Traits.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct FrameLengthField {
    Q_DECLARE_TR_FUNCTIONS(carom::FrameLengthField)
};

QString takeFrameLength(Lab& lab, double seconds)
{
    if (traitsOf(lab.scene()).hasFixedStep) {
        return FrameLengthField::tr("With a frame-by-frame method, its frame rate sets the length of a frame.");
    }
    constexpr double shortestFrame = 1e-9; // Time units.
    constexpr double longestFrame = 1e3;   // Time units.
    const double least = shortestFrame * lab.playback().scales().timeUnit;
    const double most = longestFrame * lab.playback().scales().timeUnit;
    if (seconds < least || seconds > most) {
        const DisplayUnit unit = unitIn(lab.scene(), Dimension::Time);
        return FrameLengthField::tr("A frame must last from %1 to %2.").arg(unit.given(least), unit.given(most));
    }
    lab.seeker().setFrameLength(seconds);
    return {};
}

} // namespace

NumberField* makeTimeField(Lab& lab, const QString& id, Text name, NumberField::Accept accept)
{
    auto* field = new NumberField(id, std::move(name), Dimension::Time);
    field->setAccept([field, &lab, accept = std::move(accept)](double seconds) {
        QString refusal = accept(seconds);
        if (refusal.isEmpty() && field->typedUnit()) {
            lab.edit([] { return UnitHeading::tr("Change unit"); }, field->keepingUnit(edits::inTurn({})));
        }
        return refusal;
    });
    followUnits(*field, lab);
    return field;
}

QWidget* makeFrameLengthField(Lab& lab)
{
    const Text name = [] { return FrameLengthField::tr("Frame length"); };
    NumberField* field =
        makeTimeField(lab, "frameLength", name, [&lab](double seconds) { return takeFrameLength(lab, seconds); });
    QWidget* holder = makeRow({makeLabel(name), {field, 1}});
    new Refresher(holder, lab, [field, &lab] { field->showValue(lab.seeker().frameLength()); });
    return holder;
}

} // namespace carom
