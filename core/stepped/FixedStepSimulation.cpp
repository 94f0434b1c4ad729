#include "core/stepped/FixedStepSimulation.h"

#include "core/scene/Geometry.h"

#include <algorithm>
#include <utility>

namespace carom {

namespace {

/// A pair that would need more frames than this to run apart is left to cling; the tutorial would loop for ever.
constexpr double longestRunOn = 10'000;

/// Centres that coincide have no line between them; the tutorial would divide by zero.
Vec2 lineOfCentres(const Body& a, const Body& b)
{
    const Vec2 offset = b.position - a.position;
    return dot(offset, offset) > 0 ? unit(offset) : Vec2{1, 0};
}

bool overlap(const Body& a, const Body& b)
{
    const Vec2 offset = b.position - a.position;
    return dot(offset, offset) < (a.radius + b.radius) * (a.radius + b.radius);
}

} // namespace

std::array<Vec2, 2> bounceByAngle(const Ball& a, const Ball& b, Vec2 offset)
{
    const double angle = std::atan2(offset.y, offset.x);
    const Vec2 first = rotated(a.velocity, -angle);
    const Vec2 second = rotated(b.velocity, -angle);
    const double mass = a.mass + b.mass;
    return {rotated({((a.mass - b.mass) * first.x + 2 * b.mass * second.x) / mass, first.y}, angle),
            rotated({((b.mass - a.mass) * second.x + 2 * a.mass * first.x) / mass, second.y}, angle)};
}

std::array<Vec2, 2> bounceByVectors(const Ball& a, const Ball& b, Vec2 offset)
{
    const Vec2 change = offset * (2 * dot(a.velocity - b.velocity, offset) / dot(offset, offset) / (a.mass + b.mass));
    return {a.velocity - change * b.mass, b.velocity + change * a.mass};
}

double pairTestsUntil(const Scene& scene, double time)
{
    const double balls = scene.ballCount();
    return std::floor(endOfMoment(time) * scene.frameRate) * balls * std::max(balls - 1, 0.0) / 2;
}

void FixedStepSimulation::restore(const SimulationState& state)
{
    m_state = state;
    m_nextBall.reset();
    m_unreported.clear();
}

Simulation::Step FixedStepSimulation::step(double until)
{
    if (!m_nextBall && !m_unreported.empty()) {
        m_impact = std::move(m_unreported.front());
        m_unreported.pop_front();
        return Step::Impact;
    }
    const Instant next{static_cast<double>(m_state.frames + 1) / m_scene->frameRate};
    if (next.seconds > endOfMoment(until)) {
        return Step::Arrived;
    }
    if (!m_nextBall) {
        moveAll();
    }
    const BallIndex first = m_nextBall.value_or(0);
    for (BallIndex second = first + 1; second < m_bodies.size() && m_scene->method != Method::DetectOnly; ++second) {
        if (overlap(m_bodies[first], m_bodies[second])) {
            m_scene->method == Method::RunOn ? runOn(first, second) : pushApart(first, second);
        }
    }
    m_nextBall = first + 1;
    if (first + 1 < m_bodies.size()) {
        return Step::Working;
    }

    m_nextBall.reset();
    m_state.bodies = m_bodies;
    m_state.totals = m_totals;
    m_state.now = next;
    ++m_state.frames;
    m_state.events += 1 + m_bodies.size() * m_bodies.size() / 500; // About as much work as so many exact events.
    for (Impact& impact : m_unreported) {
        impact.number = m_state.impacts++;
        impact.time = next.seconds;
        m_state.lastImpactTime = next.seconds;
    }
    return Step::Working;
}

void FixedStepSimulation::moveAll()
{
    m_bodies = m_state.bodies;
    m_totals = m_state.totals;
    for (BallIndex ball = 0; ball < m_bodies.size(); ++ball) {
        Body& body = m_bodies[ball];
        body.position += body.velocity / m_scene->frameRate;
        body.since = {static_cast<double>(m_state.frames + 1) / m_scene->frameRate};
        if (m_scene->arena.boundary == Boundary::Walls) {
            bounceAtWalls(ball);
        }
    }
}

void FixedStepSimulation::bounceAtWalls(BallIndex ball)
{
    Body& body = m_bodies[ball];
    for (const WallGap& wall : wallGaps(m_scene->arena, body.position, body.radius)) {
        if (wall.gap < 0) {
            const double closing = dot(body.velocity, wall.normal);
            const Vec2 before = std::exchange(body.velocity, body.velocity - wall.normal * (2 * closing));
            body.position += wall.normal * wall.gap;
            Impact impact;
            impact.participants = {{ball, body.position, before, body.velocity}};
            impact.contacts = {{ball, std::nullopt, wall.normal, 2 * closing * m_scene->balls[ball].mass}};
            impact.momentumToWalls = wall.normal * impact.contacts.front().impulse;
            note(std::move(impact));
        }
    }
}

void FixedStepSimulation::runOn(BallIndex first, BallIndex second)
{
    const Body& a = m_bodies[first];
    const Body& b = m_bodies[second];
    const Vec2 offset = b.position - a.position;
    auto [after, otherAfter] = bounceByAngle({{}, a.velocity, m_scene->balls[first].mass},
                                             {{}, b.velocity, m_scene->balls[second].mass}, offset);

    if (m_scene->track) {
        after.y = otherAfter.y = 0; // The sine of a rounded π is not zero.
    }

    // The whole frames that the tutorial's loop would take, found by solving for the time of parting.
    const Vec2 partingPerFrame = (otherAfter - after) / m_scene->frameRate;
    const double reach = a.radius + b.radius;
    const double root = std::sqrt(std::max(0.0, dot(partingPerFrame, partingPerFrame) * reach * reach -
                                                    cross(offset, partingPerFrame) * cross(offset, partingPerFrame)));
    const double needed =
        partingPerFrame == Vec2{}
            ? never
            : std::ceil((root - dot(offset, partingPerFrame)) / dot(partingPerFrame, partingPerFrame));
    const double seconds = needed <= longestRunOn ? needed / m_scene->frameRate : 0;
    finishHit(first, second, {after, otherAfter}, {after * seconds, otherAfter * seconds});
}

void FixedStepSimulation::pushApart(BallIndex first, BallIndex second)
{
    const Body& a = m_bodies[first];
    const Body& b = m_bodies[second];
    const double mass = m_scene->balls[first].mass;
    const double otherMass = m_scene->balls[second].mass;
    const double reach = a.radius + b.radius;
    const Vec2 offset = b.position - a.position;
    const Vec2 normal = lineOfCentres(a, b);
    const std::array<Vec2, 2> after = bounceByVectors({{}, a.velocity, mass}, {{}, b.velocity, otherMass}, normal);
    const bool stillOverlap = length(offset + (after[1] - after[0]) / m_scene->frameRate) < reach;
    const Vec2 shift = normal * (stillOverlap ? (reach - length(offset)) / (mass + otherMass) : 0);
    finishHit(first, second, after, {-shift * otherMass, shift * mass});
}

void FixedStepSimulation::finishHit(BallIndex first, BallIndex second, const std::array<Vec2, 2>& velocities,
                                    const std::array<Vec2, 2>& shifts)
{
    Body& a = m_bodies[first];
    Body& b = m_bodies[second];
    const Vec2 normal = lineOfCentres(a, b);
    Impact impact;
    impact.contacts = {{first, second, normal, dot(a.velocity - velocities[0], normal) * m_scene->balls[first].mass}};
    a.position += shifts[0];
    b.position += shifts[1];
    impact.participants = {{first, a.position, std::exchange(a.velocity, velocities[0]), velocities[0]},
                           {second, b.position, std::exchange(b.velocity, velocities[1]), velocities[1]}};
    note(std::move(impact));
}

void FixedStepSimulation::note(Impact impact)
{
    const bool atWall = !impact.contacts.front().other;
    ++(atWall ? m_totals.wallCollisions : m_totals.ballCollisions);
    m_totals.wallImpulse += atWall ? impact.contacts.front().impulse : 0;
    m_totals.momentumToWalls += impact.momentumToWalls;
    m_totals.momentum -= impact.momentumToWalls;
    impact.totalsAfter = m_totals;
    m_unreported.push_back(std::move(impact));
}

} // namespace carom
