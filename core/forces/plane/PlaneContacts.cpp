#include "core/forces/plane/PlaneContacts.h"

#include "core/forces/plane/ContactLaw.h"
#include "core/scene/Geometry.h"

namespace carom {

PlaneContacts::PlaneContacts(const Scene& scene, double typicalSpeed, SimulationState& state)
    : ContactCycle(scene, typicalSpeed, state), m_bearingForce(scene.isFromSide ? 2.5 * greatestLoad(scene) : 0)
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

void PlaneContacts::begin(SoftContact place)
{
    const Body& body = m_state.bodies[place.ball];
    place.isBearing = m_scene.isFromSide && restitutionAt(m_scene, place) < 1 &&
                      place.compression > allowedOverlap(body.radius, body.position);
    if (!m_state.landings.empty() && !place.other) {
        m_state.landings[place.ball].noteWallHit(m_scene, place.ball, body.position, body.velocity, place.normal);
    }
    touch(place);
}

std::optional<Impact> PlaneContacts::bear(std::size_t place)
{
    SoftContact spring = m_state.contacts[place];
    std::optional<Impact> impact = part(place);
    m_state.totals.energyConverted += elasticEnergyOf(m_scene, spring);
    spring.isBearing = true;
    spring.elapsed = 0;
    spring.impulse = {};
    m_state.totals.energyConverted -= elasticEnergyOf(m_scene, resume(spring));
    return impact;
}

void PlaneContacts::followWalls(const std::vector<WallFace>& faces)
{
    for (ContactState& contact : m_state.contacts) {
        if (!contact.wall) {
            continue;
        }
        const Body& body = m_state.bodies[contact.ball];
        WallTouch own = touchAt(faces, body, *contact.wall);
        for (auto face = faces.begin(); face != faces.end() && !own.isFlat; ++face) {
            const WallTouch next = touchWith(*face, body.position, body.radius);
            const bool goesOn = next.isFlat && length(next.normal - own.normal) < tolerance::wedge &&
                                std::abs(next.gap - own.gap) < tolerance::overlap * body.radius;
            own = goesOn ? next : own;
        }
        const double before = elasticEnergyOf(m_scene, contact);
        contact.wall = own.face->wall;
        contact.normal = own.normal;
        m_state.totals.energyConverted += before - elasticEnergyOf(m_scene, contact);
    }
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
