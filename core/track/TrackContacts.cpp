#include "core/track/TrackContacts.h"

#include "core/track/VelocityChanges.h"

namespace carom {

void TrackContacts::resumeAll()
{
    for (SoftContact given : m_scene.contacts) {
        const std::size_t joint = m_line.jointOf(given);
        if (!m_line.joint(joint).canClose) {
            continue;
        }
        m_state.gaps[joint] = -given.compression;
        if (const SoftContact& place = m_line.joint(joint).place; given.force > 0) {
            given.ball = place.ball;
            given.other = place.other;
            given.normal = place.normal;
            given.impulse = place.normal * length(given.impulse);
            resume(given).joint = joint;
        }
    }
}

void TrackContacts::touchAt(std::size_t joint)
{
    m_state.gaps[joint] = std::min(m_state.gaps[joint], 0.0);
    SoftContact place = m_line.joint(joint).place;
    place.compression = -m_state.gaps[joint];
    touch(place).joint = joint;
}

std::optional<Impact> TrackContacts::settle(std::size_t place)
{
    ContactState& contact = m_state.contacts[place];
    level(contact, true);
    convert(contact, elasticEnergyOf(m_scene, contact));
    return part(place);
}

/// A slow closing speed is taken for the root's error, however the step ended. A coupler holds at any speed.
void TrackContacts::level(ContactState& contact, bool /*isAtRoot*/)
{
    const Convoy& left = m_grouping.convoyAt(contact.joint);
    const Convoy& right = m_grouping.convoyAt(contact.joint + 1);
    const double speed = std::abs(closingSpeedAt(contact));
    const bool isSlow = speed <= m_grouping.restingSpeed();
    if (isSlow && (left.isHeld() || right.isHeld())) {
        bringToRest(m_line, m_state, m_line.joined(left, right));
    } else if (speed > 0 && (isSlow || m_line.joint(contact.joint).sticks)) {
        contact.energyConverted += moveAsOne(m_line, m_state, m_line.joined(left, right));
    }
}

void TrackContacts::rebound(ContactState& contact, double energy)
{
    if (const TouchingPair pair = pairAt(contact); energy > 0 && pair.canPart()) {
        contact.impulse += contact.normal * pair.pushApart(energy, m_state);
    } else {
        convert(contact, energy);
    }
}

/// An elastic contact leaves no dent, and carts that move as one come to rest only together.
void TrackContacts::dropNoise(const ContactState& ended)
{
    const std::size_t joint = ended.joint;
    if (m_line.joint(joint).restitution == 1 && !ended.beganDented) {
        m_state.gaps[joint] = 0;
    }
    const auto isNoise = [&](std::size_t side) {
        return std::abs(m_line.velocity(m_state, side)) * m_grouping.convoyAt(side).load.mass <=
               tolerance::velocityNoise * length(ended.impulse);
    };
    const bool mayRest = closingSpeedAt(ended) != 0 || (isNoise(joint) && isNoise(joint + 1));
    for (const std::size_t side : {joint, joint + 1}) {
        if (mayRest && isNoise(side)) {
            setVelocity(m_line, m_state, m_grouping.convoyAt(side), 0);
        }
    }
}

void TrackContacts::convert(ContactState& contact, double energy)
{
    contact.energyConverted += energy;
    m_state.totals.energyConverted += energy;
}

} // namespace carom
