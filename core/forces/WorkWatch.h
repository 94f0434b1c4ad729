#pragma once

#include "core/physics/SimulationState.h"

namespace carom {

/// Counts one step. Stiff balls that are wedged vibrate for ever, and the clock would all but stand still: this tells
/// when a long stretch of steps has neither got on in time nor used up half of the energy. `speed` is the scene's.
bool isVibratingTooFast(SimulationState& state, double speed);

} // namespace carom
