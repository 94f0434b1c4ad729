#include "core/track/TrackStep.h"

#include "core/scene/track/Threads.h"

#include <algorithm>

namespace carom {

namespace {

/// Carts that fall side by side must not meet by rounding.
double differenceBeyondRounding(double left, double right)
{
    constexpr double rounding = 1e-13;
    return std::abs(left - right) > rounding * std::abs(left) ? left - right : 0;
}

} // namespace

void TrackStep::begin(const SimulationState& state)
{
    m_grouping.divide(state);
    m_contacts.clear();
    for (const ContactState& contact : state.contacts) {
        const std::size_t place = m_line.jointOf(contact);
        m_contacts.push_back({place, m_line.joint(place).law().slopeOf(contact), {{contact.force}}});
    }
    chooseDuration();

    const std::vector<Convoy>& convoys = m_grouping.convoys();
    m_shifts.assign(convoys.size(), {});
    for (std::size_t number = 0; number < convoys.size(); ++number) {
        if (const Convoy& convoy = convoys[number]; !convoy.isHeld()) {
            const double acceleration = convoy.load.towards(convoy.direction) / convoy.load.mass;
            m_shifts[number] = {{0, convoy.velocity * m_duration, acceleration * m_duration * m_duration / 2}, 3};
        }
    }
    m_pendulums.clear();
    if (!isCurved()) {
        return;
    }

    for (std::size_t place = 0; place < m_line.size(); ++place) {
        m_changes[place] = {};
        if (const StationForces& forces = m_grouping.forces(place);
            forces.hangs() && !m_grouping.convoyAt(place).isHeld()) {
            m_pendulums.push_back({place, {{std::sin(forces.swing)}}, {{std::cos(forces.swing)}}});
        }
    }
    // Each term of the forces follows from the shifts so far, and gives the term of the shifts two powers on.
    for (std::size_t power = 1; power + 2 < PowerSeries::mostTerms; ++power) {
        findForceFactors(power);
        const double scale = m_duration * m_duration / static_cast<double>((power + 1) * (power + 2));
        for (const std::size_t number : m_curved) {
            const Convoy& convoy = convoys[number];
            double force = 0;
            for (std::size_t place = convoy.first; place < convoy.end; ++place) {
                force += forceChange(place).factors[power];
            }
            if (force != 0) {
                m_shifts[number].factors[power + 2] = force / convoy.load.mass * scale;
                m_shifts[number].terms = power + 3;
            }
        }
    }
}

/// Steps per second that its vibrations need; 0 under constant forces.
double TrackStep::stepRateOf(const Convoy& convoy) const
{
    // Radians per step. A few carts get finer steps than the series needs, for the chart of their forces.
    constexpr double swingPerStep = 0.125;
    const double contactPerStep = m_line.scene().ballCount() < 8 ? 0.125 : 0.35;

    double stiffness = 0;
    for (const Contact& contact : m_contacts) {
        const Convoy& left = m_grouping.convoyAt(contact.joint);
        const Convoy& right = m_grouping.convoyAt(contact.joint + 1);
        if (&left == &convoy || &right == &convoy) {
            stiffness += contact.slope * (left.isHeld() || right.isHeld() ? 1 : 2);
        }
    }
    double shortest = never;
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        if (const StationForces& forces = m_grouping.forces(place); forces.hangs()) {
            shortest = std::min(shortest, forces.threadLength);
        }
    }
    const double swing = std::sqrt(m_line.scene().gravity / shortest) + std::abs(convoy.velocity) / shortest;
    return std::sqrt(stiffness / convoy.load.mass) / contactPerStep + swing / swingPerStep;
}

void TrackStep::chooseDuration()
{
    // Constant forces need no short steps, but charts join the energies by straight lines.
    constexpr double speedPerStep = 0.05;
    // Paths take the shorter way from one step's end to the next.
    constexpr double lapsPerStep = 0.2;

    const Arena& arena = m_line.scene().arena;
    double rate = 1 / (4 * limits::maxTime);
    m_curved.clear();
    for (const Convoy& convoy : m_grouping.convoys()) {
        if (convoy.isHeld()) {
            continue;
        }
        const double speed = std::abs(convoy.velocity);
        const double acceleration = std::abs(convoy.load.towards(convoy.direction)) / convoy.load.mass;
        if (const double own = stepRateOf(convoy); own > 0) {
            m_curved.push_back(m_grouping.convoyOf(convoy.first));
            rate = std::max(rate, own);
        }
        const double typical = std::max({speed, m_line.meanSpeed(), std::sqrt(acceleration * m_line.smallestRadius())});
        const bool isDriven = m_contacts.empty() || std::ranges::none_of(m_contacts, [&](const Contact& contact) {
                                  return &m_grouping.convoyAt(contact.joint) == &convoy ||
                                         &m_grouping.convoyAt(contact.joint + 1) == &convoy;
                              });
        // Where weight and friction nearly cancel, their energies curve much more than the kinetic one.
        const double curving = std::sqrt(acceleration * std::max(acceleration, convoy.load.size / convoy.load.mass));
        rate = std::max(rate, isDriven ? curving / (speedPerStep * typical) : 0);
        if (arena.boundary == Boundary::Wrap) {
            rate = std::max(rate, (speed + std::sqrt(acceleration * arena.width)) / (lapsPerStep * arena.width));
        }
    }
    m_duration = 1 / rate;
}

PowerSeries TrackStep::approach(std::size_t joint) const
{
    const PowerSeries& left = shift(joint);
    const PowerSeries& right = shift(joint + 1);
    PowerSeries series{{}, std::max(left.terms, right.terms)};
    for (std::size_t power = 1; power < series.terms; ++power) {
        series.factors[power] = differenceBeyondRounding(left.factors[power], right.factors[power]);
    }
    return series;
}

PowerSeries TrackStep::tension(std::size_t station) const
{
    const StationForces& forces = m_grouping.forces(station);
    const auto pendulum = std::ranges::find(m_pendulums, m_line.reduced(station), &Pendulum::station);
    const double gravity = m_line.scene().gravity;
    if (pendulum == m_pendulums.end()) {
        return {{tensionPerMass(gravity, forces.threadLength, forces.swing, 0)}};
    }
    const PowerSeries velocity = shift(station).derivative().scaled(1 / m_duration);
    PowerSeries series = pendulum->cosine.scaled(gravity);
    for (std::size_t power = 0; power < series.terms; ++power) {
        for (std::size_t part = 0; part <= power; ++part) {
            series.factors[power] += velocity.factors[part] * velocity.factors[power - part] / forces.threadLength;
        }
    }
    return series;
}

void TrackStep::findForceFactors(std::size_t power)
{
    const auto addTo = [&](std::size_t station, double force) {
        PowerSeries& change = m_changes[m_line.reduced(station)];
        change.factors[power] += force;
        change.terms = power + 1;
    };
    for (Contact& contact : m_contacts) {
        const double force = contact.slope * differenceBeyondRounding(shift(contact.joint).factors[power],
                                                                      shift(contact.joint + 1).factors[power]);
        contact.force.factors[power] = force;
        contact.force.terms = power + 1;
        addTo(contact.joint, -force);
        addTo(contact.joint + 1, force);
    }
    // From (sin θ)′ = θ′ cos θ and (cos θ)′ = −θ′ sin θ.
    for (auto& [station, sine, cosine] : m_pendulums) {
        const PowerSeries& arc = shift(station);
        const StationForces& forces = m_grouping.forces(station);
        double sineSum = 0;
        double cosineSum = 0;
        for (std::size_t part = 1; part <= power; ++part) {
            const double rate = static_cast<double>(part) * arc.factors[part];
            sineSum += rate * cosine.factors[power - part];
            cosineSum -= rate * sine.factors[power - part];
        }
        const double scale = 1 / (static_cast<double>(power) * forces.threadLength);
        sine.factors[power] = sineSum * scale;
        cosine.factors[power] = cosineSum * scale;
        sine.terms = cosine.terms = power + 1;
        addTo(station, -forces.load.mass * m_line.scene().gravity * sine.factors[power]);
    }
}

void TrackStep::apply(double share, SimulationState& state) const
{
    for (std::size_t place = 0; place < m_contacts.size(); ++place) {
        state.contacts[place].isAlone = state.contacts[place].isAlone && isAlone(state, m_contacts[place].joint);
    }
    state.now = state.now + share * m_duration;
    for (const Convoy& convoy : m_grouping.convoys()) {
        if (convoy.isHeld()) {
            bookHeld(convoy, share, state.totals);
        } else {
            moveConvoy(convoy, share, state);
        }
    }
    for (const Pendulum& pendulum : m_pendulums) {
        const double change = pendulum.sine.integral(share) - pendulum.sine.factors[0] * share;
        const double weight = m_line.station(pendulum.station).mass * m_line.scene().gravity;
        state.totals.momentumFromOutside.x -= weight * change * m_duration;
    }
    for (const Convoy& convoy : m_grouping.convoys()) {
        moveJoint(m_line.reduced(convoy.end - 1), share, state);
    }
}

void TrackStep::moveConvoy(const Convoy& convoy, double share, SimulationState& state) const
{
    const double way = shift(convoy.first).at(share);
    PowerSeries gain = shift(convoy.first).derivative();
    gain.factors[0] = 0;
    const double velocity = convoy.velocity + gain.at(share) / m_duration;

    Totals& totals = state.totals;
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        Body& body = state.bodies[m_line.station(place).ball.value_or(0)];
        body.position.x += way;
        body.velocity.x = velocity;

        const StationForces& forces = m_grouping.forces(place);
        if (forces.hangs()) {
            const double half = way / (2 * forces.threadLength);
            const double rise = 2 * forces.threadLength * std::sin(forces.swing + half) * std::sin(half);
            totals.potentialEnergy += forces.load.mass * m_line.scene().gravity * rise;
        }
        const double heat = forces.friction * way * convoy.direction;
        totals.potentialEnergy -= forces.weight * way;
        totals.frictionHeat += heat;
        totals.energyConverted += heat;
        totals.workDone += forces.push * way;
        if (forces.feelsOutside()) {
            totals.momentumFromOutside.x +=
                (forces.load.towards(convoy.direction) - forces.contacts) * share * m_duration;
        }
    }
}

/// Friction takes up what it can, and a wall or a fixed cart the rest.
void TrackStep::bookHeld(const Convoy& convoy, double share, Totals& totals) const
{
    double received = 0; // N s from soft contacts.
    for (const Contact& contact : m_contacts) {
        const double impulse = contact.force.integral(share) * m_duration;
        received += &m_grouping.convoyAt(contact.joint + 1) == &convoy ? impulse : 0;
        received -= &m_grouping.convoyAt(contact.joint) == &convoy ? impulse : 0;
    }
    Load free;
    PowerSeries contacts; // N on those that are free.
    bool feelsOutside = false;
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        if (const StationForces& forces = m_grouping.forces(place); !m_line.station(place).isFixed()) {
            free = free + forces.outside;
            contacts.add(isCurved() ? forceChange(place).scaled(1, forces.contacts) : PowerSeries{{forces.contacts}},
                         1);
            feelsOutside = feelsOutside || forces.feelsOutside();
        }
    }
    const Station* anchor = m_line.anchorIn(convoy);
    if (!anchor) {
        totals.momentumFromOutside.x -= feelsOutside ? received : 0;
        return;
    }
    // Friction follows the contacts' force up to its limit, which may be reached anywhere within the step.
    const int samples = contacts.terms > 1 && free.ifRight != free.ifLeft ? 32 : 1;
    double outside = 0;
    for (int sample = 0; feelsOutside && sample < samples; ++sample) {
        const double needed = -contacts.at(share * (sample + 0.5) / samples);
        outside += std::min(std::max(needed, free.ifRight), free.ifLeft) * share * m_duration / samples;
    }
    totals.momentumFromOutside.x += outside;
    totals.momentumToWalls.x += outside + received;
    totals.wallImpulse += anchor->ball ? 0 : std::abs(outside + received);
}

void TrackStep::moveJoint(std::size_t joint, double share, SimulationState& state) const
{
    const Joint& rules = m_line.joint(joint);
    if (!rules.canClose || m_line.isParted(state, joint)) {
        return;
    }
    const double distance = approach(joint).at(share);
    double& gap = state.gaps[joint];
    if (const auto place = m_line.contactAt(state, joint)) {
        ContactState& contact = state.contacts[*place];
        state.totals.energyConverted += rules.law().compress(contact, distance);
        gap -= distance;
        contact.compression = std::max(-gap, 0.0);
        contact.impulse += contact.normal * (contactForce(*place).integral(share) * m_duration);
        return;
    }
    gap = std::max(gap - distance, std::min(gap, 0.0));
    // While they are well apart, the positions are the better measure; far outside the arena they are too coarse.
    constexpr double wellApart = 1e-3;
    if (distance != 0 && gap > wellApart * rules.reach &&
        std::abs(state.bodies[rules.place.ball].position.x) < 2 * m_line.scene().arena.width) {
        gap = m_line.gapByPositions(state, joint, gap);
    }
}

/// Whether nothing but this contact acts on the trains on both its sides.
bool TrackStep::isAlone(const SimulationState& state, std::size_t joint) const
{
    for (const std::size_t side : {joint, joint + 1}) {
        const Convoy& convoy = m_grouping.convoyAt(side);
        const StationRange train = m_line.trainAt(state, side);
        if (m_line.anchorIn(train)) {
            continue;
        }
        if (train.end - train.first != convoy.end - convoy.first ||
            m_line.contactAt(state, side == joint ? train.first - 1 : train.end - 1)) {
            return false;
        }
        for (std::size_t place = train.first; place < train.end; ++place) {
            if (m_grouping.forces(place).feelsOutside()) {
                return false;
            }
        }
    }
    return true;
}

} // namespace carom
