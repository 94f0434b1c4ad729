#include "core/curved/CourseSchedule.h"

#include "core/scene/Geometry.h"

namespace carom {
namespace {

/// Gap over contact distance up to which things are near. It is far above what a group counts as touching.
constexpr double nearShare = 1e-4;

/// m by which a contact must deepen to count. Within a step, one that bears a load dips a little.
double slackOf(double reach, Vec2 position, bool isStepped)
{
    return touchingGap(reach, position) + (isStepped ? tolerance::steppedDip : tolerance::lossyGraze) * reach;
}

} // namespace

CourseSchedule::CourseSchedule(const Scene& scene, const SimulationState& state)
    : m_scene(scene), m_state(state), m_faces(facesOf(scene))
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
    m_grid.rebuild(m_scene.arena, m_faces, present, m_state.now, m_scene.isFromSide ? 2.5 : 1);
    m_queue.reset(m_scene.ballCount());
    for (BallIndex ball = 0; ball < present.size(); ++ball) {
        if (!m_scene.balls[ball].fixed) {
            predict(ball, m_state.now);
        }
    }
}

void CourseSchedule::update(std::span<const BallIndex> changed)
{
    for (const BallIndex ball : changed) {
        m_grid.place(ball, m_state.bodies[ball].position);
    }
    for (const BallIndex ball : changed) {
        predict(ball, m_state.now);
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
    return !isNearWall(pair[0]) && !isNearWall(pair[1]) && predict(pair[0], m_state.now) == 1 &&
           predict(pair[1], m_state.now) == 1;
}

const Event& CourseSchedule::earliest()
{
    return m_queue.earliest([] {}, [](std::span<const BallIndex> /*due*/, double /*horizon*/) {});
}

bool CourseSchedule::skipBookkeeping(const Event& event)
{
    if (!event.crossesCells() && event.partnerChanges == m_state.bodies[event.partner].changes) {
        return false;
    }
    m_grid.place(event.ball, m_state.flightOf(event.ball, event.time).position);
    predict(event.ball, event.time);
    return true;
}

/// Picks the neighbours that may meet the ball within so many seconds, without a branch that depends on one. Returns
/// how many it nearly touches.
int CourseSchedule::findCandidates(BallIndex ball, Instant now, const Flight& flight, double horizon)
{
    const Body* const bodies = m_state.bodies.data();
    const Course* const courses = m_state.courses.data();
    const double radius = bodies[ball].radius;
    const double latest = std::min(1.001 * horizon, limits::maxTime);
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
        near += static_cast<int>(dot(offset, offset) <= reach * reach);
        candidates.addIf((static_cast<unsigned>(meets) | static_cast<unsigned>(dot(bend, bend) > 0)) != 0, other);
    }
    m_candidates = std::move(candidates);
    return near;
}

int CourseSchedule::predict(BallIndex ball, Instant now)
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
    const Flight flight = m_state.flightOf(ball, now);
    const double toBorder = delayToCellBorder(ball, flight);
    consider(now + toBorder, NewColumn, ball);
    if (!m_grid.isInland(ball)) {
        consider(body.since + delayToWalls(ball), Wall, ball);
        consider(body.since + nextWrapOf(ball).delay, Boundary, ball);
    }
    int near = 0;
    if (m_grid.gather(ball, m_neighbours)) {
        near = findCandidates(ball, now, flight, toBorder);
        std::ranges::for_each(m_candidates.balls(), [&](BallIndex other) { considerPair(other, {}); });
    } else {
        m_grid.forEachNeighbour(ball, [&](BallIndex other, Vec2 shift) {
            const Vec2 offset = (m_state.flightOf(other, now).position - flight.position) + shift;
            const double reach = (body.radius + m_state.bodies[other].radius) * (1 + nearShare);
            near += static_cast<int>(dot(offset, offset) <= reach * reach);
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
