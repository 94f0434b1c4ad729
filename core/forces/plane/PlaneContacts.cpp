#include "core/forces/plane/PlaneContacts.h"

#include "core/forces/SoftLaw.h"
#include "core/forces/plane/Stepper.h"
#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"

namespace carom {

namespace {

SoftLaw softLawAt(const Scene& scene, const SoftContact& contact)
{
    return {scene.stiffness, restitutionAt(scene, contact)};
}

bool shareMovingBall(const Scene& scene, const SoftContact& a, const SoftContact& b)
{
    const auto isIn = [&](BallIndex ball) { return !scene.balls[ball].fixed && (ball == b.ball || ball == b.other); };
    return isIn(a.ball) || (a.other && isIn(*a.other));
}

} // namespace

PlaneContacts::PlaneContacts(const Scene& scene, double typicalSpeed, SimulationState& state)
    : m_scene(scene), m_faintSpeed(faintContactShare * typicalSpeed), m_state(state)
{
}

void PlaneContacts::resume()
{
    for (const SoftContact& given : m_scene.contacts) {
        if (given.force == 0) {
            continue;
        }
        ContactState contact{given, {-given.elapsed}, 0, velocitiesAt(given)};
        contact.isAlone = false; // The table then has only its second part.
        contact.isUnloading = softLawAt(m_scene, given).startsUnloading(given);
        m_state.contacts.push_back(contact);
    }
}

void PlaneContacts::touch(const SoftContact& place)
{
    ContactState contact{place, m_state.now, m_state.now.seconds, velocitiesAt(place)};
    contact.beganDented = place.compression > 0;
    noteCompany(contact);
    if (!contact.beganDented || closingSpeedAt(contact) > m_faintSpeed) {
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::FirstTouch};
    }
    m_state.contacts.push_back(contact);
}

std::optional<Impact> PlaneContacts::turn(std::size_t place, bool isAtRoot)
{
    ContactState& contact = m_state.contacts[place];
    contact.isUnloading = true;
    contact.deepestTime = m_state.now.seconds;
    mark(contact, ContactMoment::Stage::DeepestPoint);
    if (isAtRoot && (contact.isAlone || m_state.contacts.size() == 1)) {
        setPartingSpeed(contact, 0); // What the root's error leaves holds no energy, but would show as a velocity.
        dropNoise(contact);
    }
    if (!letsGoAtOnce(contact)) {
        return std::nullopt;
    }
    pushApart(contact, elasticEnergyOf(m_scene, contact));
    return part(place);
}

bool PlaneContacts::letsGoAtOnce(const ContactState& contact) const
{
    const auto [velocity, otherVelocity] = velocitiesAt(contact);
    const double rebound = std::sqrt(2 * elasticEnergyOf(m_scene, contact) / reducedMassAt(m_scene, contact));
    return softLawAt(m_scene, contact).reboundsAtOnce(!contact.isAlone) ||
           rebound <= tolerance::velocityNoise * (maxNorm(velocity) + maxNorm(otherVelocity));
}

std::optional<Impact> PlaneContacts::part(std::size_t place)
{
    const ContactState contact = m_state.contacts[place];
    m_state.contacts.erase(m_state.contacts.begin() + static_cast<std::ptrdiff_t>(place));
    dropNoise(contact);
    if (isFaint(contact)) {
        return std::nullopt;
    }
    mark(contact, ContactMoment::Stage::Parting);
    ++(contact.other ? m_state.totals.ballCollisions : m_state.totals.wallCollisions);
    Impact impact = impactOf(contact, m_scene.stick ? Impact::Kind::Stick : Impact::Kind::Bounce);
    impact.soft = m_state.lastContact = summaryOf(m_scene, contact, m_state.now);
    return impact;
}

void PlaneContacts::stopCreeping(const SoftContact& place)
{
    ContactState contact{place};
    const double closing = closingSpeedAt(contact);
    const double parting = restitutionAt(m_scene, contact) * closing;
    setPartingSpeed(contact, parting);
    m_state.totals.energyConverted += reducedMassAt(m_scene, contact) * (closing * closing - parting * parting) / 2;
}

std::optional<Impact> PlaneContacts::release(const SpringRelease& spring)
{
    const bool turned = m_scene.balls[spring.first].fixed;
    const BallIndex ball = turned ? spring.second : spring.first;
    const BallIndex other = turned ? spring.first : spring.second;
    const Body& a = m_state.bodies[ball];
    const Body& b = m_state.bodies[other];
    if (!carom::touch(m_scene.arena, {a.position, {}, 1, a.radius}, {b.position, {}, 1, b.radius})) {
        return std::nullopt;
    }
    ContactState contact{{ball, other, unit(separation(m_scene.arena, a.position, b.position))}};
    contact.before = velocitiesAt(contact);
    contact.energyConverted = -spring.energy;
    noteCompany(contact);
    pushApart(contact, spring.energy);
    dropNoise(contact);
    m_state.totals.energyConverted -= spring.energy;
    ++m_state.springsReleased;
    m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::Parting};
    Impact impact = impactOf(contact, Impact::Kind::Spring);
    impact.restitution = 1;
    return impact;
}

std::array<Vec2, 2> PlaneContacts::velocitiesAt(const SoftContact& contact) const
{
    return {m_state.bodies[contact.ball].velocity, contact.other ? m_state.bodies[*contact.other].velocity : Vec2{}};
}

double PlaneContacts::closingSpeedAt(const SoftContact& contact) const
{
    const auto [velocity, otherVelocity] = velocitiesAt(contact);
    return dot(velocity - otherVelocity, contact.normal);
}

void PlaneContacts::setPartingSpeed(SoftContact& contact, double speed)
{
    const Vec2 impulse = contact.normal * (reducedMassAt(m_scene, contact) * (closingSpeedAt(contact) + speed));
    m_state.bodies[contact.ball].velocity -= impulse * inverseMassOf(m_scene.balls[contact.ball]);
    if (contact.other) {
        m_state.bodies[*contact.other].velocity += impulse * inverseMassOf(m_scene.balls[*contact.other]);
    }
    contact.impulse += impulse;
    bookToWalls(m_scene, contact, impulse, m_state.totals);
}

void PlaneContacts::pushApart(SoftContact& contact, double energy)
{
    const double closing = closingSpeedAt(contact);
    setPartingSpeed(contact, std::sqrt(closing * closing + 2 * energy / reducedMassAt(m_scene, contact)));
}

void PlaneContacts::noteCompany(ContactState& newcomer)
{
    for (ContactState& contact : m_state.contacts) {
        if (shareMovingBall(m_scene, newcomer, contact)) {
            contact.isAlone = newcomer.isAlone = false;
        }
    }
}

/// So that a ball that a hit brings to rest stays there.
void PlaneContacts::dropNoise(const ContactState& contact)
{
    for (const BallIndex ball : {contact.ball, contact.other.value_or(contact.ball)}) {
        const double noise = tolerance::velocityNoise * maxNorm(contact.impulse) / m_scene.balls[ball].mass;
        Vec2& velocity = m_state.bodies[ball].velocity;
        velocity = {std::abs(velocity.x) <= noise ? 0 : velocity.x, std::abs(velocity.y) <= noise ? 0 : velocity.y};
    }
}

void PlaneContacts::mark(const ContactState& contact, ContactMoment::Stage stage)
{
    if (!isFaint(contact)) {
        m_state.lastContactMoment = {m_state.now.seconds, stage};
    }
}

bool PlaneContacts::isFaint(const ContactState& contact) const
{
    const double speed = contact.peakForce / std::sqrt(m_scene.stiffness * reducedMassAt(m_scene, contact));
    return speed <= (contact.beganDented || !contact.isAlone ? m_faintSpeed : 0);
}

Impact PlaneContacts::impactOf(const ContactState& contact, Impact::Kind kind) const
{
    Impact impact;
    impact.kind = kind;
    impact.restitution = restitutionAt(m_scene, contact);
    impact.energyConverted = contact.energyConverted;
    impact.momentumToWalls = !contact.other || m_scene.balls[*contact.other].fixed ? contact.impulse : Vec2{};
    impact.contacts = {{contact.ball, contact.other, contact.impulse == Vec2{} ? contact.normal : unit(contact.impulse),
                        length(contact.impulse)}};
    for (const BallIndex ball : ballsOf(contact)) {
        const Body& body = m_state.bodies[ball];
        impact.participants.push_back(
            {ball, body.position, contact.before[ball == contact.ball ? 0 : 1], body.velocity});
    }
    return impact;
}

} // namespace carom
