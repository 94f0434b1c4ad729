#pragma once

// The forces from outside: pushes, threads, and a section's slope and friction. Each has two functions side by side in
// StationForces.cpp: one adds it to a cart's load, and one enters its work into the totals.

#include "core/track/PowerSeries.h"
#include "core/track/TrackLine.h"

namespace carom {

/// The sum of the forces on some carts. At rest it depends on the way that they would go: friction turns round, and
/// on an edge another section acts. What is fixed resists without limit.
struct Load {
    double mass = 0;    ///< kg.
    double ifRight = 0; ///< N along x.
    double ifLeft = 0;  ///< N along x; never less than ifRight.
    double size = 0;    ///< N: the sum of the sizes of all parts, beside which a net force may be rounding.

    /// m/s² of acceleration that may be rounding.
    double slack() const { return mass > 0 ? tolerance::balance * size / mass : 0; }
    double acceleration() const
    {
        const double least = tolerance::balance * size;
        return ifRight > least ? ifRight / mass : (ifLeft < -least ? ifLeft / mass : 0);
    }
    double towards(double direction) const { return direction > 0 ? ifRight : ifLeft; }

    friend Load operator+(const Load& a, const Load& b)
    {
        return {a.mass + b.mass, a.ifRight + b.ifRight, a.ifLeft + b.ifLeft, a.size + b.size};
    }
};

/// What acts on one station. Rigid contacts are not among it.
struct StationForces {
    Load load;
    Load outside{}; ///< The load without soft contacts.
    std::size_t incline = 0;
    double weight = 0;   ///< N along x, on a section.
    double friction = 0; ///< N, its size in motion.
    double push = 0;     ///< N along x.
    double contacts = 0; ///< N along x, by soft contacts.
    /// m, of its own thread or that of a ball that it is coupled to; 0 on a section.
    double threadLength = 0;
    double restX = 0; ///< m, of that thread.
    double swing = 0; ///< Radians.

    bool hangs() const { return threadLength > 0; }
    /// Whether a force from outside acts on a cart that is free. On an edge, the other section may be all that acts.
    bool feelsOutside() const
    {
        return hangs() || weight != 0 || friction != 0 || push != 0 || load.ifRight != load.ifLeft;
    }

    /// The forces from outside on a station. It swings with the thread of `carrier`, unless it has one of its own.
    static StationForces on(const TrackLine& line, const SimulationState& state, std::size_t station,
                            std::optional<BallIndex> carrier);
    /// Books what each of them has done on a way of so many m in `direction`, and in a share of a step's duration.
    void book(double way, double direction, double share, double duration, double gravity, Totals& totals) const;
    /// Books the impulse that book() has missed because the thread's pull changes with this sine of the swing.
    void bookChangeOfPull(const PowerSeries& sine, double share, double duration, double gravity, Totals& totals) const;
};

/// N s that the forces from outside give carts that are held against something fixed, in a share of a step's duration.
/// Friction takes up what it can of the force of their soft contacts.
double impulseWhileHeld(const Load& outside, const PowerSeries& contacts, double share, double duration);

} // namespace carom
