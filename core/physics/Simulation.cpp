#include "core/physics/Simulation.h"

#include "core/physics/Edges.h"
#include "core/scene/Geometry.h"

namespace carom {

namespace {

constexpr std::size_t mostPieces = 2000;

void appendOrbit(Path& path, const Orbit& orbit, BallIndex ball, double from, double until)
{
    constexpr double radiansPerPiece = 0.1; // The curve is then within 3e-7 of the radius.
    const double turned = std::abs(orbit.angularVelocity()) * (until - from);
    const int pieces = 1 + static_cast<int>(std::min(turned / radiansPerPiece, static_cast<double>(mostPieces)));
    for (int piece = 0; piece <= pieces; ++piece) {
        const double time = from + (until - from) * piece / pieces;
        path.push_back({time, orbit.stateAt(ball, {time}),
                        piece > 0 && turned > 0 ? PathPoint::Join::Curve : PathPoint::Join::Line});
    }
}

} // namespace

void appendStraightFlight(Path& path, const Arena& arena, const PathPoint& start, double from, double until)
{
    const Vec2 velocity = start.state.velocity;
    Vec2 position = wrapped(arena, start.state.position + velocity * (from - start.time));
    path.push_back({from, {position, velocity}});
    for (std::size_t laps = 0; arena.boundary == Boundary::Wrap && laps < mostPieces; ++laps) {
        const auto [delay, leap] = nextWrap(arena, position, velocity);
        if (from + delay >= until) {
            break;
        }
        from += delay;
        position += velocity * delay;
        path.push_back({from, {position, velocity}});
        position -= leap;
        path.push_back({from, {position, velocity}, PathPoint::Join::Jump});
    }
    path.push_back({until, {position + velocity * (until - from), velocity}});
}

Simulation::Simulation(ScenePointer scene, const RunSoFar& past)
    : m_scene(std::move(scene)), m_releaseOrder(releaseOrder(*m_scene))
{
    static_cast<RunSoFar&>(m_state) = past;
    m_state.workCountedSince = past.now;
    m_state.landings = Landing::atStartOf(*m_scene);
    m_state.convertedBeforeCount = past.totals.energyConverted;
    const Totals own = startFrame(*m_scene).totals;
    m_state.totals.kineticEnergy = own.kineticEnergy;
    m_state.totals.elasticEnergy = own.elasticEnergy;
    m_state.totals.momentum = own.momentum;
    m_state.bodies.reserve(m_scene->balls.size());
    for (const Ball& ball : m_scene->balls) {
        m_state.bodies.push_back({wrapped(m_scene->arena, ball.position), ball.velocity, past.now, ball.radius});
    }
}

BallState Simulation::ballIn(const SimulationState& state, BallIndex ball) const
{
    return inFreeFlight(state, ball, state.now.seconds);
}

BallState Simulation::inFreeFlight(const SimulationState& state, BallIndex ball, double time) const
{
    if (state.orbit) {
        return state.orbit->stateAt(ball, state.notBeforeNow(time));
    }
    const Body& body = state.bodies[ball];
    return {wrapped(m_scene->arena, body.positionAt(state.notBeforeNow(time))), body.velocity};
}

Frame Simulation::frameAt(const SimulationState& state, double time) const
{
    Frame frame{time, {}, state.totals, state.lastImpactTime, state.springsReleased};
    frame.balls.reserve(state.bodies.size());
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        frame.balls.push_back(inFreeFlight(state, ball, time));
    }
    sumUp(*m_scene, frame);
    return frame;
}

void Simulation::appendFlight(Path& path, BallIndex ball, const PathPoint& start, double from, double until) const
{
    if (m_knownOrbit && m_knownOrbit->since() <= start.time && until > start.time) {
        appendOrbit(path, *m_knownOrbit, ball, from, until);
    } else {
        appendStraightFlight(path, m_scene->arena, start, from, until);
    }
}

Frame Simulation::runTo(double until)
{
    Step last = Step::Working;
    while (last != Step::Arrived && last != Step::Stopped) {
        last = step(until);
    }
    return frameAt(m_state, last == Step::Arrived ? until : m_state.now.seconds);
}

void Simulation::bookToHand(Vec2 momentum)
{
    for (Totals* totals : {&m_state.totals, &m_impact.totalsAfter}) {
        totals->momentumToWalls = withoutNoise(totals->momentumToWalls - momentum, momentum);
        totals->momentumFromOutside -= momentum;
        totals->momentumByHand -= momentum;
    }
}

std::optional<Impact> Simulation::releaseSpring()
{
    const SpringRelease& spring = *nextSpring();
    const std::optional<TouchingPair> pair = pairAt(spring);
    if (!pair || !pair->canPart()) {
        stop({Problem::Kind::SpringApart,
              {std::min(spring.first, spring.second), std::max(spring.first, spring.second)}});
        return std::nullopt;
    }
    const std::array<Vec2, 2> before = pair->velocitiesIn(m_state);
    Impact impact = pair->impactOf(Impact::Kind::Spring, pair->pushApart(spring.energy, m_state), before, m_state);
    impact.energyConverted = -spring.energy;
    Totals& totals = m_state.totals;
    totals.energyConverted -= spring.energy;
    totals.kineticEnergy += spring.energy;
    totals.momentum -= impact.momentumToWalls;
    impact.totalsAfter = totals;
    ++m_state.springsReleased;
    return impact;
}

std::optional<TouchingPair> Simulation::pairAt(const SpringRelease& spring) const
{
    const Body& a = m_state.bodies[spring.first];
    const Body& b = m_state.bodies[spring.second];
    if (!touch(m_scene->arena, {a.position, {}, 1, a.radius}, {b.position, {}, 1, b.radius})) {
        return std::nullopt;
    }
    return TouchingPair::ofBalls(*m_scene, spring.first, &spring.second,
                                 unit(separation(m_scene->arena, a.position, b.position)));
}

bool Simulation::startsStuck() const
{
    if (!m_scene->stick || !touch(m_scene->arena, m_scene->balls[0], m_scene->balls[1])) {
        return false;
    }
    const Ball& a = m_scene->balls[0];
    const Ball& b = m_scene->balls[1];
    const double parting = dot(b.velocity - a.velocity, unit(b.position - a.position));
    const double reach = a.radius + b.radius;
    // Soft balls that close have their contact first.
    return (m_scene->isSoft() ? std::abs(parting) : parting) <=
           allowedOverlap(reach, a.position) / reach * (maxNorm(a.velocity) + maxNorm(b.velocity));
}

const Orbit& Simulation::beginOrbit()
{
    const auto stateOf = [this](const Body& body) { return BallState{body.positionAt(m_state.now), body.velocity}; };
    const Orbit& orbit = m_state.orbit.emplace(
        *m_scene, std::array{stateOf(m_state.bodies[0]), stateOf(m_state.bodies[1])}, m_state.now);
    m_knownOrbit = orbit;
    return orbit;
}

Simulation::Step Simulation::stop(Problem reason)
{
    m_stopReason = std::move(reason);
    return Step::Stopped;
}

Simulation::Step Simulation::spendOnHit(std::uint64_t work, const std::vector<BallIndex>& balls)
{
    m_state.workAtThisInstant += work;
    return m_state.workAtThisInstant > tolerance::workPerInstant ? stop({Problem::Kind::TooManyCollisions, balls})
                                                                 : Step::Working;
}

} // namespace carom
