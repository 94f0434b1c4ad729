#include "core/forces/plane/Stepper.h"

#include "core/scene/Geometry.h"

namespace carom {

void Stepper::begin(const SimulationState& state)
{
    m_contactLaws.clear();
    for (const ContactState& contact : state.contacts) {
        m_contactLaws.emplace_back(m_scene, contact);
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
    for (std::size_t place = 0; place < m_contactLaws.size(); ++place) {
        PlaneEvent event = m_contactLaws[place].firstEvent(trial);
        event.contact = place;
        first.takeIfEarlier(event);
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
    for (std::size_t place = 0; place < m_contactLaws.size(); ++place) {
        ContactState& contact = state.contacts[place];
        const Vec2 impulse = trial.impulses[place];
        state.totals.energyConverted +=
            m_contactLaws[place].update(contact, trial.shiftOf(contact.ball, contact.other), impulse);
        bookToWalls(m_scene, contact, impulse, state.totals);
    }
}

void bookToWalls(const Scene& scene, const SoftContact& contact, Vec2 impulse, Totals& totals)
{
    if (!contact.other || scene.balls[*contact.other].fixed) {
        totals.momentumToWalls += impulse;
        totals.wallImpulse += contact.other ? 0 : dot(impulse, contact.normal);
    }
}

} // namespace carom
