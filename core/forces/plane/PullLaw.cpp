#include "core/forces/plane/PullLaw.h"

namespace carom {

PullLaw::PullLaw(const Scene& scene, BallIndex ball, Vec2 velocity)
    : ForceLaw(ball, std::nullopt), m_isFriction(!scene.isFromSide),
      m_force(pullOn(scene, velocity) * scene.balls[ball].mass),
      m_stop(m_isFriction ? length(velocity) / pullOf(scene) : never)
{
}

PullLaw::PullLaw(const Scene& scene, BallIndex ball, Vec2 velocity, Vec2 byContacts, double step)
    : PullLaw(scene, ball, velocity)
{
    m_stop = never;
    // Within the step, the ball may start, stop or turn round.
    const Vec2 toStop = velocity / step + byContacts;
    if (m_isFriction && length(velocity) < (length(byContacts) + pullOf(scene)) * step) {
        m_force = (length(toStop) > pullOf(scene) ? pullOn(scene, toStop) : -toStop) * scene.balls[ball].mass;
    } else if (m_isFriction) {
        m_force = pullOn(scene, velocity + byContacts * (step / 2)) * scene.balls[ball].mass;
    }
}

PlaneEvent PullLaw::firstKink(const TrialStep& /*trial*/) const
{
    return {.delay = m_stop, .kind = PlaneEvent::Kind::Stop, .place = {ball()}};
}

void PullLaw::book(const TrialStep& trial, Vec2 impulse, SimulationState& state) const
{
    const double work = -dot(m_force, trial.shiftOf(ball(), std::nullopt));
    Totals& totals = state.totals;
    (m_isFriction ? totals.frictionHeat : totals.potentialEnergy) += work;
    totals.energyConverted += m_isFriction ? work : 0;
    totals.momentumFromOutside -= impulse;
}

} // namespace carom
