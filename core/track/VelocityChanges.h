#pragma once

#include "core/physics/Impact.h"
#include "core/track/TrackLine.h"

namespace carom {

// Sudden changes of velocity on the track, with their entries in the books and in an Impact.

void setVelocity(const TrackLine& line, SimulationState& state, StationRange range, double velocity);

/// Books momentum that a range has received, if it cannot move.
void bookIfAnchored(const TrackLine& line, StationRange range, double momentum, Totals& totals);

/// Gives the stations their common velocity. Returns the energy that this converts, in J.
double moveAsOne(const TrackLine& line, SimulationState& state, StationRange range);

/// Does so for all that touch this station, directly or not, and close or open no faster than `speed`.
void levelAround(const TrackLine& line, SimulationState& state, std::size_t station, double speed);

/// Takes a velocity away that is too small to count.
void bringToRest(const TrackLine& line, SimulationState& state, StationRange range);

/// The trains on both sides of a joint.
struct TrainPair {
    std::size_t joint = 0;
    StationRange left;
    StationRange right;

    static TrainPair at(const TrackLine& line, const SimulationState& state, std::size_t joint)
    {
        return {joint, line.trainAt(state, joint), line.trainAt(state, joint + 1)};
    }
};

/// Whether a push between them can part them: not if neither can move, or they are one train round a ring.
bool canPart(const TrackLine& line, const TrainPair& pair);

/// Lets them part with so many J more, at once, if canPart() says that they can. Returns the impulse, in N s.
double pushApart(const TrackLine& line, SimulationState& state, const TrainPair& pair, double energy);

/// Adds their contact, with its momentum to the walls. A train that is coupled to a fixed cart counts as that cart.
void addContact(Impact& impact, const TrackLine& line, const TrainPair& pair, double impulse);

/// Adds the carts of a train with their present state, unless they are listed already.
void addParticipants(Impact& impact, const TrackLine& line, const SimulationState& state, StationRange train,
                     double velocityBefore);

} // namespace carom
