#pragma once

#include "core/track/TrackLine.h"

namespace carom {

// Sudden changes of velocity on the track, with their entries in the books.

void setVelocity(const TrackLine& line, SimulationState& state, StationRange range, double velocity);

/// Books momentum that a range has received, if it cannot move.
void bookIfAnchored(const TrackLine& line, StationRange range, double momentum, Totals& totals);

/// Gives the stations their common velocity. Returns the energy that this converts, in J.
double moveAsOne(const TrackLine& line, SimulationState& state, StationRange range);

/// Gives their common velocity to all that touch this station, directly or not, and close or open no faster than
/// `speed`.
void levelAround(const TrackLine& line, SimulationState& state, std::size_t station, double speed);

/// Takes a velocity away that is too small to count.
void bringToRest(const TrackLine& line, SimulationState& state, StationRange range);

} // namespace carom
