#pragma once

#include "core/measure/Measurement.h"

namespace carom {

/// Four runs of two carts on a track with a little friction, as noisy sensors would record them. Always the same.
Recording simulatedRecording();

} // namespace carom
