#include "core/exact/Schedule.h"

#include "core/exact/ContactTimes.h"
#include "core/scene/Geometry.h"

#include <bit>

namespace carom {

namespace {

/// `condition ? ifSo : ifNot` by a mask instead of a branch, which no processor could predict.
template <typename T>
T either(bool condition, T ifSo, T ifNot)
{
    using Bits = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;
    const auto other = std::bit_cast<Bits>(ifNot);
    return std::bit_cast<T>(other ^ ((other ^ std::bit_cast<Bits>(ifSo)) & (Bits{0} - Bits{condition})));
}

} // namespace

void Schedule::rebuild(const Arena& arena, std::span<const Body> bodies, Instant now)
{
    m_arena = arena;
    m_bodies = bodies;
    m_grid.rebuild(arena, bodies, now);

    m_queue.reset(static_cast<BallIndex>(bodies.size()));
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        predict(ball);
    }
    m_crowding = 0;
}

void Schedule::update(std::span<const BallIndex> changed)
{
    // A gas that spreads beyond the grid piles up in its outermost cells.
    constexpr std::uint64_t crowdingPerBall = 100;
    if (m_arena.boundary == Boundary::Open && !changed.empty() && m_crowding > crowdingPerBall * m_bodies.size()) {
        rebuild(m_arena, m_bodies, m_bodies[changed.front()].since);
        return;
    }
    for (const BallIndex ball : changed) {
        m_grid.place(ball, m_bodies[ball].position);
    }
    for (const BallIndex ball : changed) {
        predict(ball);
    }
}

bool Schedule::updateLonePair(BallIndex first, BallIndex second)
{
    const NextContact ofFirst = nextContactOf(first, touchingSlack(m_bodies[first].radius, m_bodies[first].position));
    const NextContact ofSecond =
        nextContactOf(second, touchingSlack(m_bodies[second].radius, m_bodies[second].position));
    if (ofFirst.nearlyTouching != 1 || ofSecond.nearlyTouching != 1) {
        return false;
    }
    enqueue(first, ofFirst);
    enqueue(second, ofSecond);
    return true;
}

const Event& Schedule::earliest()
{
    return m_queue.earliest([this] { prefetchUpcoming(); });
}

bool Schedule::skipBookkeeping(const Event& earliest)
{
    const BallIndex ball = earliest.ball;
    if (earliest.crossesCells()) {
        m_grid.cross(earliest, m_bodies[ball]);
    } else if (earliest.partnerChanges == m_bodies[earliest.partner].changes) {
        return false;
    }
    predict(ball);
    return true;
}

/// In stages, since each needs what the one before has fetched.
void Schedule::prefetchUpcoming() const
{
    constexpr std::size_t ballsInCache = 20000; // Below this, the later stages cost more than they save.
    const Event& distant = m_queue.upcoming(3 * stage);
    for (const BallIndex ball : {distant.ball, distant.partner}) {
        prefetch(&m_bodies[ball]);
        m_queue.prefetchFor(ball);
        m_grid.prefetchEntry(ball);
    }
    if (m_bodies.size() < ballsInCache) {
        return;
    }
    const Event& nearer = m_queue.upcoming(2 * stage);
    m_grid.prefetchCells(nearer.ball);
    m_grid.prefetchCells(nearer.partner);
    const Event& next = m_queue.upcoming(stage);
    m_grid.prefetchNeighbours(next, m_bodies);
}

NextContact Schedule::nextContactOf(BallIndex ball, double slack)
{
    if (m_usesVectors && !m_bodies[ball].creeps) {
        CellGrid::Found found;
        if (const std::optional<std::size_t> count = m_grid.gather(ball, found)) {
            std::fill_n(&found[*count], 2 * lanes, ball);
            const std::size_t padded = std::max((*count + lanes - 1) / lanes * lanes, lanes);
            NextContact nextContact;
            if (nextContactByVectors(m_bodies, ball, std::span(found).first(padded), slack, m_graze, nextContact)) {
                return nextContact;
            }
        }
    }
    return nextContactByPairs(ball, slack);
}

NextContact Schedule::nextContactByPairs(BallIndex ball, double slack)
{
    constexpr int usualNeighbours = 16;
    int neighbours = 0;
    NextContact nextContact;
    m_grid.forEachNeighbour(ball, [&](BallIndex other, Vec2 shift) {
        ++neighbours;
        const Encounter encounter(m_bodies[ball], m_bodies[other], shift);
        const double range = slack * encounter.reach;
        nextContact.nearlyTouching += dot(encounter.offset, encounter.offset) <= range * range ? 1 : 0;
        if (encounter.isOnCourse(m_graze)) {
            const Instant time = pairContactTime(m_bodies[ball], m_bodies[other], encounter);
            if (std::tie(time, other) < std::tie(nextContact.time, nextContact.partner)) {
                nextContact.time = time;
                nextContact.partner = other;
            }
        }
    });
    m_crowding += std::max(neighbours - usualNeighbours, 0);
    return nextContact;
}

void Schedule::enqueue(BallIndex ball, const NextContact& nextContact)
{
    const Body& body = m_bodies[ball];
    const Event crossing = m_grid.nextCrossing(ball, body);
    const Event pair{nextContact.time, Event::Kind::Pair, ball, nextContact.partner,
                     m_bodies[nextContact.partner].changes};
    if (!m_grid.isInland(ball) || pair.time.seconds == crossing.time.seconds) [[unlikely]] {
        m_queue.set(
            std::min({crossing, pair, {boundaryTime(body, m_arena), Event::Kind::Boundary, ball, ball, body.changes}}));
        return;
    }
    const bool hits = pair.time.seconds < crossing.time.seconds;
    m_queue.set({{std::min(pair.time.seconds, crossing.time.seconds), either(hits, pair.time.rest, crossing.time.rest)},
                 either(hits, pair.kind, crossing.kind),
                 ball,
                 either(hits, pair.partner, ball),
                 pair.partnerChanges});
}

} // namespace carom
