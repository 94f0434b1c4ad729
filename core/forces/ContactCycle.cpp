#include "core/forces/ContactCycle.h"

#include "core/forces/SoftLaw.h"
#include "core/scene/Stiffness.h"

namespace carom {

bool disturbContactsOf(const Scene& scene, SimulationState& state, BallIndex ball)
{
    bool hasAny = false;
    for (ContactState& contact : state.contacts) {
        if ((contact.ball == ball || contact.other == ball) && !scene.balls[ball].fixed) {
            contact.isAlone = false;
            hasAny = true;
        }
    }
    return hasAny;
}

ContactState& ContactCycle::resume(const SoftContact& given)
{
    ContactState contact{given, m_state.now + -given.elapsed, m_state.now.seconds, velocitiesAt(given)};
    contact.isAlone = false; // The table then has only its second part.
    contact.isUnloading =
        given.isBearing || (given.force < given.peakForce && !SoftLaw::at(m_scene, given).reboundsAtOnce(false));
    return m_state.contacts.emplace_back(contact);
}

ContactState& ContactCycle::touch(const SoftContact& place)
{
    ContactState contact{place, m_state.now, m_state.now.seconds, velocitiesAt(place)};
    contact.beganDented = place.compression > 0;
    contact.isUnloading = place.isBearing;
    for (const BallIndex ball : {place.ball, place.other.value_or(place.ball)}) {
        contact.isAlone = !disturbContactsOf(m_scene, m_state, ball) && contact.isAlone;
    }
    if (!place.isBearing && closingSpeedAt(contact) > (contact.beganDented ? m_faintSpeed : 0)) {
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::FirstTouch};
    }
    return m_state.contacts.emplace_back(contact);
}

std::optional<Impact> ContactCycle::turn(std::size_t place, bool isAtRoot)
{
    ContactState& contact = m_state.contacts[place];
    contact.isUnloading = true;
    contact.deepestTime = m_state.now.seconds;
    if (!isFaint(contact)) {
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::DeepestPoint};
    }
    level(contact, isAtRoot);
    if (!letsGoAtOnce(contact)) {
        return std::nullopt;
    }
    rebound(contact, elasticEnergyOf(m_scene, contact));
    return part(place);
}

std::optional<Impact> ContactCycle::part(std::size_t place)
{
    const ContactState contact = m_state.contacts[place];
    // The pair is found while the contact still keeps its sides apart: a coupler joins them once it is gone.
    TouchingPair pair = pairAt(contact);
    const bool isReported = !isFaint(contact);
    m_state.contacts.erase(m_state.contacts.begin() + static_cast<std::ptrdiff_t>(place));
    dropNoise(contact);
    if (!isReported) {
        return std::nullopt;
    }
    ++(contact.other ? m_state.totals.ballCollisions : m_state.totals.wallCollisions);
    pair.normal = dot(contact.impulse, contact.normal) > 0 ? unit(contact.impulse) : contact.normal;
    Impact impact = pair.impactOf(sticksAt(m_scene, contact) ? Impact::Kind::Stick : Impact::Kind::Bounce,
                                  length(contact.impulse), contact.before, m_state);
    impact.restitution = restitutionAt(m_scene, contact);
    impact.energyConverted = contact.energyConverted;
    impact.soft = m_state.lastContact = summaryOf(contact);
    return impact;
}

Problem ContactCycle::tooSoft(std::size_t place) const
{
    return {Problem::Kind::TooSoft, ballsOf(m_state.contacts[place]), stiffnessAfterTooSoft(m_scene)};
}

std::array<Vec2, 2> ContactCycle::velocitiesAt(const SoftContact& contact) const
{
    return {m_state.bodies[contact.ball].velocity, contact.other ? m_state.bodies[*contact.other].velocity : Vec2{}};
}

double ContactCycle::closingSpeedAt(const SoftContact& contact) const
{
    const auto [velocity, otherVelocity] = velocitiesAt(contact);
    return dot(velocity - otherVelocity, contact.normal);
}

/// Whether its unloading is too steep to follow, or too weak to show in the velocities.
bool ContactCycle::letsGoAtOnce(const ContactState& contact) const
{
    const auto [velocity, otherVelocity] = velocitiesAt(contact);
    const double speed = std::sqrt(2 * elasticEnergyOf(m_scene, contact) / reducedMassAt(m_scene, contact));
    // Under a load, a vibration on the steep line soon settles, so it can be followed.
    const bool isAmongOthers = !contact.isAlone && bearingForceAt(contact) == 0;
    return SoftLaw::at(m_scene, contact).reboundsAtOnce(isAmongOthers) ||
           speed <= tolerance::velocityNoise * (maxNorm(velocity) + maxNorm(otherVelocity));
}

/// Whether it is too gentle to report, or only the vibration of bodies that a load presses together.
bool ContactCycle::isFaint(const ContactState& contact) const
{
    const bool beganAtRest = contact.before[0] == contact.before[1] && contact.start.seconds >= 0;
    if (contact.isBearing || (beganAtRest && contact.peakForce <= bearingForceAt(contact))) {
        return true;
    }
    const double speed = contact.peakForce / std::sqrt(stiffnessAt(m_scene, contact) * reducedMassAt(m_scene, contact));
    return speed <= (beganAtRest || contact.beganDented || !contact.isAlone ? m_faintSpeed : 0);
}

ContactSummary ContactCycle::summaryOf(const ContactState& ended) const
{
    SoftContact atPeak = ended;
    atPeak.force = ended.peakForce;
    const auto [stiffness, restitution] = SoftLaw::at(m_scene, ended);
    const double recovered = (ended.peakForce - ended.force) * restitution * restitution / stiffness;
    return {.start = ended.start.seconds,
            .deepestTime = ended.deepestTime,
            .duration = m_state.now - ended.start,
            .impulse = length(ended.impulse),
            .peakForce = ended.peakForce,
            .compression = ended.compression + recovered,
            .peakEnergy = elasticEnergyOf(m_scene, atPeak),
            .isAlone = ended.isAlone};
}

} // namespace carom
