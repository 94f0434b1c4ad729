#pragma once

#include "core/track/TrackLine.h"

namespace carom {

/// The sum of the forces on some carts. At rest it depends on the way that they would go: friction turns round, and
/// on an edge another section acts. What is fixed resists without limit.
struct Load {
    double mass = 0;    ///< kg.
    double ifRight = 0; ///< N along x.
    double ifLeft = 0;  ///< N along x; never less than ifRight.
    double size = 0;    ///< N: the sum of the sizes of all parts, beside which a net force may be rounding.

    /// m/s² that do not count.
    double slack() const { return mass > 0 ? tolerance::balance * size / mass : 0; }
    double acceleration() const;
    double towards(double direction) const { return direction > 0 ? ifRight : ifLeft; }

    friend Load operator+(const Load& a, const Load& b)
    {
        return {a.mass + b.mass, a.ifRight + b.ifRight, a.ifLeft + b.ifLeft, a.size + b.size};
    }
};

/// What acts on one station. Rigid contacts are not among it.
struct StationForces {
    Load load;
    Load outside{}; ///< The same without soft contacts.
    std::size_t incline = 0;
    double weight = 0;   ///< N along x, on a section.
    double friction = 0; ///< N, its size in motion.
    double push = 0;     ///< N along x.
    double contacts = 0; ///< N along x, by soft ones.
    /// m, of its own thread or that of a ball that it is coupled to; 0 on a section.
    double threadLength = 0;
    double restX = 0; ///< m, of that thread.
    double swing = 0; ///< Radians.

    bool hangs() const { return threadLength > 0; }
    /// For a cart that is free. On an edge, the other section may be all that acts.
    bool feelsOutside() const
    {
        return hangs() || weight != 0 || friction != 0 || push != 0 || load.ifRight != load.ifLeft;
    }
};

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

    /// In their order round the ring.
    const std::vector<Convoy>& convoys() const { return m_convoys; }
    std::size_t convoyOf(std::size_t station) const { return m_convoyOf[m_line.reduced(station)]; }
    const Convoy& convoyAt(std::size_t station) const { return m_convoys[convoyOf(station)]; }
    const StationForces& forces(std::size_t station) const { return m_forces[m_line.reduced(station)]; }
    /// Whether the carts fill a wrap-around track, so that none can move without the others.
    bool isFullRing() const { return m_isFullRing; }

    /// m/s. A slower hit does not bounce, since the forces from outside would end that flight too soon to see.
    double restingSpeed() const { return m_restingSpeed; }
    /// N: the sum of the sizes of all forces from outside.
    double outsideLoad() const { return m_outsideLoad; }
    /// N. A soft joint whose force stays below this is not bouncing, but bearing a load. It is 0 unless forces from
    /// outside press its two sides together, which they do not where all fall or slide alike.
    double bearingForce(const SimulationState& state, std::size_t joint) const;
    /// Whether a soft joint acts as a rigid one. A dent under a load does while it rests, and against a hit that would
    /// press it less deeply than it is: beginning afresh each time, a heap would go on sinking.
    bool isHardened(const SimulationState& state, std::size_t joint) const;

private:
    std::size_t firstStation(const SimulationState& state);
    void findOutsideForces(const SimulationState& state, StationRange train);
    void addSection(StationForces& forces, const Body& body) const;
    void addContacts(const SimulationState& state);
    void pool(const SimulationState& state);

    const TrackLine& m_line;
    std::vector<StationForces> m_forces;
    std::vector<StationRange> m_trains;
    std::vector<Convoy> m_convoys;
    std::vector<std::size_t> m_convoyOf;
    bool m_isFullRing = false;
    double m_restingSpeed = 0;
    double m_outsideLoad = 0;
};

} // namespace carom
