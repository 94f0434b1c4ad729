#pragma once

#include "core/track/TrackStep.h"

namespace carom {

// A ball that is aloft has left the order along the track, so the joints on both sides of its train are parted. What
// they kept apart is watched in the side view instead, and the run stops if any of it touches.

/// Whether the train of that station is aloft.
bool isAloft(const TrackLine& line, const SimulationState& state, std::size_t station);

/// Parts the joints of the trains that are aloft, and mends those whose sides are back in their order. Returns a joint
/// that would have to be parted in the middle of a soft contact.
std::optional<std::size_t> updatePartedJoints(const TrackLine& line, SimulationState& state);

/// The first touch within the step between two stations that have a parted joint between them.
TrackEvent firstClash(const TrackLine& line, const TrackStep& step, const SimulationState& state);

} // namespace carom
