#pragma once

#include "core/forces/plane/ForceLaw.h"

namespace carom {

/// The weight of a ball or the table's friction on it, as a constant force for one step.
class PullLaw final : public ForceLaw {
public:
    /// On a ball that touches nothing.
    PullLaw(const Scene& scene, BallIndex ball, Vec2 velocity);
    /// On a ball that its contacts accelerate by so many m/s². Friction holds it if it can stop it within `step`.
    PullLaw(const Scene& scene, BallIndex ball, Vec2 velocity, Vec2 byContacts, double step);

    Vec2 force(Vec2 /*shift*/, Vec2 /*velocity*/) const override { return -m_force; }
    double stiffness() const override { return 0; }
    double turningLength() const override { return never; }
    PlaneEvent firstKink(const TrialStep& trial) const override;
    void book(const TrialStep& trial, Vec2 impulse, SimulationState& state) const override;

private:
    bool m_isFriction;
    Vec2 m_force;          ///< N on the ball.
    double m_stop = never; ///< s.
};

} // namespace carom
