#include "core/forces/plane/PlaneContacts.h"

#include "core/forces/plane/ContactLaw.h"

namespace carom {

PlaneContacts::PlaneContacts(const Scene& scene, double typicalSpeed, SimulationState& state)
    : ContactCycle(scene, typicalSpeed, state)
{
    for (const SoftContact& given : scene.contacts) {
        if (given.force > 0) {
            resume(given);
        }
    }
}

void PlaneContacts::stopCreeping(SoftContact place)
{
    const double closing = closingSpeedAt(place);
    const double parting = restitutionAt(m_scene, place) * closing;
    setPartingSpeed(place, parting);
    m_state.totals.energyConverted += reducedMassAt(m_scene, place) * (closing * closing - parting * parting) / 2;
}

TouchingPair PlaneContacts::pairAt(const ContactState& contact) const
{
    return TouchingPair::ofBalls(m_scene, contact.ball, contact.other ? &*contact.other : nullptr, contact.normal);
}

/// What the root's error leaves holds no energy, but would show as a velocity. Other contacts would feel its removal.
void PlaneContacts::level(ContactState& contact, bool isAtRoot)
{
    if (isAtRoot && (contact.isAlone || m_state.contacts.size() == 1)) {
        setPartingSpeed(contact, 0);
        dropNoise(contact);
    }
}

void PlaneContacts::rebound(ContactState& contact, double energy)
{
    setPartingSpeed(contact, partingSpeedWith(energy, closingSpeedAt(contact), pairAt(contact).inverseReducedMass()));
}

void PlaneContacts::dropNoise(const ContactState& ended)
{
    for (const BallIndex ball : {ended.ball, ended.other.value_or(ended.ball)}) {
        const double noise = tolerance::velocityNoise * maxNorm(ended.impulse) / m_scene.balls[ball].mass;
        Vec2& velocity = m_state.bodies[ball].velocity;
        velocity = {std::abs(velocity.x) <= noise ? 0 : velocity.x, std::abs(velocity.y) <= noise ? 0 : velocity.y};
    }
}

void PlaneContacts::setPartingSpeed(SoftContact& contact, double speed)
{
    const Vec2 impulse = contact.normal * (reducedMassAt(m_scene, contact) * (closingSpeedAt(contact) + speed));
    m_state.bodies[contact.ball].velocity -= impulse * inverseMassOf(m_scene.balls[contact.ball]);
    if (contact.other) {
        m_state.bodies[*contact.other].velocity += impulse * inverseMassOf(m_scene.balls[*contact.other]);
    }
    ContactLaw::bookImpulse(m_scene, contact, impulse, m_state.totals);
}

} // namespace carom
