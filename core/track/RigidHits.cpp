#include "core/track/RigidHits.h"

#include "core/track/VelocityChanges.h"

#include <algorithm>

namespace carom {

Impact RigidHits::couple(std::size_t joint)
{
    const StationRange left = m_line.trainAt(m_state, joint);
    const StationRange right = m_line.trainAt(m_state, joint + 1);
    const TouchingPair pair = m_line.pairOf(joint, left, right);
    const std::array<Vec2, 2> before = pair.velocitiesIn(m_state);
    const double impulse = pair.closingSpeedIn(m_state) / pair.inverseReducedMass();
    const double converted = moveAsOne(m_line, m_state, m_line.joined(left, right));
    ++m_state.totals.ballCollisions;
    Impact impact = pair.impactOf(Impact::Kind::Stick, impulse, before, m_state);
    impact.restitution = 0;
    impact.energyConverted = converted;
    return impact;
}

void RigidHits::beginBounce(std::size_t joint, const Grouping& grouping)
{
    const auto passesOn = [&](std::size_t place) {
        const Joint& rules = m_line.joint(place);
        if (rules.sticks) {
            return m_line.rests(m_state, place);
        }
        return rules.isSoft() ? grouping.isHardened(m_state, place) : m_line.touches(m_state, place);
    };
    StationRange row = m_line.rangeAround(joint, passesOn);
    if (row.end - row.first == m_line.size() && passesOn(row.end - 1)) {
        row = {joint + 1, joint + 1 + m_line.size()}; // A full ring must not be cut within a train.
    }

    m_trains.clear();
    m_joints.clear();
    m_cluster.balls.clear();
    m_cluster.inverseMasses.clear();
    m_cluster.velocities.clear();
    m_cluster.links.clear();
    for (std::size_t place = row.first; place < row.end; place += m_trains.back().end - m_trains.back().first) {
        m_cluster.balls.push_back(static_cast<BallIndex>(m_trains.size()));
        m_trains.push_back(m_line.trainAt(m_state, place));
        m_cluster.inverseMasses.push_back(m_line.inverseMass(m_trains.back()));
        m_cluster.velocities.push_back({m_line.velocity(m_state, place), 0});
    }
    m_cluster.lossy = false;
    for (std::uint32_t left = 0; left < m_trains.size(); ++left) {
        const auto right = static_cast<std::uint32_t>((left + 1) % m_trains.size());
        const std::size_t between = m_line.reduced(m_trains[left].end - 1);
        if (passesOn(between) && m_cluster.inverseMasses[left] + m_cluster.inverseMasses[right] > 0) {
            const double restitution = m_line.joint(between).restitution;
            m_cluster.links.push_back(m_cluster.inverseMasses[left] > 0 ? Link{left, right, {1, 0}, restitution}
                                                                        : Link{right, left, {-1, 0}, restitution});
            m_cluster.lossy = m_cluster.lossy || restitution < 1;
            m_joints.push_back(between);
        }
    }
    // The resolver keeps a last member for the walls, which here are members of their own.
    m_cluster.inverseMasses.push_back(0);
    m_cluster.velocities.emplace_back();
    m_resolver = m_cluster.lossy ? &m_lossy : &m_elastic;
    m_task = m_resolver->resolve(m_cluster);
}

bool RigidHits::work()
{
    constexpr std::size_t workPerCall = 500;
    for (std::size_t done = 0; m_task && done < workPerCall;) {
        if (m_task->step()) {
            done += 1 + m_task->work();
        } else {
            m_task.reset();
        }
    }
    return m_task.has_value();
}

std::optional<Problem> RigidHits::jam() const
{
    Problem problem{Problem::Kind::Jam};
    for (const BallIndex member : m_resolver->result().jammed) {
        std::ranges::copy(m_line.sideOf(m_trains[member], m_trains[member].first).balls,
                          std::back_inserter(problem.balls));
    }
    std::ranges::sort(problem.balls);
    return problem.balls.empty() ? std::nullopt : std::optional(problem);
}

void RigidHits::abandon()
{
    m_task.reset();
    m_resolver = nullptr;
}

std::optional<Impact> RigidHits::finishBounce()
{
    const Resolution& result = std::exchange(m_resolver, nullptr)->result();
    Totals& totals = m_state.totals;
    Impact impact;
    impact.restitution = result.restitution;
    impact.guarded = result.collapsed;
    double fastest = 0;
    for (std::size_t member = 0; member < m_trains.size(); ++member) {
        const double before = m_cluster.velocities[member].x;
        const double after = result.velocities[member].x;
        setVelocity(m_line, m_state, m_trains[member], after);
        fastest = std::max(fastest, std::abs(before));
        if (before != after && result.restitution < 1) {
            impact.energyConverted += (before - after) * (before + after) / (2 * m_cluster.inverseMasses[member]);
        }
    }
    totals.energyConverted += impact.energyConverted;
    totals.guardedCollisions += result.collapsed ? 1 : 0;

    for (std::size_t link = 0; link < m_joints.size(); ++link) {
        const Link& own = m_cluster.links[link];
        bookIfAnchored(m_line, m_trains[own.to], own.normal.x * result.impulses[link], totals);
        const double closing = m_line.closingSpeed(m_state, m_joints[link]);
        if (const double noise = tolerance::velocityNoise * fastest; closing != 0 && std::abs(closing) <= noise) {
            levelAround(m_line, m_state, m_joints[link], noise);
        }
    }
    std::vector<double> fromLeft(m_trains.size());
    for (std::size_t link = 0; link < m_joints.size(); ++link) {
        if (result.hits[link] > 0) {
            const Link& own = m_cluster.links[link];
            const auto [left, right] = own.normal.x > 0 ? std::pair(own.from, own.to) : std::pair(own.to, own.from);
            const TouchingPair pair = m_line.pairOf(m_joints[link], m_trains[left], m_trains[right]);
            pair.addContact(impact, result.impulses[link]);
            pair.sides[0].joinImpact(impact, m_state, m_cluster.velocities[pair.normal.x > 0 ? left : right]);
            pair.sides[1].joinImpact(impact, m_state, m_cluster.velocities[pair.normal.x > 0 ? right : left]);
            (impact.contacts.back().other ? totals.ballCollisions : totals.wallCollisions) += result.hits[link];
            fromLeft[right] = result.impulses[link];
        }
    }
    for (std::size_t member = 0; member < m_trains.size() && impact.contacts.size() > 1; ++member) {
        addCouplers(impact, member, fromLeft[member]);
    }
    return impact.contacts.empty() ? std::nullopt : std::optional(std::move(impact));
}

/// With several contacts, the working adds up the impulses on each cart, so it needs those within a train too.
void RigidHits::addCouplers(Impact& impact, std::size_t member, double impulseFromLeft) const
{
    const StationRange train = m_trains[member];
    const double change = m_line.velocity(m_state, train.first) - m_cluster.velocities[member].x;
    if (m_cluster.inverseMasses[member] == 0 || !impact.involves(m_line.station(train.first).ball.value_or(0))) {
        return;
    }
    double impulse = impulseFromLeft;
    for (std::size_t joint = train.first; joint + 1 < train.end; ++joint) {
        impulse -= m_line.station(joint).mass * change;
        const SoftContact& place = m_line.joint(joint).place;
        impact.contacts.push_back(
            {place.ball, place.other, impulse < 0 ? -place.normal : place.normal, std::abs(impulse)});
    }
}

} // namespace carom
