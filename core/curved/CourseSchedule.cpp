#include "core/curved/CourseSchedule.h"

#include "core/scene/Geometry.h"

namespace carom {
namespace {

/// Gap over contact distance up to which things are near. It is far above what a group counts as touching.
constexpr double nearShare = 1e-4;

bool areNear(Vec2 offset, double reach)
{
    const double range = reach * (1 + nearShare);
    return dot(offset, offset) <= range * range;
}

/// m by which a contact must deepen to count. Within a step, one that bears a load dips a little.
double slackOf(double reach, Vec2 position, bool isStepped)
{
    return touchingGap(reach, position) + (isStepped ? tolerance::steppedDip : tolerance::lossyGraze) * reach;
}

} // namespace

CourseSchedule::CourseSchedule(const Scene& scene, const SimulationState& state)
    : m_scene(scene), m_state(state), m_faces(facesOf(scene)), m_rough(scene.gravity, nearShare)
{
}

void CourseSchedule::rebuild()
{
    AlignedVector<Body> present = m_state.bodies;
    for (BallIndex ball = 0; ball < present.size(); ++ball) {
        present[ball].position = m_state.flightOf(ball, m_state.now).position;
        present[ball].since = m_state.now;
    }
    // A falling gas is several times as dense at the bottom.
    m_grid.rebuild(m_scene.arena, m_faces, present, m_state.now, m_scene.isFromSide ? 1.8 : 1);
    m_now = m_state.now;
    rebuildRough();
    m_queue.reset(m_scene.ballCount());
    for (BallIndex ball = 0; ball < present.size(); ++ball) {
        if (!m_scene.balls[ball].fixed) {
            predict({&ball, 1});
        }
    }
}

void CourseSchedule::update(std::span<const BallIndex> changed)
{
    moveClockTo(m_state.now);
    for (const BallIndex ball : changed) {
        m_grid.place(ball, m_state.bodies[ball].position);
        if (fallsFreely(ball)) {
            m_rough.note(ball, m_state.bodies[ball]);
        } else {
            m_rough.forget(ball);
        }
    }
    for (const BallIndex ball : changed) {
        predict({&ball, 1});
    }
}

bool CourseSchedule::isNearWall(BallIndex ball) const
{
    const Body& body = m_state.bodies[ball];
    const double range = nearShare * body.radius;
    const auto isNear = [&](const WallFace* face) { return touchWith(*face, body.position, body.radius).gap <= range; };
    return !m_grid.isInland(ball) &&
           (std::ranges::any_of(m_grid.wallsNear(ball), isNear) ||
            (m_scene.arena.hasWalls() &&
             std::ranges::min(wallGaps(m_scene.arena, body.position, body.radius), {}, &WallGap::gap).gap <= range));
}

bool CourseSchedule::updateLonePair(std::array<BallIndex, 2> pair)
{
    const Body& first = m_state.bodies[pair[0]];
    const Body& second = m_state.bodies[pair[1]];
    if (!areNear(second.position - first.position, first.radius + second.radius) || isNearWall(pair[0]) ||
        isNearWall(pair[1])) {
        return false;
    }
    m_rough.note(pair[0], first);
    m_rough.note(pair[1], second);
    // The rough search counts every near ball, and perhaps more, so both searches give the same answer.
    if (m_rough.isUsable()) {
        const std::span findings = m_rough.findNext(pair, m_grid);
        if (findings[0].touching == 1 && findings[1].touching == 1) {
            enqueueRough(findings[0].event);
            enqueueRough(findings[1].event);
            return true;
        }
    }
    return predictExactly(pair[0]) == 1 && predictExactly(pair[1]) == 1;
}

const Event& CourseSchedule::earliest()
{
    return m_queue.earliest([] {}, [this](std::span<const BallIndex> due, double horizon) { prepare(due, horizon); });
}

bool CourseSchedule::skipBookkeeping(const Event& event)
{
    moveClockTo(event.time);
    if (event.kind == Event::Kind::Estimate) {
        refine(event);
        return true;
    }
    if (!event.crossesCells() && !isOutdated(event)) {
        return false;
    }
    m_grid.place(event.ball, m_state.flightOf(event.ball, m_now).position);
    predict({&event.ball, 1});
    return true;
}

bool CourseSchedule::fallsFreely(BallIndex ball) const
{
    const Course& course = m_state.courses[ball];
    return course.acceleration == Vec2{0, -m_scene.gravity} && course.duration == never;
}

void CourseSchedule::moveClockTo(Instant time)
{
    m_now = std::max(m_now, time);
    m_rough.setClock(m_now);
    if (m_rough.asksForRebuild()) {
        rebuildRough();
    }
}

void CourseSchedule::rebuildRough()
{
    m_rough.rebuild(m_grid, m_state.bodies, m_now);
    for (BallIndex ball = 0; ball < m_state.bodies.size(); ++ball) {
        if (!fallsFreely(ball)) {
            m_rough.forget(ball);
        }
    }
}

void CourseSchedule::predict(std::span<const BallIndex> balls)
{
    if (!m_rough.isUsable() || std::ranges::none_of(balls, [this](BallIndex ball) { return fallsFreely(ball); })) {
        std::ranges::for_each(balls, [this](BallIndex ball) { predictExactly(ball); });
        return;
    }
    m_rough.findEach(balls, m_grid, [this](RoughSearch::Finding& finding) {
        if (finding.touching == 0) {
            enqueueRough(finding.event);
        } else {
            predictExactly(finding.event.ball);
        }
    });
}

/// Adds what the rough search does not look at.
void CourseSchedule::enqueueRough(Event& event)
{
    if (!m_grid.isInland(event.ball)) [[unlikely]] {
        const Body& body = m_state.bodies[event.ball];
        m_rough.add({body.since + delayToWalls(event.ball), Event::Kind::Wall, event.ball, event.ball, body.changes},
                    event);
    }
    m_queue.set(event);
}

void CourseSchedule::refine(const Event& estimate)
{
    const BallIndex ball = estimate.ball;
    const double second = m_rough.secondTimeOf(ball);
    if (isOutdated(estimate)) {
        // The search can wait, since the ball is often hit before its second event. Any crossing starts it.
        m_queue.set({{second}, Event::Kind::NewColumn, ball, ball});
    } else if (const Instant time = contactTime(std::min(ball, estimate.partner), std::max(ball, estimate.partner), {});
               time.seconds < second) {
        m_queue.set({time, Event::Kind::Pair, ball, estimate.partner, estimate.partnerChanges});
    } else {
        predictExactly(ball);
    }
}

/// Bookkeeping may be done early and in any order. Done kind by kind, it leaves the processor little to guess.
void CourseSchedule::prepare(std::span<const BallIndex> due, double horizon)
{
    if (!m_rough.isUsable()) {
        return;
    }
    m_toRefine.clear(due.size());
    for (const BallIndex ball : due) {
        m_toRefine.addIf(m_queue.of(ball).kind == Event::Kind::Estimate, ball);
    }
    for (const BallIndex ball : m_toRefine.balls()) {
        refine(m_queue.of(ball));
    }
    m_toPredict.clear(due.size());
    for (const BallIndex ball : due) {
        const Event& event = m_queue.of(ball);
        m_toPredict.addIf(allOf(event.crossesCells(), event.time.seconds <= horizon), ball);
    }
    for (const BallIndex ball : m_toPredict.balls()) {
        m_grid.place(ball, m_state.flightOf(ball, m_now).position);
    }
    predict(m_toPredict.balls());
}

/// Picks the neighbours that may meet the ball within so many seconds, without a branch that depends on one. Returns
/// how many it nearly touches.
int CourseSchedule::findCandidates(BallIndex ball, const Flight& flight, double horizon)
{
    const Body* const bodies = m_state.bodies.data();
    const Course* const courses = m_state.courses.data();
    const double radius = bodies[ball].radius;
    const double latest = std::min(1.001 * horizon, limits::maxTime);
    const Instant now = m_now;
    int near = 0;
    ShortList candidates = std::move(m_candidates); // The compiler keeps a local list's count in a register.
    candidates.clear(CellGrid::mostNeighbours);
    for (const BallIndex other : std::span(m_neighbours.balls).first(m_neighbours.count)) {
        const Body& body = bodies[other];
        const Flight theirs = Flight{body.position, body.velocity, courses[other].acceleration}.after(now - body.since);
        const Vec2 offset = theirs.position - flight.position;
        const Vec2 velocity = theirs.velocity - flight.velocity;
        const Vec2 bend = theirs.acceleration - flight.acceleration;
        const double reach = (radius + body.radius) * (1 + nearShare);
        const double squared = dot(velocity, velocity);
        const double approach = -dot(offset, velocity);
        const double time = std::min(approach / (squared + std::numeric_limits<double>::min()), latest);
        const Vec2 nearest = offset + velocity * time;
        const bool meets = std::min(approach, reach * reach - dot(nearest, nearest)) > 0;
        near += static_cast<int>(areNear(offset, radius + body.radius));
        candidates.addIf(!allOf(!meets, dot(bend, bend) == 0), other);
    }
    m_candidates = std::move(candidates);
    return near;
}

int CourseSchedule::predictExactly(BallIndex ball)
{
    using enum Event::Kind;
    const Body& body = m_state.bodies[ball];
    const Course& course = m_state.courses[ball];
    Event first{body.since + course.duration, Review, ball, ball, body.changes};
    if (course.duration == 0) {
        m_queue.set(first);
        return 0;
    }
    const auto consider = [&](Instant time, Event::Kind kind, BallIndex partner) {
        if (time.seconds <= first.time.seconds && time.seconds < never) {
            first = std::min(first, Event{time, kind, ball, partner, m_state.bodies[partner].changes});
        }
    };
    const auto considerPair = [&](BallIndex other, Vec2 shift) {
        consider(contactTime(std::min(ball, other), std::max(ball, other), ball < other ? shift : -shift), Pair, other);
    };
    const Flight flight = m_state.flightOf(ball, m_now);
    const double toBorder = delayToCellBorder(ball, flight);
    consider(m_now + toBorder, NewColumn, ball);
    if (!m_grid.isInland(ball)) {
        consider(body.since + delayToWalls(ball), Wall, ball);
        consider(body.since + nextWrapOf(ball).delay, Boundary, ball);
    }
    int near = 0;
    if (m_grid.gather(ball, m_neighbours)) {
        near = findCandidates(ball, flight, toBorder);
        std::ranges::for_each(m_candidates.balls(), [&](BallIndex other) { considerPair(other, {}); });
    } else {
        m_grid.forEachNeighbour(ball, [&](BallIndex other, Vec2 shift) {
            const Vec2 offset = (m_state.flightOf(other, m_now).position - flight.position) + shift;
            near += static_cast<int>(areNear(offset, body.radius + m_state.bodies[other].radius));
            considerPair(other, shift);
        });
    }
    m_queue.set(first);
    return near;
}

double CourseSchedule::delayToCellBorder(BallIndex ball, const Flight& flight) const
{
    const auto [column, row] = m_grid.cellOf(ball);
    const auto delayOn = [&](const CellGrid::Axis& axis, int cell, double Vec2::* part) {
        const auto [least, most] = axis.bordersOf(cell, m_grid.overlap());
        // Along the acceleration, a ball gets to the border ahead in any case, and to the other only if it is fast
        // enough.
        const double acceleration = std::abs(flight.acceleration.*part);
        const bool isUp = (acceleration > 0 ? flight.acceleration.*part : flight.velocity.*part) > 0;
        const double speed = isUp ? flight.velocity.*part : -(flight.velocity.*part);
        const double ahead = std::max(isUp ? most - flight.position.*part : flight.position.*part - least, 0.0);
        if (acceleration == 0) {
            return speed > 0 ? ahead / speed : never;
        }
        const double behind = std::max(isUp ? flight.position.*part - least : most - flight.position.*part, 0.0);
        const bool getsBehind = std::min(-speed, speed * speed - 2 * acceleration * behind) > 0;
        const double root = std::sqrt(speed * speed + 2 * acceleration * (getsBehind ? -behind : ahead));
        return ((getsBehind ? -root : root) - speed) / acceleration;
    };
    return std::min(delayOn(m_grid.columns(), column, &Vec2::x), delayOn(m_grid.rows(), row, &Vec2::y));
}

double CourseSchedule::delayToWalls(BallIndex ball) const
{
    const Body& body = m_state.bodies[ball];
    const Course& course = m_state.courses[ball];
    const Flight flight{body.position, body.velocity, course.acceleration};
    const Arena& arena = m_scene.arena;
    const Vec2 size{std::max(arena.width, arena.height), maxNorm(body.position)};
    const double slack = slackOf(body.radius, size, course.steppedWith.has_value());
    double delay = never;
    if (arena.hasWalls()) {
        for (const WallGap& side : wallGaps(arena, body.position, body.radius)) {
            delay = std::min(delay, delayToSide(flight, side.normal, side.gap, slack));
        }
    }
    for (const WallFace* face : m_grid.wallsNear(ball)) {
        delay = std::min(delay, delayToWall(*face, flight, body.radius, slack, course.duration));
    }
    return delay;
}

Wrap CourseSchedule::nextWrapOf(BallIndex ball) const
{
    Wrap first;
    const Arena& arena = m_scene.arena;
    if (arena.boundary != Boundary::Wrap) {
        return first;
    }
    const Body& body = m_state.bodies[ball];
    for (const auto& [normal, gap] : wallGaps(arena, body.position, 0)) {
        const double delay = delayToZero(std::max(gap, 0.0), -dot(body.velocity, normal),
                                         -dot(m_state.courses[ball].acceleration, normal));
        first = delay < first.delay ? Wrap{delay, {normal.x * arena.width, normal.y * arena.height}} : first;
    }
    return first;
}

Instant CourseSchedule::contactTime(BallIndex first, BallIndex second, Vec2 shift) const
{
    const Body& a = m_state.bodies[first];
    const Body& b = m_state.bodies[second];
    const Course& ofA = m_state.courses[first];
    const Course& ofB = m_state.courses[second];
    const double lag = b.since - a.since;
    const double ahead = (std::abs(lag) + lag) / 2;
    const Flight one = Flight{a.position, a.velocity, ofA.acceleration}.after(ahead);
    const Flight other = Flight{b.position, b.velocity, ofB.acceleration}.after(ahead - lag);
    const Flight relative{(other.position - one.position) + shift, other.velocity - one.velocity,
                          other.acceleration - one.acceleration};
    const double reach = a.radius + b.radius;
    // Most pairs fall alike, and part or miss.
    const double aside = cross(relative.position, relative.velocity);
    const double course = std::min(-dot(relative.position, relative.velocity),
                                   dot(relative.velocity, relative.velocity) * reach * reach - aside * aside);
    if (ofA.acceleration == ofB.acceleration && course <= 0) {
        return {never};
    }
    const double horizon = std::min(ofA.duration - ahead, ofB.duration - (ahead - lag));
    const double slack = slackOf(reach, one.position, ofA.steppedWith || ofB.steppedWith);
    const double delay = horizon > 0 ? delayToPoint(relative, reach, slack, horizon) : never;
    return std::max(a.since, b.since) + (delay <= horizon ? delay : never);
}

} // namespace carom
