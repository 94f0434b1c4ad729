#include "core/track/TrackStep.h"

#include "core/scene/track/Threads.h"
#include "core/track/VelocityChanges.h"

#include <algorithm>

namespace carom {

namespace {

double differenceBeyondRounding(double left, double right)
{
    return std::abs(left - right) > tolerance::sameMotion * std::abs(left) ? left - right : 0;
}

} // namespace

void TrackStep::begin(const SimulationState& state)
{
    m_grouping.divide(state);
    const std::vector<Convoy>& convoys = m_grouping.convoys();
    for (Motion& motion : std::span(m_motions).first(convoys.size())) {
        motion.contactBehind = motion.contactAhead = std::nullopt;
    }
    m_contacts.clear();
    for (const ContactState& contact : state.contacts) {
        const std::size_t left = m_grouping.convoyOf(contact.joint);
        const std::size_t right = m_grouping.convoyOf(contact.joint + 1);
        m_motions[left].contactAhead = m_motions[right].contactBehind = m_contacts.size();
        m_contacts.push_back(
            {contact.joint, left, right, m_line.joint(contact.joint).law().slopeOf(contact), {{contact.force}}});
    }
    chooseDuration();

    for (std::size_t number = 0; number < convoys.size(); ++number) {
        const Convoy& convoy = convoys[number];
        const double force = convoy.isHeld() ? 0 : convoy.load.towards(convoy.direction);
        const double bend = force == 0 ? 0 : force / convoy.load.mass * m_duration * m_duration / 2;
        Motion& motion = m_motions[number];
        if (motion.shift.terms > 3) { // Clearing all terms for each cart would take a tenth of a step's time.
            motion.shift = {};
        }
        motion.shift.factors[1] = convoy.velocity * m_duration;
        motion.shift.factors[2] = bend;
        motion.shift.terms = bend == 0 ? 2 : 3;
        motion.range = std::abs(convoy.velocity * m_duration) + std::abs(bend);
    }
    m_pendulums.clear();
    if (isCurved()) {
        addCurves();
    }
}

/// Adds to the shifts what the changes of the forces do.
void TrackStep::addCurves()
{
    for (std::size_t place = 0; place < m_line.size(); ++place) {
        if (m_changes[place].terms > 1) {
            m_changes[place] = {};
        }
        if (const StationForces& forces = m_grouping.forces(place);
            forces.hangs() && !m_grouping.convoyAt(place).isHeld()) {
            m_pendulums.push_back({place, {{std::sin(forces.swing)}}, {{std::cos(forces.swing)}}});
        }
    }
    // Each term of the forces follows from the shifts so far, and gives the term of the shifts two powers on.
    for (int power = 1; power + 2 < static_cast<int>(PowerSeries::mostTerms); ++power) {
        findForceFactors(power);
        const double scale = m_duration * m_duration / ((power + 1) * (power + 2));
        for (const std::size_t number : m_curved) {
            const Convoy& convoy = m_grouping.convoys()[number];
            double force = 0;
            for (std::size_t place = convoy.first; place < convoy.end; ++place) {
                force += forceChange(place).factors[power];
            }
            if (PowerSeries& shift = m_motions[number].shift; force != 0) {
                shift.factors[power + 2] = force / convoy.load.mass * scale;
                shift.terms = power + 3;
            }
        }
    }
    for (const std::size_t number : m_curved) {
        m_motions[number].range = m_motions[number].shift.greatestChange();
    }
}

/// Steps per second that its vibrations need; 0 under constant forces.
double TrackStep::stepRateOf(const Convoy& convoy, const Motion& motion) const
{
    constexpr double swingPerStep = 0.125;                                                             // Radians.
    const double contactPerStep = m_line.scene().ballCount() <= mostBallsWithFineSteps ? 0.125 : 0.35; // Radians.

    const auto stiffnessOf = [this](std::size_t place) {
        const Contact& contact = m_contacts[place];
        return contact.slope *
               (m_grouping.convoys()[contact.left].isHeld() || m_grouping.convoys()[contact.right].isHeld() ? 1 : 2);
    };
    const double stiffness =
        (motion.contactAhead ? stiffnessOf(*motion.contactAhead) : 0) +
        (motion.contactBehind && motion.contactBehind != motion.contactAhead ? stiffnessOf(*motion.contactBehind) : 0);
    const double vibration = std::sqrt(stiffness / convoy.load.mass) / contactPerStep;
    if (!m_line.hasThreads()) {
        return vibration;
    }
    double shortest = never;
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        if (const StationForces& forces = m_grouping.forces(place); forces.hangs()) {
            shortest = std::min(shortest, forces.threadLength);
        }
    }
    const double swing = std::sqrt(m_line.scene().gravity / shortest) + std::abs(convoy.velocity) / shortest;
    return vibration + swing / swingPerStep;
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
        const Motion& motion = motionAt(convoy.first);
        const bool isInContact = motion.contactBehind || motion.contactAhead;
        if (const double own = isInContact || m_line.hasThreads() ? stepRateOf(convoy, motion) : 0; own > 0) {
            m_curved.push_back(m_grouping.convoyOf(convoy.first));
            rate = std::max(rate, own);
        }
        const double speed = std::abs(convoy.velocity);
        const double force = std::abs(convoy.load.towards(convoy.direction));
        const double acceleration = force > 0 ? force / convoy.load.mass : 0;
        if (acceleration > 0 && !isInContact) {
            const double typical =
                std::max({speed, m_line.meanSpeed(), std::sqrt(acceleration * m_line.smallestRadius())});
            // Where weight and friction nearly cancel, their energies curve much more than the kinetic one.
            const double curving =
                std::sqrt(acceleration * std::max(acceleration, convoy.load.size / convoy.load.mass));
            rate = std::max(rate, curving / (speedPerStep * typical));
        }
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
        const double force = contact.slope * differenceBeyondRounding(m_motions[contact.left].shift.factors[power],
                                                                      m_motions[contact.right].shift.factors[power]);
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
        m_grouping.forces(pendulum.station)
            .bookChangeOfPull(pendulum.sine, share, m_duration, m_line.scene().gravity, state.totals);
    }
    for (const Convoy& convoy : m_grouping.convoys()) {
        moveJoint(convoy, share, state);
    }
}

void TrackStep::moveConvoy(const Convoy& convoy, double share, SimulationState& state) const
{
    const PowerSeries& own = shift(convoy.first);
    const double way = own.at(share);
    const double velocity = convoy.velocity + (own.terms > 2 ? own.changeOfSlope(share) / m_duration : 0);
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        Body& body = state.bodies[m_line.station(place).ball.value_or(0)];
        body.position.x += way;
        body.velocity.x = velocity;
        if (const StationForces& forces = m_grouping.forces(place);
            m_line.hasOutsideForces() && forces.feelsOutside()) {
            forces.book(way, convoy.direction, share, m_duration, m_line.scene().gravity, state.totals);
        }
    }
}

/// Friction takes up what it can, and a wall or a fixed cart the rest.
void TrackStep::bookHeld(const Convoy& convoy, double share, Totals& totals) const
{
    const auto impulseOf = [&](std::optional<std::size_t> contact) {
        return contact ? contactForce(*contact).integral(share) * m_duration : 0;
    };
    const double received = impulseOf(motionAt(convoy.first).contactBehind) - impulseOf(contactAhead(convoy.first));
    bool feelsOutside = false;
    for (std::size_t place = convoy.first; place < convoy.end && m_line.hasOutsideForces() && !feelsOutside; ++place) {
        feelsOutside = !m_line.station(place).isFixed() && m_grouping.forces(place).feelsOutside();
    }
    double outside = feelsOutside ? -received : 0;
    if (feelsOutside && m_line.anchorIn(convoy)) {
        Load free;
        PowerSeries contacts; // N on the carts that are free.
        for (std::size_t place = convoy.first; place < convoy.end; ++place) {
            if (const StationForces& forces = m_grouping.forces(place); !m_line.station(place).isFixed()) {
                free = free + forces.outside;
                contacts.add(
                    isCurved() ? forceChange(place).scaled(1, forces.contacts) : PowerSeries{{forces.contacts}}, 1);
            }
        }
        outside = impulseWhileHeld(free, contacts, share, m_duration);
    }
    totals.momentumFromOutside.x += outside;
    // A fixed cart in the convoy keeps the contact's impulse from the wall behind it.
    const StationRange inner{convoy.first + 1, convoy.end};
    if (received != 0 && !m_line.station(convoy.first).ball && m_line.anchorIn(inner)) {
        bookIfAnchored(m_line, convoy, outside, totals);
        bookIfAnchored(m_line, inner, received, totals);
    } else if (outside + received != 0) {
        bookIfAnchored(m_line, convoy, outside + received, totals);
    }
}

/// Moves the joint at the right end of the convoy.
void TrackStep::moveJoint(const Convoy& convoy, double share, SimulationState& state) const
{
    const std::size_t joint = m_line.reduced(convoy.end - 1);
    const Joint& rules = m_line.joint(joint);
    if (!rules.canClose || m_line.isParted(state, joint)) {
        return;
    }
    // This is approach(joint).at(share), without the cost of the series.
    const PowerSeries& left = shift(joint);
    const PowerSeries& right = shift(joint + 1);
    double distance = 0;
    for (std::size_t power = std::max(left.terms, right.terms) - 1; power > 0; --power) {
        distance = (distance + differenceBeyondRounding(left.factors[power], right.factors[power])) * share;
    }
    double& gap = state.gaps[joint];
    if (const auto place = contactAhead(joint)) {
        ContactState& contact = state.contacts[*place];
        rules.law().compress(contact, distance, state.totals);
        gap -= distance;
        contact.compression = std::max(-gap, 0.0);
        contact.impulse += contact.normal * (contactForce(*place).integral(share) * m_duration);
        return;
    }
    gap = std::max(gap - distance, std::min(gap, 0.0));
    // While they are well apart, the positions are the better measure; far outside the arena they are too coarse.
    if (distance != 0 && gap > tolerance::wellApart * rules.reach &&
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
