#include "core/forces/plane/Stepper.h"

#include "core/scene/Geometry.h"

namespace carom {

void Stepper::begin(const SimulationState& state)
{
    m_contactLaws.clear();
    for (const ContactState& contact : state.contacts) {
        m_contactLaws.emplace_back(m_scene, contact, m_contactLaws.size());
    }
    m_laws.clear();
    for (const ContactLaw& law : m_contactLaws) {
        m_laws.push_back(&law);
    }
    m_integrator.begin(state.bodies, m_laws);
}

PlaneEvent Stepper::firstKink(const TrialStep& trial) const
{
    PlaneEvent first;
    for (const ForceLaw* law : m_laws) {
        first.takeIfEarlier(law->firstKink(trial));
    }
    return first;
}

void Stepper::apply(const TrialStep& trial, SimulationState& state) const
{
    state.now = state.now + trial.duration;
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        Body& body = state.bodies[ball];
        body.position = wrapped(m_scene.arena, body.position + trial.shiftOf(ball, std::nullopt));
        body.velocity += trial.deviations[ball].velocity;
        body.since = state.now;
    }
    for (std::size_t place = 0; place < m_laws.size(); ++place) {
        m_laws[place]->book(trial, trial.impulses[place], state);
    }
}

} // namespace carom
