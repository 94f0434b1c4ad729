#include "core/exact/ExactSimulation.h"

#include "core/exact/ContactTimes.h"
#include "core/exact/ImpactRecording.h"
#include "core/scene/Geometry.h"

#include <algorithm>

namespace carom {

ExactSimulation::ExactSimulation(ScenePointer scene, Shortcuts shortcuts, const RunSoFar& past)
    : Simulation(std::move(scene), past), m_shortcuts(shortcuts), m_eventsAtStart(past.events),
      m_isLossy(isLossy(*m_scene)),
      m_schedule(shortcuts == Shortcuts::All, m_isLossy ? tolerance::lossyGraze : tolerance::touch, facesOf(*m_scene)),
      m_finder(*m_scene), m_resolver(m_isLossy)
{
    m_schedule.rebuild(m_scene->arena, m_state.bodies, m_state.now);
}

void ExactSimulation::restore(const SimulationState& state)
{
    m_resolving.reset();
    m_stopReason.reset();
    m_state = state;
    m_schedule.rebuild(m_scene->arena, m_state.bodies, m_state.now);
}

ExactSimulation::Step ExactSimulation::step(double until)
{
    if (m_stopReason) {
        return Step::Stopped;
    }
    if (m_resolving) {
        return continueImpact();
    }
    if (m_state.orbit) {
        return Step::Arrived;
    }
    if (m_state.events == m_eventsAtStart && startsStuck()) {
        return stickTogether();
    }

    constexpr int bookkeepingPerStep = 16;
    const SpringRelease* spring = nextSpring();
    const double springTime = spring ? spring->time : never;
    Event event;
    for (int skipped = 0;; ++skipped) {
        event = m_schedule.earliest();
        m_finder.prefetchFor(m_schedule.upcoming());
        if (std::min(event.time.seconds, springTime) > endOfMoment(until)) {
            return Step::Arrived;
        }
        if (spring && springTime <= event.time.seconds) {
            moveClockTo({springTime});
            return passSpring(*spring);
        }
        if (!m_schedule.skipBookkeeping(event)) {
            break;
        }
        if (skipped == bookkeepingPerStep) {
            return Step::Working;
        }
    }
    moveClockTo(event.time);
    if (event.kind == Event::Kind::Boundary && m_scene->arena.boundary == Boundary::Wrap) {
        return wrapAround(event.ball);
    }
    if (m_scene->stick) {
        return stickTogether();
    }
    return m_shortcuts != Shortcuts::None && bounceAlone(event) ? announceImpact() : beginImpact(event);
}

void ExactSimulation::moveClockTo(Instant time)
{
    if (time > m_state.now) {
        m_state.now = time;
        m_state.workAtThisInstant = 0;
    }
    ++m_state.events;
}

void ExactSimulation::rebase(BallIndex ball, Vec2 velocity)
{
    Body& body = m_state.bodies[ball];
    body.position = body.positionAt(m_state.now);
    body.velocity = velocity;
    body.since = m_state.now;
    ++body.changes;
}

ExactSimulation::Step ExactSimulation::wrapAround(BallIndex ball)
{
    Body& body = m_state.bodies[ball];
    const Vec2 leap = nextWrap(m_scene->arena, body.position, body.velocity).leap;
    rebase(ball, body.velocity);
    body.position -= leap;
    m_schedule.update({&ball, 1});
    return Step::Working;
}

bool ExactSimulation::isClearOfBoundary(BallIndex ball) const
{
    const Arena& arena = m_scene->arena;
    const Body& body = m_state.bodies[ball];
    const auto isWide = [&](const WallGap& wall) {
        return wall.gap > touchingGap(body.radius, {arena.width, arena.height});
    };
    if (m_schedule.grid().isInland(ball)) {
        return true;
    }
    const Vec2 position = body.positionAt(m_state.now);
    const auto isFar = [&](const WallFace* face) {
        return touchWith(*face, position, body.radius).gap > tolerance::rattleFlight * body.radius;
    };
    return arena.boundary == Boundary::Walls && std::ranges::all_of(wallGaps(arena, position, body.radius), isWide) &&
           std::ranges::all_of(m_schedule.grid().wallsNear(ball), isFar);
}

/// Bounces the event's two balls on trial, since the search for their next events also shows what else they touch.
bool ExactSimulation::bounceAlone(const Event& event)
{
    const BallIndex first = std::min(event.ball, event.partner);
    const BallIndex second = std::max(event.ball, event.partner);
    PairBounce& bounce = m_pairBounce;
    bounce.balls = {first, second};
    bounce.inverseMasses = {m_finder.inverseMassOf(first), m_finder.inverseMassOf(second)};
    bounce.restitution = m_scene->restitution;
    const std::array unchanged{m_state.bodies[first], m_state.bodies[second]};
    if (event.kind != Event::Kind::Pair || !isClearOfBoundary(first) || !isClearOfBoundary(second) ||
        std::min(bounce.inverseMasses[0], bounce.inverseMasses[1]) == 0 ||
        !bounceLonePair(bounce, unchanged[0], unchanged[1], m_state.now)) {
        return false;
    }
    for (std::size_t member = 0; member < 2; ++member) {
        m_state.bodies[bounce.balls[member]] = {bounce.positions[member], bounce.after[member], m_state.now,
                                                unchanged[member].radius, unchanged[member].changes + 1};
    }
    if (!m_schedule.updateLonePair(bounce.balls)) {
        m_state.bodies[first] = unchanged[0];
        m_state.bodies[second] = unchanged[1];
        return false;
    }
    record(bounce, m_state.totals, m_impact);
    return true;
}

ExactSimulation::Step ExactSimulation::beginImpact(const Event& event)
{
    m_event = event;
    m_cluster = &m_finder.find(m_state.bodies, m_schedule.grid(), m_state.now, event.ball, event.partner);

    m_closingSpeed = 0;
    for (const Link& link : m_cluster->links) {
        m_closingSpeed = std::max(m_closingSpeed, link.closingSpeed(m_cluster->velocities));
    }
    const std::uint32_t rattles =
        rattlesOf(std::ranges::max(m_cluster->balls, {}, [&](BallIndex ball) { return rattlesOf(ball); }));
    if (rattles > tolerance::rattlesBeforeJam) {
        return stop({Problem::Kind::Jam, m_cluster->balls});
    }

    // In a crowd, one collapse sets off the next across gaps that nobody could see. Those are taken in at once.
    std::uint32_t collapses = 0;
    for (const BallIndex ball : m_cluster->balls) {
        collapses = std::max(collapses, collapsesOf(ball));
    }
    if (const std::uint32_t doublings = collapses / tolerance::collapsesPerDoubling; doublings > 0) {
        m_cluster = &m_finder.find(m_state.bodies, m_schedule.grid(), m_state.now, event.ball, event.partner,
                                   tolerance::touch * (1U << doublings));
    }

    m_resolving = m_resolver.resolve(*m_cluster);
    return continueImpact();
}

/// How many very short flights in a row the ball has behind it, if the impact in hand ends the present one.
std::uint32_t ExactSimulation::rattlesOf(BallIndex ball) const
{
    const Body& body = m_state.bodies[ball];
    return body.endsRattlingFlight(m_state.now, m_closingSpeed) && m_finder.inverseMassOf(ball) > 0 ? body.rattles + 1
                                                                                                    : 0;
}

std::uint32_t ExactSimulation::collapsesOf(BallIndex ball) const
{
    return rattlesOf(ball) > 0 ? m_state.bodies[ball].collapses : 0;
}

std::uint32_t ExactSimulation::collapsesAfter(BallIndex ball, const Resolution& resolution) const
{
    // Near a wedge, wider contacts would close a gap that a ball can pass.
    if (resolution.wedged || !m_isLossy) {
        return 0;
    }
    // A heavy ball whose flights are lost in rounding would never close in on the light one that it pins.
    const bool collapses = resolution.collapsed || m_state.bodies[ball].isStalledAt(m_state.now);
    return std::min(collapsesOf(ball) + (collapses ? 1 : 0),
                    tolerance::collapsesPerDoubling * tolerance::mostDoublings);
}

ExactSimulation::Step ExactSimulation::continueImpact()
{
    if (m_resolving && m_resolving->step()) {
        return spendOnHit(m_resolving->work(), m_cluster->balls);
    }
    m_resolving.reset();
    const Resolution& resolution = m_resolver.result();
    if (!resolution.jammed.empty()) {
        return stop({Problem::Kind::Jam, resolution.jammed});
    }
    return commit(*m_cluster, resolution, Impact::Kind::Bounce);
}

ExactSimulation::Step ExactSimulation::passSpring(const SpringRelease& spring)
{
    m_changed = {std::min(spring.first, spring.second), std::max(spring.first, spring.second)};
    std::erase_if(m_changed, [&](BallIndex ball) { return m_scene->balls[ball].fixed; });
    for (const BallIndex ball : m_changed) {
        Body& body = m_state.bodies[ball];
        body = {body.positionAt(m_state.now), body.velocity, m_state.now, body.radius, body.changes + 1};
    }
    std::optional<Impact> impact = releaseSpring();
    if (!impact) {
        return Step::Stopped;
    }
    m_schedule.update(m_changed);
    m_impact = std::move(*impact);
    return announceImpact();
}

ExactSimulation::Step ExactSimulation::stickTogether()
{
    const Body& a = m_state.bodies[0];
    const Body& b = m_state.bodies[1];
    const Cluster pair{{0, 1},
                       {m_finder.inverseMassOf(0), m_finder.inverseMassOf(1), 0},
                       {a.velocity, b.velocity, {}},
                       {{0, 1, unit(b.positionAt(m_state.now) - a.positionAt(m_state.now))}}};
    const Orbit& orbit = beginOrbit();
    const double closing = pair.links.front().closingSpeed(pair.velocities);
    const bool hits = closing > tolerance::overlap * maxNorm(pair.velocities[0] - pair.velocities[1]) +
                                    closingThreshold(pair.velocities[0], pair.velocities[1]);
    const Resolution resolution{{orbit.stateAt(0, m_state.now).velocity, orbit.stateAt(1, m_state.now).velocity, {}},
                                {closing / (pair.inverseMasses[0] + pair.inverseMasses[1])},
                                {hits ? 1U : 0U},
                                0,
                                {}};
    return commit(pair, resolution, Impact::Kind::Stick);
}

ExactSimulation::Step ExactSimulation::commit(const Cluster& cluster, const Resolution& resolution, Impact::Kind kind)
{
    const bool hit = std::ranges::any_of(resolution.hits, [](std::uint32_t hits) { return hits > 0; });
    m_state.totals.guardedCollisions += hit && resolution.collapsed ? 1 : 0;
    m_changed.clear();
    for (std::size_t member = 0; member < cluster.balls.size(); ++member) {
        const BallIndex ball = cluster.balls[member];
        // The event's own balls always start afresh, or the same event would come again.
        if (resolution.velocities[member] != cluster.velocities[member] || ball == m_event.ball ||
            ball == m_event.partner) {
            m_state.bodies[ball].collapses = collapsesAfter(ball, resolution);
            m_state.bodies[ball].rattles = resolution.restitution == 1 ? rattlesOf(ball) : 0;
            m_state.bodies[ball].creeps = hit ? 0 : 1;
            rebase(ball, resolution.velocities[member]);
            m_changed.push_back(ball);
        }
    }
    m_schedule.update(m_changed);

    record(cluster, resolution, kind, m_state.totals, m_impact);
    if (!hit) {
        return Step::Working;
    }
    for (Impact::Participant& participant : m_impact.participants) {
        participant.position = m_state.bodies[participant.ball].positionAt(m_state.now);
    }
    m_impact.guarded = resolution.collapsed;
    return announceImpact();
}

} // namespace carom
