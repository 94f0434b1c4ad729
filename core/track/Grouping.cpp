#include "core/track/Grouping.h"

#include <algorithm>

namespace carom {

void Grouping::divide(const SimulationState& state)
{
    m_trains.clear();
    const std::size_t first = firstStation(state);
    for (std::size_t place = first; place < first + m_line.size(); place = m_trains.back().end) {
        StationRange train{place, place + 1};
        while (train.end < first + m_line.size() && m_line.isCoupled(state, train.end - 1)) {
            ++train.end;
        }
        m_trains.push_back(train);
    }
    if (!m_areOutsideForcesFinal) {
        findOutsideForces(state);
    }
    for (StationForces& forces : m_forces) {
        forces.load = forces.outside;
        forces.contacts = 0;
    }
    double fastest = 10 * m_line.scales().speed;
    for (const Body& body : state.bodies) {
        fastest = std::max(fastest, std::abs(body.velocity.x));
    }
    m_restingSpeed = std::max(std::sqrt(2 * m_greatestAcceleration * tolerance::lastBounce * m_line.smallestRadius()),
                              tolerance::velocityNoise * fastest);
    addContacts(state);
    pool(state);
}

double Grouping::bearingForce(const SimulationState& state, std::size_t joint) const
{
    // A load that sets in at once gives twice its own size.
    constexpr double timesLoad = 3;
    if (m_outsideLoad == 0) {
        return 0;
    }
    const std::size_t own = m_line.reduced(joint) + m_line.size();
    // A cart that rattles in less room than the dent is deep passes the load on as well.
    const double dent = -state.gaps[m_line.reduced(joint)];
    const StationRange row = m_line.rangeAround(own, [&](std::size_t place) {
        return place == own ||
               state.gaps[m_line.reduced(place)] <= std::max(dent, tolerance::touch * m_line.joint(place).reach);
    });
    // It is pressed if some carts behind it would gain speed faster than some in front. What is fixed ends a side.
    Load left;
    double greatest = -never;
    for (std::size_t place = own + 1; place > row.first && std::isfinite(left.ifRight); --place) {
        left = left + forces(place - 1).outside;
        greatest = std::max(greatest, left.acceleration() - left.slack());
    }
    Load right;
    double least = never;
    for (std::size_t place = own + 1; place < std::max(row.end, own + 2) && std::isfinite(right.ifRight); ++place) {
        right = right + forces(place).outside;
        least = std::min(least, right.acceleration() + right.slack());
    }
    return greatest > least ? timesLoad * (left.size + right.size) : 0;
}

bool Grouping::isHardened(const SimulationState& state, std::size_t joint) const
{
    const Joint& rules = m_line.joint(joint);
    const double closing = m_line.closingSpeed(state, joint);
    const double dent = -state.gaps[m_line.reduced(joint)];
    return dent > 0 && !m_line.contactAt(state, joint) &&
           (closing == 0 || (!rules.sticks && closing * rules.impedance < dent * rules.stiffness)) &&
           bearingForce(state, joint) > 0;
}

/// A station before which the ring can be cut.
std::size_t Grouping::firstStation(const SimulationState& state)
{
    std::size_t first = 0;
    m_isFullRing = true;
    for (std::size_t place = m_line.size(); place > 0 && m_isFullRing; --place) {
        m_isFullRing = m_line.rests(state, place - 1);
        first = m_line.isCoupled(state, place - 1) ? first : m_line.reduced(place);
    }
    return first;
}

void Grouping::findOutsideForces(const SimulationState& state)
{
    for (const StationRange& train : m_trains) {
        // A train swings with the first thread along it.
        std::optional<BallIndex> carrier;
        for (std::size_t place = train.first; place < train.end && m_line.hasThreads() && !carrier; ++place) {
            const std::optional<BallIndex> ball = m_line.station(place).ball;
            carrier = ball && m_line.scene().balls[*ball].thread ? ball : std::nullopt;
        }
        for (std::size_t place = train.first; place < train.end; ++place) {
            m_forces[m_line.reduced(place)] = StationForces::on(m_line, state, place, carrier);
        }
    }
    m_greatestAcceleration = m_outsideLoad = 0;
    for (const StationForces& forces : m_forces) {
        m_greatestAcceleration =
            std::max(m_greatestAcceleration, forces.load.mass > 0 ? forces.load.size / forces.load.mass : 0);
        m_outsideLoad += forces.load.size;
    }
    m_areOutsideForcesFinal = !m_line.hasOutsideForces() && m_line.inclines().size() == 1;
}

void Grouping::addContacts(const SimulationState& state)
{
    for (const ContactState& contact : state.contacts) {
        const std::size_t joint = contact.joint;
        // The size includes the force that is still to come, so that it is not zero at the first touch.
        const double speed = std::abs(m_line.closingSpeed(state, joint)) + m_restingSpeed;
        const double size = contact.force + speed * m_line.joint(joint).impedance;
        for (const std::size_t place : {joint, joint + 1}) {
            StationForces& forces = m_forces[m_line.reduced(place)];
            const double force = place == joint ? -contact.force : contact.force;
            forces.contacts += force;
            forces.load = forces.load + Load{0, force, force, size};
        }
    }
}

void Grouping::pool(const SimulationState& state)
{
    const auto presses = [&](const Convoy& left, const Convoy& right) {
        return m_isFullRing ||
               (m_line.rests(state, left.end - 1) &&
                left.load.acceleration() + left.load.slack() + right.load.slack() >= right.load.acceleration());
    };
    m_convoys.clear();
    for (const StationRange& train : m_trains) {
        Convoy& convoy =
            m_convoys.emplace_back(Convoy{train, forces(train.first).load, m_line.velocity(state, train.first)});
        for (std::size_t place = train.first + 1; place < train.end; ++place) {
            convoy.load = convoy.load + forces(place).load;
        }
        for (std::size_t last = m_convoys.size() - 1; last > 0 && presses(m_convoys[last - 1], m_convoys[last]);
             --last) {
            m_convoys[last - 1].end = train.end;
            m_convoys[last - 1].load = m_convoys[last - 1].load + m_convoys[last].load;
            m_convoys.pop_back();
        }
    }
    for (std::size_t number = 0; number < m_convoys.size(); ++number) {
        Convoy& convoy = m_convoys[number];
        const double lead = convoy.velocity != 0 ? convoy.velocity : convoy.load.acceleration();
        convoy.direction = lead == 0 ? 0 : std::copysign(1.0, lead);
        for (std::size_t place = convoy.first; place < convoy.end; ++place) {
            m_convoyOf[m_line.reduced(place)] = number;
        }
    }
}

} // namespace carom
