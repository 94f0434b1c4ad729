#pragma once

#include "core/forces/plane/TrialStep.h"
#include "core/physics/SimulationState.h"

namespace carom {

/// A force between a ball and a partner, for one step in which it is smooth. Where it has a kink, a step must end.
class ForceLaw {
public:
    /// Without `other`, the partner is the surroundings.
    ForceLaw(BallIndex ball, std::optional<BallIndex> other) : m_ball(ball), m_other(other) {}
    virtual ~ForceLaw() = default;

    BallIndex ball() const { return m_ball; }
    std::optional<BallIndex> other() const { return m_other; }

    /// N on the partner, once the ball has moved by `shift` relative to it in this step, and does so at `velocity`. The
    /// ball gets the opposite.
    virtual Vec2 force(Vec2 shift, Vec2 velocity) const = 0;
    /// N/m: how steeply the force changes with the shift.
    virtual double stiffness() const = 0;
    /// m: the shift over which the force's direction can change altogether; infinite if it keeps it.
    virtual double turningLength() const = 0;
    /// The first moment within the step at which this law no longer holds.
    virtual PlaneEvent firstKink(const TrialStep& trial) const = 0;
    /// Enters a step, in which the partner has received `impulse`, into the state: the law's own memory, and its energy
    /// and its momentum to the surroundings in the totals.
    virtual void book(const TrialStep& trial, Vec2 impulse, SimulationState& state) const = 0;

protected:
    ForceLaw(const ForceLaw&) = default;
    ForceLaw& operator=(const ForceLaw&) = default;

private:
    BallIndex m_ball;
    std::optional<BallIndex> m_other;
};

} // namespace carom
