#include "core/exact/schedule/Schedule.h"

#include "core/exact/ContactTimes.h"
#include "core/scene/Geometry.h"

namespace carom {

namespace {

/// The ball at that place, or the last.
BallIndex ballNear(std::span<const BallIndex> balls, std::size_t place)
{
    return balls[std::min(place, balls.size() - 1)];
}

} // namespace

void Schedule::rebuild(const Arena& arena, std::span<const Body> bodies, Instant now)
{
    m_arena = arena;
    m_bodies = bodies;
    m_now = now;
    m_grid.rebuild(arena, m_faces, bodies, now);
    m_rough.rebuild(m_grid, bodies, now);

    m_queue.reset(static_cast<BallIndex>(bodies.size()));
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        predict({&ball, 1});
    }
    m_crowding = 0;
}

void Schedule::update(std::span<const BallIndex> changed)
{
    if (changed.empty()) {
        return;
    }
    // A gas that spreads beyond the grid piles up in its outermost cells.
    constexpr std::uint64_t crowdingPerBall = 100;
    if (m_arena.boundary == Boundary::Open && m_crowding > crowdingPerBall * m_bodies.size()) {
        rebuild(m_arena, m_bodies, m_bodies[changed.front()].since);
        return;
    }
    moveClockTo(m_bodies[changed.front()].since);
    for (const BallIndex ball : changed) {
        m_grid.place(ball, m_bodies[ball].position);
        m_rough.note(ball, m_bodies[ball]);
    }
    for (const BallIndex ball : changed) {
        predictExactly(ball);
    }
}

bool Schedule::updateLonePair(std::array<BallIndex, 2> pair)
{
    const Body& first = m_bodies[pair[0]];
    const Body& second = m_bodies[pair[1]];
    m_rough.note(pair[0], first);
    m_rough.note(pair[1], second);
    // The rough search cannot tell whether the two part.
    if (estimates() && dot(second.position - first.position, second.velocity - first.velocity) >= 0) {
        const std::span findings = m_rough.findNext(pair, m_grid);
        if (findings[0].touching == 1 && findings[1].touching == 1) {
            enqueueRough(findings[0].event);
            enqueueRough(findings[1].event);
            return true;
        }
    }
    const NextContact ofFirst = nextContactOf(pair[0], touchingSlack(first.radius, first.position));
    const NextContact ofSecond = nextContactOf(pair[1], touchingSlack(second.radius, second.position));
    if (ofFirst.nearlyTouching != 1 || ofSecond.nearlyTouching != 1) {
        return false;
    }
    enqueue(pair[0], ofFirst);
    enqueue(pair[1], ofSecond);
    return true;
}

const Event& Schedule::earliest()
{
    return m_queue.earliest([this] { prefetchUpcoming(); },
                            [this](std::span<const BallIndex> due, double horizon) { prepare(due, horizon); });
}

bool Schedule::skipBookkeeping(const Event& earliest)
{
    moveClockTo(earliest.time);
    const bool isOutdated = earliest.partnerChanges != m_bodies[earliest.partner].changes;
    if (earliest.kind > Event::Kind::Estimate && !isOutdated) {
        return false;
    }
    if (earliest.kind != Event::Kind::Estimate) {
        if (earliest.crossesCells()) {
            m_grid.cross(earliest, m_bodies[earliest.ball]);
        }
        predict({&earliest.ball, 1});
    } else if (isOutdated) {
        passOver(earliest);
    } else {
        refine(earliest);
    }
    return true;
}

void Schedule::moveClockTo(Instant time)
{
    m_now = std::max(m_now, time);
    m_rough.setClock(m_now);
    if (m_rough.asksForRebuild()) {
        m_rough.rebuild(m_grid, m_bodies, m_now);
    }
}

void Schedule::predict(std::span<const BallIndex> balls)
{
    if (!estimates()) {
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
inline void Schedule::enqueueRough(Event& event)
{
    if (!m_grid.isInland(event.ball)) [[unlikely]] {
        m_rough.add(boundaryEventOf(event.ball), event);
    }
    m_queue.set(event);
}

/// Spares a search, since the ball is often hit before its second event.
void Schedule::passOver(const Event& estimate)
{
    m_queue.set({{m_rough.secondTimeOf(estimate.ball)}, estimate.second, estimate.ball, estimate.ball});
}

void Schedule::refine(const Event& estimate)
{
    const Body& body = m_bodies[estimate.ball];
    const Body& partner = m_bodies[estimate.partner];
    const Encounter encounter(body, partner, {});
    const Instant time = encounter.isOnCourse(m_graze) ? pairContactTime(body, partner, encounter) : Instant{never};
    if (time.seconds < m_rough.secondTimeOf(estimate.ball)) {
        m_queue.set({time, Event::Kind::Pair, estimate.ball, estimate.partner, estimate.partnerChanges});
    } else {
        predictExactly(estimate.ball);
    }
}

Schedule::NextContact Schedule::nextContactOf(BallIndex ball, double slack)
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

Event Schedule::boundaryEventOf(BallIndex ball) const
{
    const Body& body = m_bodies[ball];
    Event first{boundaryTime(body, m_arena), Event::Kind::Boundary, ball, ball, body.changes};
    for (const WallFace* face : m_grid.wallsNear(ball)) {
        first = std::min(first, {wallContactTime(body, *face, m_graze), Event::Kind::Wall, ball, ball, body.changes});
    }
    return first;
}

void Schedule::enqueue(BallIndex ball, const NextContact& nextContact)
{
    const Event pair{nextContact.time, Event::Kind::Pair, ball, nextContact.partner,
                     m_bodies[nextContact.partner].changes};
    const Event inside = std::min(m_grid.nextCrossing(ball, m_bodies[ball]), pair);
    m_queue.set(m_grid.isInland(ball) ? inside : std::min(inside, boundaryEventOf(ball)));
}

/// Bookkeeping may be done early and in any order. Done kind by kind, it leaves the processor little to guess.
void Schedule::prepare(std::span<const BallIndex> due, double horizon)
{
    constexpr int rounds = 2; // The few that are due yet again wait for their turn.
    if (!estimates()) {
        return;
    }
    m_toRefine.clear(due.size());
    for (int round = 0; round < rounds; ++round) {
        sortByKind(round == 0 ? due : m_toSort.balls());
        m_toSort.clear(due.size());
        for (const BallIndex ball : m_toPassOver.balls()) {
            passOver(m_queue.of(ball));
            m_toSort.addIf(m_rough.secondTimeOf(ball) <= horizon, ball);
        }
        crossEarly(m_toCross.balls());
        predict(m_toPredict.balls());
        for (const BallIndex ball : m_toPredict.balls()) {
            m_toSort.addIf(m_queue.of(ball).time.seconds <= horizon, ball);
        }
    }
    const std::span estimated = m_toRefine.balls();
    for (std::size_t k = 0; k < estimated.size(); ++k) {
        const Event& later = m_queue.of(ballNear(estimated, k + 2 * stage));
        prefetch(&m_bodies[later.ball]);
        prefetch(&m_bodies[later.partner]);
        refine(m_queue.of(estimated[k]));
    }
}

void Schedule::sortByKind(std::span<const BallIndex> balls)
{
    for (ShortList* list : {&m_toPassOver, &m_toCross, &m_toPredict}) {
        list->clear(balls.size());
    }
    for (std::size_t k = 0; k < balls.size(); ++k) {
        for (const BallIndex later :
             {ballNear(balls, k + 6 * stage), m_queue.of(ballNear(balls, k + 3 * stage)).partner}) {
            prefetch(&m_queue.of(later));
            m_rough.prefetchFor(later);
        }
        const BallIndex ball = balls[k];
        const Event& own = m_queue.of(ball);
        const Event& theirs = m_queue.of(own.partner);
        const bool isEstimate = own.kind == Event::Kind::Estimate;
        // One of two balls is enough to hold their contact.
        const bool isHeldTwice =
            allOf(own.partner < ball, theirs.partner == ball, theirs.partnerChanges == m_rough.changesOf(ball));
        const bool isNeeded = allOf(own.partnerChanges == m_rough.changesOf(own.partner), !isHeldTwice);
        m_toPassOver.addIf(allOf(isEstimate, !isNeeded), ball);
        m_toRefine.addIf(allOf(isEstimate, isNeeded), ball);
        m_toCross.addIf(own.crossesCells(), ball);
        m_toPredict.addIf(own.kind == Event::Kind::Review, ball);
    }
}

void Schedule::crossEarly(std::span<const BallIndex> balls)
{
    for (std::size_t k = 0; k < balls.size(); ++k) {
        const BallIndex later = ballNear(balls, k + 3 * stage);
        prefetch(&m_bodies[later]);
        m_grid.prefetchEntry(later);
        m_grid.prefetchCells(ballNear(balls, k + stage));
        const Event& crossing = m_queue.of(balls[k]);
        if (m_grid.mayCross(crossing, m_bodies[balls[k]], m_now)) {
            m_grid.cross(crossing, m_bodies[balls[k]]);
            m_toPredict.addIf(true, balls[k]);
        }
    }
}

/// It fetches in stages, since each needs what the one before has fetched.
void Schedule::prefetchUpcoming() const
{
    const Event& distant = m_queue.upcoming(3 * stage);
    for (const BallIndex ball : {distant.ball, distant.partner}) {
        prefetch(&m_bodies[ball]);
        m_rough.prefetchFor(ball);
        m_queue.prefetchFor(ball);
        m_grid.prefetchEntry(ball);
    }
    const Event& nearer = m_queue.upcoming(2 * stage);
    m_grid.prefetchCells(nearer.ball);
    m_grid.prefetchCells(nearer.partner);
}

} // namespace carom
