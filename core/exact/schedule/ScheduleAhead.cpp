#include "core/exact/schedule/Schedule.h"

// What the Schedule does for events that are not yet due.
namespace carom {

namespace {

/// The ball at that place, or the last.
BallIndex ballNear(std::span<const BallIndex> balls, std::size_t place)
{
    return balls[std::min(place, balls.size() - 1)];
}

/// Combines the conditions without a branch.
template <typename... Conditions>
bool allOf(Conditions... conditions)
{
    return (static_cast<unsigned>(conditions) & ...) != 0;
}

} // namespace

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
