#pragma once

#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// How far "Next frame" moves the clock.
QWidget* makeFrameLengthField(Lab& lab);

} // namespace carom
