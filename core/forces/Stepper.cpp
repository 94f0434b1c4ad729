#include "core/forces/Stepper.h"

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

ForceEvent Stepper::firstKink(const Stride& stride) const
{
    ForceEvent first;
    for (std::size_t place = 0; place < m_contactLaws.size(); ++place) {
        ForceEvent event = m_contactLaws[place].firstEvent(stride);
        event.contact = place;
        first.takeIfEarlier(event);
    }
    return first;
}

void Stepper::apply(const Stride& stride, SimulationState& state) const
{
    state.now = state.now + stride.duration;
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        Body& body = state.bodies[ball];
        body.position = wrapped(m_scene.arena, body.position + stride.shiftOf(ball, std::nullopt));
        body.velocity += stride.deviations[ball].velocity;
        body.since = state.now;
    }
    for (std::size_t place = 0; place < m_contactLaws.size(); ++place) {
        ContactState& contact = state.contacts[place];
        const Vec2 impulse = stride.impulses[place];
        state.totals.energyConverted +=
            m_contactLaws[place].update(contact, stride.shiftOf(contact.ball, contact.other), impulse);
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
