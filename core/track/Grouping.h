#pragma once

#include "core/track/StationForces.h"

namespace carom {

/// Stations that move as one, because they are coupled or pressed together. Most are a single cart.
struct Convoy : StationRange {
    Load load;
    double velocity = 0;
    double direction = 0; ///< 1 or -1 along x; 0 while it is held at rest.

    bool isHeld() const { return direction == 0; }
};

/// Divides the stations of a state into convoys. Where carts rest on each other, the one behind cannot gain speed
/// faster than the one in front; pooling neighbours that would do so gives the exact accelerations.
class Grouping {
public:
    explicit Grouping(const TrackLine& line) : m_line(line), m_forces(line.size()), m_convoyOf(line.size()) {}

    void divide(const SimulationState& state);

    /// The convoys in their order round the ring.
    const std::vector<Convoy>& convoys() const { return m_convoys; }
    std::size_t convoyOf(std::size_t station) const { return m_convoyOf[m_line.reduced(station)]; }
    const Convoy& convoyAt(std::size_t station) const { return m_convoys[convoyOf(station)]; }
    const StationForces& forces(std::size_t station) const { return m_forces[m_line.reduced(station)]; }
    /// Whether the carts fill a wrap-around track, so that none can move without the others.
    bool isFullRing() const { return m_isFullRing; }

    /// m/s below which a hit does not bounce, since the forces from outside would end that flight too soon to see.
    double restingSpeed() const { return m_restingSpeed; }
    /// N: the sum of the sizes of all forces from outside.
    double outsideLoad() const { return m_outsideLoad; }
    /// N below which a soft joint is not bouncing, but bearing a load. It is 0 unless forces from
    /// outside press its two sides together, which they do not where all fall or slide alike.
    double bearingForce(const SimulationState& state, std::size_t joint) const;
    /// Whether a soft joint acts as a rigid one. A dent under a load does while it rests, and against a hit that would
    /// press it less deeply than it is: beginning afresh each time, a heap would go on sinking.
    bool isHardened(const SimulationState& state, std::size_t joint) const;

private:
    std::size_t firstStation(const SimulationState& state);
    void findOutsideForces(const SimulationState& state);
    void addContacts(const SimulationState& state);
    void pool(const SimulationState& state);

    const TrackLine& m_line;
    std::vector<StationForces> m_forces;
    std::vector<StationRange> m_trains;
    std::vector<Convoy> m_convoys;
    std::vector<std::size_t> m_convoyOf;
    bool m_isFullRing = false;
    bool m_areOutsideForcesFinal = false; ///< Nothing acts anywhere on the track, and the stations know it.
    double m_greatestAcceleration = 0;    ///< m/s², by the sizes of the forces from outside.
    double m_restingSpeed = 0;
    double m_outsideLoad = 0;
};

} // namespace carom
