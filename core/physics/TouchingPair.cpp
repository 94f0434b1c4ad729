#include "core/physics/TouchingPair.h"

namespace carom {

void ContactSide::bookIfFixed(Vec2 momentum, Totals& totals) const
{
    if (isFixed()) {
        totals.momentumToWalls += momentum;
        totals.wallImpulse += named ? 0 : maxNorm(momentum); // A spring pushes on no drawn wall.
    }
}

void ContactSide::joinImpact(Impact& impact, const SimulationState& state, Vec2 velocityBefore) const
{
    for (const BallIndex ball : balls) {
        const auto next = std::ranges::lower_bound(impact.participants, ball, {}, &Impact::Participant::ball);
        if (next == impact.participants.end() || next->ball != ball) {
            const Body& body = state.bodies[ball];
            impact.participants.insert(next, {ball, body.position, velocityBefore, body.velocity});
        }
    }
}

TouchingPair TouchingPair::ofBalls(const Scene& scene, const BallIndex& ball, const BallIndex* other, Vec2 normal)
{
    const auto sideOf = [&](const BallIndex& own) {
        return ContactSide{{&own, 1}, inverseMassOf(scene.balls[own]), own};
    };
    return {{sideOf(ball), other ? sideOf(*other) : ContactSide{}}, normal};
}

double TouchingPair::pushApart(double energy, SimulationState& state) const
{
    const double closing = closingSpeedIn(state);
    const double impulse = (closing + partingSpeedWith(energy, closing, inverseReducedMass())) / inverseReducedMass();
    for (const auto& [side, received] : {std::pair(sides[0], -impulse), std::pair(sides[1], impulse)}) {
        const Vec2 before = side.velocityIn(state);
        for (const BallIndex ball : side.balls) {
            state.bodies[ball].velocity = withoutNoise(before + normal * (received * side.inverseMass), before);
        }
        side.bookIfFixed(normal * received, state.totals);
    }
    return impulse;
}

void TouchingPair::addContact(Impact& impact, double impulse) const
{
    const bool isTurned = sides[0].isFixed() && !sides[1].isFixed();
    const ContactSide& to = sides[isTurned ? 0 : 1];
    const Vec2 direction = isTurned ? Vec2{} - normal : normal;
    impact.contacts.push_back({sides[isTurned ? 1 : 0].named.value_or(0), to.named, direction, impulse});
    impact.momentumToWalls += to.isFixed() ? direction * impulse : Vec2{};
}

Impact TouchingPair::impactOf(Impact::Kind kind, double impulse, const std::array<Vec2, 2>& before,
                              const SimulationState& state) const
{
    Impact impact;
    impact.kind = kind;
    addContact(impact, impulse);
    sides[0].joinImpact(impact, state, before[0]);
    sides[1].joinImpact(impact, state, before[1]);
    return impact;
}

} // namespace carom
