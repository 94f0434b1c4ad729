#include "core/curved/CurvedSimulation.h"

#include "core/exact/ContactTimes.h"
#include "core/exact/ImpactRecording.h"

namespace carom {

CurvedSimulation::CurvedSimulation(ScenePointer scene, const RunSoFar& past)
    : Simulation(std::move(scene), past), m_potentialAtStart(past.totals.potentialEnergy), m_isLossy(isLossy(*m_scene)),
      m_schedule(*m_scene, m_state), m_finder(*m_scene, m_state, m_schedule.grid()), m_resolver(m_isLossy),
      m_planner(*m_scene)
{
    // Courses that end at once have each ball planned at the start.
    for (const Ball& ball : m_scene->balls) {
        m_state.courses.push_back({.duration = ball.fixed ? never : 0});
    }
    m_state.trend = Trend(!m_scene->isFromSide);
    m_schedule.rebuild();
}

void CurvedSimulation::restore(const SimulationState& state)
{
    m_resolving.reset();
    m_stopReason.reset();
    m_state = state;
    m_schedule.rebuild();
}

Simulation::Step CurvedSimulation::step(double until)
{
    constexpr int bookkeepingPerStep = 16;
    m_work = 2;
    if (m_stopReason) {
        return Step::Stopped;
    }
    if (m_resolving) {
        return continueBounce();
    }
    const SpringRelease* spring = nextSpring();
    const double springTime = spring ? spring->time : never;
    for (int skipped = 0; skipped < bookkeepingPerStep; ++skipped) {
        const Event event = m_schedule.earliest();
        if (std::min(event.time.seconds, springTime) > endOfMoment(until)) {
            return Step::Arrived;
        }
        if (spring && springTime <= event.time.seconds) {
            moveClockTo({springTime});
            return passSpring(*spring);
        }
        if (!m_schedule.skipBookkeeping(event)) {
            moveClockTo(event.time);
            if (event.kind == Event::Kind::Boundary) {
                return wrapAround(event.ball);
            }
            return event.kind == Event::Kind::Pair && bounceAlone(event) ? announce() : beginEvent(event);
        }
    }
    return Step::Working;
}

void CurvedSimulation::moveClockTo(Instant time)
{
    if (time > m_state.now) {
        m_state.trend.advance(m_state.totals, time - m_state.now);
        m_state.now = time;
        m_state.workAtThisInstant = 0;
    }
    m_state.changed.clear();
}

void CurvedSimulation::suspend(BallIndex ball)
{
    Body& body = m_state.bodies[ball];
    Course& course = m_state.courses[ball];
    const Flight flight = m_state.flightOf(ball, m_state.now);
    m_state.trend.add(-m_scene->balls[ball].mass, flight.velocity, course);
    m_state.accelerating -= course.acceleration == Vec2{} ? 0 : 1;
    // What friction has taken off cancels at a stop.
    const bool stops = !m_scene->isFromSide && maxNorm(flight.velocity) <= noiseShare * maxNorm(body.velocity);
    if (stops && body.velocity != Vec2{}) {
        m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::Rest, ball};
    }
    body.position = flight.position;
    body.velocity = stops ? Vec2{} : flight.velocity;
    body.since = m_state.now;
    ++body.changes;
    course = {.isInHeap = course.isInHeap};
    m_state.changed.push_back(ball);
}

void CurvedSimulation::resume(BallIndex ball, const Course& course)
{
    m_state.courses[ball] = course;
    m_state.trend.add(m_scene->balls[ball].mass, m_state.bodies[ball].velocity, course);
    m_state.accelerating += course.acceleration == Vec2{} ? 0 : 1;
}

Simulation::Step CurvedSimulation::wrapAround(BallIndex ball)
{
    const Vec2 leap = m_schedule.nextWrapOf(ball).leap;
    Course course = m_state.courses[ball];
    course.duration = std::max(course.duration - (m_state.now - m_state.bodies[ball].since), 0.0);
    suspend(ball);
    m_state.bodies[ball].position -= leap;
    resume(ball, m_state.bodies[ball].velocity == Vec2{} ? Course{.steppedWith = course.steppedWith} : course);
    m_schedule.update(m_state.changed);
    ++m_state.events;
    return Step::Working;
}

void CurvedSimulation::gather(BallIndex ball, BallIndex partner)
{
    m_group = &m_finder.find(ball, partner);
    m_flightTimes.clear();
    m_wasFlying.clear();
    for (std::size_t member = 0; const BallIndex own : m_group->balls) {
        m_flightTimes.push_back(m_state.now - m_state.bodies[own].since);
        m_wasFlying.push_back(m_state.courses[own].acceleration == m_state.courses[own].pull);
        if (m_group->inverseMasses[member] > 0) {
            suspend(own);
        }
        m_group->velocities[member++] = m_state.bodies[own].velocity;
    }
}

/// Its balls are left on courses that end at once, and so are planned next.
Simulation::Step CurvedSimulation::passSpring(const SpringRelease& spring)
{
    gather(spring.first, spring.second);
    std::optional<Impact> impact = releaseSpring();
    if (!impact) {
        return Step::Stopped;
    }
    m_schedule.update(m_state.changed);
    m_impact = std::move(*impact);
    ++m_state.events;
    return announce();
}

/// Nearly every hit in a falling gas is that of two balls in free flight. They bounce on trial, since the search for
/// their next events also shows what else they touch.
bool CurvedSimulation::bounceAlone(const Event& event)
{
    PairBounce& bounce = m_pairBounce;
    bounce.balls = {std::min(event.ball, event.partner), std::max(event.ball, event.partner)};
    bounce.restitution = m_scene->restitution;
    const Vec2 gravity{0, -m_scene->gravity};
    const std::array unchanged{m_state.bodies[bounce.balls[0]], m_state.bodies[bounce.balls[1]]};
    std::array<Body, 2> present;
    for (std::size_t member = 0; member < 2; ++member) {
        const Course& course = m_state.courses[bounce.balls[member]];
        if (course.acceleration != gravity || course.duration < never || !m_state.landings.empty()) {
            return false;
        }
        const Flight flight = m_state.flightOf(bounce.balls[member], m_state.now);
        bounce.inverseMasses[member] = m_finder.inverseMassOf(bounce.balls[member]);
        present[member] = {flight.position, flight.velocity, m_state.now, unchanged[member].radius,
                           unchanged[member].changes + 1};
    }
    const double closing = findLoneBounce(bounce, present[0], present[1], m_state.now);
    const double radius = std::max(present[0].radius, present[1].radius);
    // An elastic pair that rattles is also found by the walls that hold it in.
    const double shortest = m_isLossy ? tolerance::rattleFlightInHeap * radius : 0;
    const double parting = closing * bounce.restitution;
    if (parting * parting <= 2 * m_scene->gravity * radius * tolerance::lastBounce || closing <= 0 ||
        (m_state.now - std::max(unchanged[0].since, unchanged[1].since)) * closing < shortest ||
        std::max<std::uint32_t>(unchanged[0].rattles, unchanged[1].rattles) >= tolerance::rattlesBeforeHeap) {
        return false;
    }
    for (std::size_t member = 0; member < 2; ++member) {
        present[member].velocity = bounce.after[member];
        m_state.bodies[bounce.balls[member]] = present[member];
    }
    if (!m_schedule.updateLonePair(bounce.balls)) {
        m_state.bodies[bounce.balls[0]] = unchanged[0];
        m_state.bodies[bounce.balls[1]] = unchanged[1];
        return false;
    }
    // Both fall alike and their momentum stays, and so does the trend.
    record(bounce, m_state.totals, m_impact);
    m_state.changed.assign(bounce.balls.begin(), bounce.balls.end());
    countChanges();
    return true;
}

Simulation::Step CurvedSimulation::beginEvent(const Event& event)
{
    gather(event.ball, event.partner);
    double slowestBounce = never;
    bool hits = false;
    for (std::size_t k = 0; k < m_group->links.size(); ++k) {
        const double resting = restingSpeed(pullOf(*m_scene), m_group->touches[k].radius, m_group->isHeap);
        slowestBounce = std::min(slowestBounce, resting);
        hits = hits || m_group->links[k].closingSpeed(m_group->velocities) > resting;
    }
    if (!hits) {
        return planCourses(false);
    }
    if (m_group->isHeap) {
        m_resolver.bounceFasterThan(slowestBounce, *m_group);
    } else {
        m_resolving = m_resolver.resolve(*m_group);
    }
    return continueBounce();
}

Simulation::Step CurvedSimulation::continueBounce()
{
    if (m_resolving && m_resolving->step()) {
        return spendOnHit(m_resolving->work(), m_group->balls);
    }
    m_resolving.reset();
    const Resolution& resolution = m_resolver.result();
    if (!resolution.jammed.empty() || !countRattles(resolution)) {
        return stop({Problem::Kind::Jam, resolution.jammed.empty() ? m_state.changed : resolution.jammed});
    }
    m_state.totals.guardedCollisions += resolution.collapsed ? 1 : 0;
    record(*m_group, resolution, Impact::Kind::Bounce, m_state.totals, m_impact);
    m_impact.guarded = resolution.collapsed;
    for (Impact::Participant& participant : m_impact.participants) {
        participant.position = m_state.bodies[participant.ball].position;
    }
    noteLandings();
    m_group->velocities = resolution.velocities;
    return planCourses(!m_impact.contacts.empty());
}

/// Lossy balls that rattle between each other become a heap. False if elastic ones rattle without end.
bool CurvedSimulation::countRattles(const Resolution& resolution)
{
    for (std::size_t k = 0; k < m_group->links.size(); ++k) {
        const Link& link = m_group->links[k];
        if (resolution.hits[k] == 0 || (m_group->lossy && link.to == m_group->walls())) {
            continue;
        }
        const double speed = std::abs(link.closingSpeed(m_group->velocities));
        const double shortFlight =
            m_group->touches[k].radius * (m_group->lossy ? tolerance::rattleFlightInHeap : tolerance::rattleFlight);
        // An elastic ball may make low hops for ever.
        const bool hops = !m_group->lossy && speed * speed < 4 * pullOf(*m_scene) * shortFlight;
        for (const std::uint32_t member : {link.from, link.to}) {
            if (m_group->inverseMasses[member] > 0) {
                Body& body = m_state.bodies[m_group->balls[member]];
                const std::uint32_t most = m_group->lossy ? tolerance::rattlesBeforeHeap : tolerance::rattlesBeforeJam;
                body.rattles =
                    m_flightTimes[member] * speed < shortFlight && !hops ? std::min(body.rattles + 1U, most) : 0;
                if (body.rattles == tolerance::rattlesBeforeJam) {
                    return false;
                }
            }
        }
    }
    return true;
}

void CurvedSimulation::noteLandings()
{
    if (m_state.landings.empty()) {
        return;
    }
    for (const Impact::Contact& contact : m_impact.contacts) {
        if (const auto own = std::ranges::find(m_impact.participants, contact.ball, &Impact::Participant::ball);
            !contact.other) {
            m_state.landings[contact.ball].noteWallHit(*m_scene, contact.ball, own->position, own->before,
                                                       contact.normal);
        }
    }
}

Simulation::Step CurvedSimulation::planCourses(bool hasHit)
{
    const bool isPlanned = m_planner.plan(*m_group, m_state.bodies);
    Totals& totals = m_state.totals;
    for (std::size_t member = 0; member < m_group->balls.size(); ++member) {
        const BallIndex ball = m_group->balls[member];
        if (m_group->inverseMasses[member] == 0) {
            continue;
        }
        // What resting contacts take is no collision. Between balls its momentum cancels.
        const Vec2 velocity = m_planner.velocities()[member];
        const Vec2 gained = (velocity - m_group->velocities[member]) * m_scene->balls[ball].mass;
        const double energy = dot(gained, velocity + m_group->velocities[member]) / 2;
        totals.momentum += gained;
        totals.momentumToWalls -= gained;
        totals.kineticEnergy += energy;
        totals.energyConverted -= m_group->lossy ? energy : 0;

        Body& body = m_state.bodies[ball];
        if (!m_state.landings.empty() && (!m_wasFlying[member] || velocity != body.velocity)) {
            m_state.landings[ball].noteSupport(body.position);
        }
        body.velocity = velocity;
        Course course = m_planner.courses()[member];
        course.booksWork = course.isInHeap || (course.steppedWith && totals.energyConverted > 0);
        resume(ball, course);
    }
    countChanges();
    m_work += static_cast<int>(m_planner.work() / 4 + m_state.changed.size());
    if (!isPlanned) {
        return stop({Problem::Kind::HeapTooLarge});
    }
    m_schedule.update(m_state.changed);
    return hasHit ? announce() : Step::Working;
}

void CurvedSimulation::countChanges()
{
    const std::size_t balls = m_state.bodies.size();
    m_state.events += m_state.changed.size();
    m_state.changesSinceSum += m_state.changed.size();
    if (m_state.changesSinceSum > std::min(balls * balls / 64, 8 * balls) ||
        (m_state.accelerating == 0 && !m_state.trend.isLinear())) {
        m_state.changesSinceSum = 0;
        sumUpAfresh(m_state, m_state.totals, m_state.trend);
    }
}

Simulation::Step CurvedSimulation::announce()
{
    m_impact.totalsAfter = m_state.totals;
    m_state.lastContactMoment = {m_state.now.seconds, ContactMoment::Stage::Parting};
    return announceImpact();
}

void CurvedSimulation::sumUpAfresh(const SimulationState& state, Totals& totals, Trend& trend) const
{
    trend = Trend(!m_scene->isFromSide);
    totals.kineticEnergy = 0;
    totals.momentum = {};
    double lifted = 0; // kg m.
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        const Ball& given = m_scene->balls[ball];
        const Flight flight = state.flightOf(ball, state.now);
        trend.add(given.mass, flight.velocity, state.courses[ball]);
        totals.kineticEnergy += kineticEnergy(given.mass, flight.velocity);
        totals.momentum += flight.velocity * given.mass;
        lifted += given.mass * (flight.position.y - given.position.y);
    }
    totals.potentialEnergy = m_potentialAtStart + (m_scene->isFromSide ? m_scene->gravity * lifted : 0);
}

BallState CurvedSimulation::ballIn(const SimulationState& state, BallIndex ball) const
{
    const Flight flight = state.flightOf(ball, state.now);
    return {wrapped(m_scene->arena, flight.position), flight.velocity};
}

Frame CurvedSimulation::frameAt(const SimulationState& state, double time) const
{
    const Instant then = state.notBeforeNow(time);
    Frame frame{time, {}, state.totals, state.lastImpactTime, state.springsReleased};
    frame.lastContactMoment = state.lastContactMoment;
    frame.landings = state.landings;
    Trend trend;
    sumUpAfresh(state, frame.totals, trend);
    trend.advance(frame.totals, then - state.now);
    frame.balls.reserve(state.bodies.size());
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        const Flight flight = state.flightOf(ball, then);
        frame.balls.push_back(
            {wrapped(m_scene->arena, flight.position), withoutNoise(flight.velocity, state.bodies[ball].velocity)});
    }
    sumUp(*m_scene, frame);
    return frame;
}

} // namespace carom
