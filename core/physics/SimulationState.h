#pragma once

#include "core/physics/AlignedVector.h"
#include "core/physics/Body.h"
#include "core/physics/ContactState.h"
#include "core/physics/Orbit.h"
#include "core/physics/ReachMeter.h"

namespace carom {

/// All that the future of a run depends on. A copy is a checkpoint.
struct SimulationState {
    explicit SimulationState(const Scene& scene);

    /// An event of the same moment may lie a hair after `time`; going back from it would overlap its balls.
    Instant notBeforeNow(double time) const { return Instant{time} < now ? now : Instant{time}; }

    AlignedVector<Body> bodies;
    Instant now; ///< The time of the last event.
    Totals totals;
    std::uint64_t events = 0;
    std::uint64_t frames = 0; ///< How many a frame-by-frame method has made.
    std::uint64_t impacts = 0;
    std::optional<double> lastImpactTime;
    std::size_t springsReleased = 0;
    std::optional<Orbit> orbit;
    std::uint64_t workAtThisInstant = 0;

    // Only a simulation with forces uses these.
    std::vector<ContactState> contacts;
    std::optional<ContactSummary> lastContact;
    std::optional<ContactMoment> lastContactMoment;
    Instant workCountedSince;        ///< With forces, the work is counted over a stretch of time.
    double convertedBeforeCount = 0; ///< J that were converted when that stretch began.

    // Only the simulation of the track uses these.
    /// m between neighbours, in their order along it; negative in a dent. They are kept beside the positions, whose
    /// rounding could exceed a whole compression, and would part carts that move as one.
    std::vector<double> gaps;
    std::vector<double> pushes; ///< N on each ball; empty if the scene has no pushes.
    std::size_t pushEdgesPassed = 0;
    std::vector<ReachMeter> reaches; ///< For each ball; empty without forces from outside.
};

} // namespace carom
