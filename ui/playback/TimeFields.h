#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/NumberField.h"

namespace carom {

/// A field for a time that is no part of the scene. It shows the document's unit, which a typed one replaces.
NumberField* makeTimeField(Lab& lab, const QString& id, Text name, NumberField::Accept accept);
/// The length of one step of the frame buttons, with its label.
QWidget* makeFrameLengthField(Lab& lab);

} // namespace carom
