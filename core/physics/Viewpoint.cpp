#include "core/physics/Viewpoint.h"

#include "core/scene/Rounding.h"

namespace carom {

Viewpoint Viewpoint::of(const Scene& scene, bool centreOfMassWished)
{
    Viewpoint viewpoint;
    if (!centreOfMassWished || scene.arena.boundary != Boundary::Open || !isIsolated(scene)) {
        return viewpoint;
    }
    if (const auto centre = centreOfMass(scene, startFrame(scene))) {
        viewpoint.m_velocity = centre->velocity;
        viewpoint.m_mass = movingMass(scene);
    }
    return viewpoint;
}

BallState Viewpoint::seen(const BallState& state, double time) const
{
    return {state.position - m_velocity * time, withoutNoise(state.velocity - m_velocity, m_velocity)};
}

Totals Viewpoint::seen(Totals totals) const
{
    if (isLab()) {
        return totals;
    }
    const double ownEnergy = kineticEnergy(m_mass, m_velocity);
    totals.kineticEnergy = withoutNoise(totals.kineticEnergy + ownEnergy - dot(m_velocity, totals.momentum), ownEnergy);
    totals.momentum = {}; // Nothing outside pushes the balls.
    return totals;
}

Frame Viewpoint::seen(Frame frame) const
{
    if (!isLab()) {
        for (BallState& state : frame.balls) {
            state = seen(state, frame.time);
        }
        frame.totals = seen(frame.totals);
    }
    return frame;
}

Impact Viewpoint::seen(Impact impact) const
{
    for (Impact::Participant& participant : impact.participants) {
        participant.position -= m_velocity * impact.time;
        participant.before = withoutNoise(participant.before - m_velocity, m_velocity);
        participant.after = withoutNoise(participant.after - m_velocity, m_velocity);
    }
    impact.totalsAfter = seen(impact.totalsAfter);
    return impact;
}

} // namespace carom
