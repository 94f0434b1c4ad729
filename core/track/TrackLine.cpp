#include "core/track/TrackLine.h"

#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/track/Threads.h"

#include <algorithm>

namespace carom {

TrackLine::TrackLine(const Scene& scene)
    : m_scene(scene), m_scales(scalesOf(scene)), m_places(scene.balls.size()), m_hasThreads(carom::hasThreads(scene)),
      m_hasOutsideForces(carom::hasOutsideForces(scene))
{
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        m_stations.push_back({ball, scene.balls[ball].fixed ? 0 : scene.balls[ball].mass});
        m_smallestRadius = std::min(m_smallestRadius, scene.balls[ball].radius);
    }
    sortCarts();
    if (scene.arena.boundary == Boundary::Walls || m_stations.empty()) {
        m_stations.emplace(m_stations.begin());
        m_stations.emplace_back();
    } else if (scene.arena.boundary == Boundary::OneWall) {
        m_stations.emplace_back();
    }
    m_size = m_stations.size();
    m_balls.resize(2 * size());
    for (std::size_t place = 0; place < size(); ++place) {
        if (const auto ball = station(place).ball) {
            m_places[*ball] = place;
            m_balls[place] = m_balls[place + size()] = *ball;
        }
        addJoint(place);
    }
    addInclines();
    m_greatestPull = hasHeights(scene) ? scene.gravity : 0;
    for (const Push& push : scene.pushes) {
        m_greatestPull += std::abs(push.force) / scene.balls[push.ball].mass;
    }
    m_meanSpeed = std::sqrt(2 * m_scales.energy / std::max(movingMass(scene), limits::minMass));
}

/// Carts that are aloft take the place at which their thread is horizontal.
void TrackLine::sortCarts()
{
    const BallsAloft aloft(m_scene);
    std::ranges::sort(m_stations, {}, [&](const Station& cart) {
        const BallIndex ball = cart.ball.value_or(0);
        const double x = wrapped(m_scene.arena, m_scene.balls[ball].position).x;
        const Ball& carrier = m_scene.balls[aloft.carrierOf(ball).value_or(ball)];
        if (!aloft.includes(ball) || !carrier.thread) {
            return std::pair(x, x);
        }
        const auto [length, restX] = *carrier.thread;
        return std::pair(restX + std::copysign(horizontalSwing * length, carrier.position.x - restX), x);
    });
}

void TrackLine::addJoint(std::size_t place)
{
    Joint& joint = m_joints.emplace_back();
    const Station& left = station(place);
    const Station& right = station(place + 1);
    joint.canClose = !(left.isFixed() && right.isFixed()) && size() > 1 &&
                     (place + 1 < size() || m_scene.arena.boundary == Boundary::Wrap);
    if (!joint.canClose) {
        return;
    }
    const bool startsLeft = right.isFixed() || (!left.isFixed() && left.ball < right.ball);
    joint.place = startsLeft ? SoftContact{left.ball.value_or(0), right.ball, {1, 0}}
                             : SoftContact{right.ball.value_or(0), left.ball, {-1, 0}};
    for (const BallIndex ball : ballsOf(joint.place)) {
        joint.reach += m_scene.balls[ball].radius;
    }
    joint.restitution = restitutionAt(m_scene, joint.place);
    joint.stiffness = stiffnessAt(m_scene, joint.place);
    joint.impedance = joint.isSoft() ? std::sqrt(joint.stiffness * reducedMassAt(m_scene, joint.place)) : 0;
    joint.sticks = sticksAt(m_scene, joint.place);
}

void TrackLine::addInclines()
{
    const bool wraps = m_scene.arena.boundary == Boundary::Wrap;
    double start = 0;
    double elevation = 0;
    for (const Section& section : m_scene.sections.empty() ? std::vector<Section>(1) : m_scene.sections) {
        if (wraps && start >= m_scene.arena.width) {
            break;
        }
        const Vec2 along = fromPolar(m_scene.gravity, section.slope);
        const double sine = fromPolar(1, section.slope).y;
        m_inclines.push_back(
            {start, start + section.length, -along.y, section.friction * along.x, sine, elevation - sine * start});
        elevation += sine * section.length;
        start += section.length;
    }
    const Incline whole = wraps ? Incline{0, m_scene.arena.width} : Incline{};
    m_inclines.front().from = whole.from;
    m_inclines.back().until = whole.until;
}

std::size_t TrackLine::jointOf(const SoftContact& contact) const
{
    return reduced(m_places[contact.ball] + (contact.normal.x > 0 ? 0 : size() - 1));
}

std::size_t TrackLine::inclineAt(double x) const
{
    return std::ranges::upper_bound(m_inclines.begin(), m_inclines.end() - 1, x, {}, &Incline::until) -
           m_inclines.begin();
}

/// m/s²: the most that its weight and its push give any cart with this velocity.
double TrackLine::pullAt(const SimulationState& state, double velocity) const
{
    double greatest = 0;
    for (BallIndex ball = 0; ball < m_scene.ballCount(); ++ball) {
        if (const Body& body = state.bodies[ball]; body.velocity.x == velocity) {
            const Ball& own = m_scene.balls[ball];
            const double x = body.position.x;
            const double sine = own.thread ? std::sin(swingOf(m_scene, *own.thread, x)) : m_inclines[inclineAt(x)].sine;
            const double push = state.pushes.empty() ? 0 : state.pushes[ball];
            greatest = std::max(greatest, m_scene.gravity * std::abs(sine) + std::abs(push) / own.mass);
        }
    }
    return greatest;
}

double TrackLine::gapByPositions(const SimulationState& state, std::size_t place, double estimate) const
{
    const Arena& arena = m_scene.arena;
    const std::optional<BallIndex> left = station(place).ball;
    const std::optional<BallIndex> right = station(place + 1).ball;
    const double gap = (right ? state.bodies[*right].position.x : arena.width) -
                       (left ? state.bodies[*left].position.x : 0) - joint(place).reach;
    return arena.boundary == Boundary::Wrap ? gap + arena.width * std::round((estimate - gap) / arena.width) : gap;
}

StationRange TrackLine::trainAt(const SimulationState& state, std::size_t place) const
{
    return rangeAround(place, [&](std::size_t joint) { return isCoupled(state, joint); });
}

TouchingPair TrackLine::pairOf(std::size_t place, StationRange left, StationRange right) const
{
    TouchingPair pair{{sideOf(left, place), sideOf(right, place + 1)}, joint(place).place.normal};
    if (pair.normal.x < 0) {
        std::swap(pair.sides[0], pair.sides[1]);
    }
    return pair;
}

ContactSide TrackLine::sideOf(StationRange train, std::size_t front) const
{
    if (!station(front).ball) {
        return {};
    }
    const Station* anchor = anchorIn(train);
    return {std::span(m_balls).subspan(reduced(train.first), train.end - train.first), inverseMass(train),
            anchor ? anchor->ball : station(front).ball};
}

StationRange TrackLine::joined(StationRange left, StationRange right) const
{
    return {left.first, std::min(left.end + (right.end - right.first), left.first + size())};
}

double TrackLine::inverseMass(StationRange range) const
{
    double mass = 0;
    for (std::size_t place = range.first; place < range.end; ++place) {
        mass += station(place).mass;
    }
    return anchorIn(range) ? 0 : 1 / mass;
}

const Station* TrackLine::anchorIn(StationRange range) const
{
    for (std::size_t place = range.first; place < range.end; ++place) {
        if (station(place).isFixed()) {
            return &station(place);
        }
    }
    return nullptr;
}

} // namespace carom
