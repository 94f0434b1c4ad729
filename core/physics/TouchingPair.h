#pragma once

#include "core/physics/Impact.h"
#include "core/physics/SimulationState.h"

#include <span>

namespace carom {

/// What takes part in an impact as one body: a ball, a train of coupled carts, or a wall.
struct ContactSide {
    std::span<const BallIndex> balls; ///< Empty for a wall.
    double inverseMass = 0;           ///< 1/kg; 0 if it cannot move.
    /// The ball that an impact's contact names: the one that touches, or else the fixed one that holds it.
    std::optional<BallIndex> named{};

    bool isFixed() const { return inverseMass == 0; }
    Vec2 velocityIn(const SimulationState& state) const
    {
        return balls.empty() ? Vec2{} : state.bodies[balls.front()].velocity;
    }
    /// Books the momentum that it has received as momentum to the walls, if it cannot move.
    void bookIfFixed(Vec2 momentum, Totals& totals) const;
    /// Adds its balls to an impact with their present state, unless they are listed already.
    void joinImpact(Impact& impact, const SimulationState& state, Vec2 velocityBefore) const;
};

/// Two sides that touch.
struct TouchingPair {
    std::array<ContactSide, 2> sides;
    Vec2 normal; ///< Unit vector from the first side towards the second.

    /// A ball, and another or else a wall. The pair refers to the two numbers, which must outlast it.
    static TouchingPair ofBalls(const Scene& scene, const BallIndex& ball, const BallIndex* other, Vec2 normal);

    std::array<Vec2, 2> velocitiesIn(const SimulationState& state) const
    {
        return {sides[0].velocityIn(state), sides[1].velocityIn(state)};
    }
    double closingSpeedIn(const SimulationState& state) const
    {
        return dot(sides[0].velocityIn(state) - sides[1].velocityIn(state), normal);
    }
    /// 1/kg.
    double inverseReducedMass() const { return sides[0].inverseMass + sides[1].inverseMass; }
    /// Whether a push can part them: not if neither can move, or if they are one train round a ring.
    bool canPart() const { return inverseReducedMass() > 0 && std::ranges::count(sides[0].balls, sides[1].named) == 0; }

    /// Lets them part with so many J more, at once, if canPart(). Returns the impulse, in N s.
    double pushApart(double energy, SimulationState& state) const;
    /// Adds their contact to an impact, with its momentum to the walls. The contact starts at a side that can move.
    void addContact(Impact& impact, double impulse) const;
    /// The impact in which this impulse has changed their velocities from `before` to those of the state.
    Impact impactOf(Impact::Kind kind, double impulse, const std::array<Vec2, 2>& before,
                    const SimulationState& state) const;
};

/// m/s at which two bodies part that close at `closingSpeed` and are given so many J.
inline double partingSpeedWith(double energy, double closingSpeed, double inverseReducedMass)
{
    return std::sqrt(closingSpeed * closingSpeed + 2 * energy * inverseReducedMass);
}

} // namespace carom
