#include "core/track/TrackContacts.h"

#include "core/scene/SoftContacts.h"

namespace carom {

ContactState TrackContacts::contactFor(std::size_t joint) const
{
    const SoftContact& place = m_line.joint(joint).place;
    const Vec2 other = place.other ? m_state.bodies[*place.other].velocity : Vec2{};
    ContactState contact{place, m_state.now, m_state.now.seconds, {m_state.bodies[place.ball].velocity, other}};
    contact.compression = -m_state.gaps[joint];
    contact.beganDented = contact.compression > 0;
    return contact;
}

void TrackContacts::resume()
{
    for (const SoftContact& given : m_line.scene().contacts) {
        const std::size_t joint = m_line.jointOf(given);
        if (!m_line.joint(joint).canClose) {
            continue;
        }
        m_state.gaps[joint] = -given.compression;
        if (given.force > 0) {
            ContactState& contact = m_state.contacts.emplace_back(contactFor(joint));
            contact.start = {-given.elapsed};
            contact.force = given.force;
            contact.peakForce = given.peakForce;
            contact.impulse = contact.normal * length(given.impulse);
            contact.beganDented = false;
            contact.isAlone = false; // The table then has only its second part.
            contact.isUnloading = m_line.joint(joint).law().startsUnloading(given);
        }
    }
}

void TrackContacts::touch(std::size_t joint)
{
    m_state.gaps[joint] = std::min(m_state.gaps[joint], 0.0);
    m_state.contacts.push_back(contactFor(joint));
    if (m_line.closingSpeed(m_state, joint) > 0) {
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::FirstTouch};
    }
}

/// Takes away what the root's error has left of the closing speed. A coupler holds at any speed.
void TrackContacts::level(std::size_t joint)
{
    const Convoy& left = m_grouping.convoyAt(joint);
    const Convoy& right = m_grouping.convoyAt(joint + 1);
    const double speed = std::abs(m_line.closingSpeed(m_state, joint));
    const bool isSlow = speed <= m_grouping.restingSpeed();
    if (isSlow && (left.isHeld() || right.isHeld())) {
        bringToRest(m_line, m_state, m_line.joined(left, right));
    } else if (speed > 0 && (isSlow || m_line.joint(joint).sticks)) {
        contactAt(joint).energyConverted += moveAsOne(m_line, m_state, m_line.joined(left, right));
    }
}

std::optional<Impact> TrackContacts::turn(std::size_t joint)
{
    ContactState& contact = contactAt(joint);
    contact.deepestTime = m_state.now.seconds;
    // Under a load, a vibration on the steep line soon settles, so it can be followed.
    const bool isAmongOthers = !contact.isAlone && m_grouping.bearingForce(m_state, joint) == 0;
    if (contact.force == 0 || m_line.joint(joint).law().reboundsAtOnce(isAmongOthers)) {
        return rebound(joint);
    }
    level(joint);
    contact.isUnloading = true;
    if (!isFaint(joint)) {
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::DeepestPoint};
    }
    return std::nullopt;
}

/// Ends it at its deepest point, and gives its elastic energy back at once.
std::optional<Impact> TrackContacts::rebound(std::size_t joint)
{
    ContactState& contact = contactAt(joint);
    const TrainPair pair = TrainPair::at(m_line, m_state, joint);
    const double held = elasticEnergyOf(m_line.scene(), contact);
    if (held == 0 || !canPart(m_line, pair)) {
        return settle(joint);
    }
    level(joint);
    contact.impulse += contact.normal * pushApart(m_line, m_state, pair, held);
    return part(joint);
}

std::optional<Impact> TrackContacts::settle(std::size_t joint)
{
    level(joint);
    ContactState& contact = contactAt(joint);
    const double held = elasticEnergyOf(m_line.scene(), contact);
    contact.energyConverted += held;
    m_state.totals.energyConverted += held;
    return part(joint);
}

std::optional<Impact> TrackContacts::part(std::size_t joint)
{
    const ContactState contact = contactAt(joint);
    const TrainPair pair = TrainPair::at(m_line, m_state, joint);
    const bool isReported = !isFaint(joint);
    m_state.contacts.erase(m_state.contacts.begin() + (&contactAt(joint) - m_state.contacts.data()));
    if (m_line.joint(joint).restitution == 1 && !contact.beganDented) {
        m_state.gaps[joint] = 0;
    }
    // So that a cart that a hit brings to rest stays there. Carts that move as one come to rest only together.
    const auto isNoise = [&](std::size_t side) {
        return std::abs(m_line.velocity(m_state, side)) * m_grouping.convoyAt(side).load.mass <=
               tolerance::velocityNoise * length(contact.impulse);
    };
    const bool mayRest = m_line.closingSpeed(m_state, joint) != 0 || (isNoise(joint) && isNoise(joint + 1));
    for (const std::size_t side : {joint, joint + 1}) {
        if (mayRest && isNoise(side)) {
            setVelocity(m_line, m_state, m_grouping.convoyAt(side), 0);
        }
    }
    if (!isReported) {
        return std::nullopt;
    }
    ++(contact.other ? m_state.totals.ballCollisions : m_state.totals.wallCollisions);
    Impact impact = impactOf(pair, contact);
    m_state.lastContact = impact.soft;
    return impact;
}

/// Whether it is too gentle to report, or only the vibration of carts that a load presses together.
bool TrackContacts::isFaint(std::size_t joint)
{
    const ContactState& contact = contactAt(joint);
    const bool beganAtRest = contact.before[0] == contact.before[1] && contact.start.seconds >= 0;
    if (beganAtRest && contact.peakForce <= m_grouping.bearingForce(m_state, joint)) {
        return true;
    }
    const double leastSpeed = beganAtRest || contact.beganDented ? faintContactShare * m_line.speed() : 0;
    return contact.peakForce <= leastSpeed * m_line.joint(joint).impedance;
}

Impact TrackContacts::impactOf(const TrainPair& pair, const ContactState& contact) const
{
    const Joint& joint = m_line.joint(pair.joint);
    Impact impact;
    impact.kind = joint.sticks ? Impact::Kind::Stick : Impact::Kind::Bounce;
    impact.restitution = joint.restitution;
    impact.energyConverted = contact.energyConverted;
    addContact(impact, m_line, pair, length(contact.impulse));
    const bool ballIsLeft = contact.normal.x > 0;
    addParticipants(impact, m_line, m_state, pair.left, contact.before[ballIsLeft ? 0 : 1].x);
    addParticipants(impact, m_line, m_state, pair.right, contact.before[ballIsLeft ? 1 : 0].x);
    impact.soft = summaryOf(m_line.scene(), contact, m_state.now);
    return impact;
}

} // namespace carom
