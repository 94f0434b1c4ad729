#pragma once

#include "core/physics/Impact.h"
#include "core/track/TrackLine.h"

namespace carom {

/// Gives each cart of a state at the start its meter, if forces from outside can end its go.
void startReachMeters(const TrackLine& line, SimulationState& state);
/// Brings the state's meters up to date after a step. The carts of that step's impact, if any, begin a new go.
void updateReachMeters(const TrackLine& line, SimulationState& state, const Impact* impact);
/// Takes the cart's place in `state` into a go that is not over.
void extendReach(const TrackLine& line, const SimulationState& state, BallIndex ball, ReachMeter& meter);

} // namespace carom
