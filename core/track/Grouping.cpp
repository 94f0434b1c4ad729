#include "core/track/Grouping.h"

#include <algorithm>

namespace carom {

double Load::acceleration() const
{
    const double least = tolerance::balance * size;
    return ifRight > least ? ifRight / mass : (ifLeft < -least ? ifLeft / mass : 0);
}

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
        findOutsideForces(state, train);
    }

    double greatest = 0; // m/s².
    double fastest = 10 * m_line.speed();
    m_outsideLoad = 0;
    for (std::size_t place = 0; place < m_line.size(); ++place) {
        const Load& load = m_forces[place].load;
        greatest = std::max(greatest, load.mass > 0 ? load.size / load.mass : 0);
        fastest = std::max(fastest, std::abs(m_line.velocity(state, place)));
        m_forces[place].outside = load;
        m_outsideLoad += load.size;
    }
    m_restingSpeed = std::max(std::sqrt(2 * greatest * tolerance::lastBounce * m_line.smallestRadius()),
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

/// One before which the ring can be cut.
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

void Grouping::findOutsideForces(const SimulationState& state, StationRange train)
{
    const Scene& scene = m_line.scene();
    const auto hang = [&](StationForces& forces, std::size_t place) {
        const std::optional<BallIndex> ball = m_line.station(place).ball;
        if (const std::optional<Pendulum> thread = ball ? scene.balls[*ball].thread : std::nullopt; ball && thread) {
            forces.threadLength = thread->length;
            forces.restX = thread->restX;
            forces.swing = swingOf(scene, *thread, state.bodies[*ball].position.x);
        }
    };
    StationForces carried;
    for (std::size_t place = train.first; place < train.end && !carried.hangs(); ++place) {
        hang(carried, place);
    }
    for (std::size_t place = train.first; place < train.end; ++place) {
        const Station& station = m_line.station(place);
        StationForces& forces = m_forces[m_line.reduced(place)];
        if (station.isFixed() || !station.ball) {
            forces = {{0, -never, never, 0}};
            continue;
        }
        forces = carried;
        if (place > train.first) {
            hang(forces, place);
        }
        forces.push = state.pushes.empty() ? 0 : state.pushes[*station.ball];
        forces.load = {station.mass, forces.push, forces.push, std::abs(forces.push)};
        if (forces.hangs()) {
            const double pull = -station.mass * scene.gravity * std::sin(forces.swing);
            forces.load = forces.load + Load{0, pull, pull, station.mass * scene.gravity};
        } else {
            addSection(forces, state.bodies[*station.ball]);
        }
    }
}

void Grouping::addSection(StationForces& forces, const Body& body) const
{
    const std::vector<Incline>& all = m_line.inclines();
    forces.incline = m_line.inclineAt(body.position.x);
    const Incline& own = all[forces.incline];
    double ifRight = own.pull - own.friction;
    double ifLeft = own.pull + own.friction;
    // On an edge, the other section can hold it back, as in a valley. It cannot draw it over.
    if (body.velocity.x != 0) {
        ifRight = ifLeft = body.velocity.x > 0 ? ifRight : ifLeft;
    } else if (body.position.x == own.from) {
        const Incline& before = all[(forces.incline + all.size() - 1) % all.size()];
        ifLeft = std::max(before.pull + before.friction, ifRight);
    } else if (std::nextafter(body.position.x, never) == own.until) {
        const Incline& next = all[(forces.incline + 1) % all.size()];
        ifRight = std::min(next.pull - next.friction, ifLeft);
    }
    const double mass = forces.load.mass;
    forces.weight = mass * own.pull;
    forces.friction = mass * own.friction;
    forces.load = forces.load + Load{0, mass * ifRight, mass * ifLeft, std::abs(forces.weight) + forces.friction};
}

void Grouping::addContacts(const SimulationState& state)
{
    for (const ContactState& contact : state.contacts) {
        const std::size_t joint = m_line.jointOf(contact);
        // With the force that is still to come, so that the size is not zero at the first touch.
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
        Convoy convoy{train, {}, m_line.velocity(state, train.first)};
        for (std::size_t place = train.first; place < train.end; ++place) {
            convoy.load = convoy.load + forces(place).load;
        }
        for (; !m_convoys.empty() && presses(m_convoys.back(), convoy); m_convoys.pop_back()) {
            convoy.first = m_convoys.back().first;
            convoy.load = m_convoys.back().load + convoy.load;
        }
        m_convoys.push_back(convoy);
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
