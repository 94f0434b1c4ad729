#include "ui/results/HandMoves.h"

#include "core/text/BallNames.h"

#include <QCoreApplication>

#include <algorithm>

namespace carom {

namespace {

bool continuesMove(const Change& change, const Change& before, double pause)
{
    const auto keepsBalls = [](const Change& some) { return some.added.empty() && some.removed.empty(); };
    if (!keepsBalls(change)) {
        return false;
    }
    // A throw is two changes of one moment: the hand lets go, and gives the velocity.
    const bool isThrow = keepsBalls(before) && before.balls.empty() && !before.rules && change.held.empty() &&
                         change.time <= endOfMoment(before.time);
    return !before.held.empty() || isThrow ||
           (keepsBalls(before) && change.held.empty() && change.time - before.time <= pause &&
            !change.rules == !before.rules &&
            std::ranges::equal(change.balls, before.balls, {}, &BallChange::ball, &BallChange::ball));
}

/// The changes around this one that only carry the same balls on. They share a leg, and so take no search.
HandMove carryAround(const Legs& legs, std::size_t change)
{
    const Leg& leg = legs.after(change + 1);
    if (leg.held.empty()) {
        return {change, change};
    }
    return {leg.changes - 1, &leg == &legs.all().back() ? legs.changes().size() - 1 : (&leg + 1)->changes - 2};
}

} // namespace

HandMoves handMovesAround(const Legs& legs, double from, double now, double until, double pause)
{
    constexpr std::size_t mostMoves = 100;  // On either side.
    constexpr std::size_t mostSteps = 4000; // Likewise; a slider is dragged for a minute in so many.
    const std::vector<const Change*>& changes = legs.changes();
    const auto countUpTo = [&](double time) {
        return static_cast<std::size_t>(std::ranges::upper_bound(changes, time, {}, &Change::time) - changes.begin());
    };
    const auto begins = [&](std::size_t change) {
        return change == 0 || !continuesMove(*changes[change], *changes[change - 1], pause);
    };
    const std::size_t begin = from > 0 ? countUpTo(startOfMoment(from)) : 0;
    const std::size_t end = countUpTo(endOfMoment(until));

    std::size_t change = std::min(countUpTo(endOfMoment(now)), end);
    for (std::size_t steps = 0, count = 0; change > begin && steps < mostSteps && count < mostMoves; ++steps) {
        change = carryAround(legs, change - 1).first;
        count += begins(change) ? 1 : 0;
    }
    HandMoves moves{change > begin ? changes[change - 1]->time : from, until};
    for (std::size_t steps = 0; change < end; ++steps) {
        if (steps == 2 * mostSteps || (moves.all.size() == 2 * mostMoves && begins(change))) {
            moves.until = changes[change]->time;
            break;
        }
        if (moves.all.empty() || begins(change)) {
            moves.all.push_back({change, change});
        }
        moves.all.back().last = std::min(carryAround(legs, change).last, end - 1);
        change = moves.all.back().last + 1;
    }
    return moves;
}

bool precedes(const Impact& impact, const HandMove& move, const Legs& legs)
{
    // A change that begins a leg knows its place even among the impacts of its own moment.
    const Leg& leg = legs.after(move.last + 1);
    return leg.changes == move.last + 1 ? impact.number < leg.impacts
                                        : impact.time <= endOfMoment(legs.changes()[move.last]->time);
}

QString describeChange(const Legs& legs, std::size_t place)
{
    const auto named = [](const Scene& scene, const std::vector<BallIndex>& balls) {
        return balls.size() == 1 ? ballInSentence(scene, balls.front()) : ballsCalled(scene, balls);
    };
    const Change& change = *legs.changes()[place];
    const Scene& scene = *legs.after(place + 1).scene;
    if (!change.added.empty()) {
        std::vector<BallIndex> added = firstBalls(scene.balls.size());
        std::erase_if(added, [&](BallIndex ball) { return ball + change.added.size() < scene.balls.size(); });
        return QCoreApplication::translate("HandMoves", "By hand: %1 added").arg(named(scene, added));
    }
    if (!change.removed.empty()) {
        return QCoreApplication::translate("HandMoves", "By hand: %1 removed")
            .arg(named(*legs.after(place).scene, change.removed));
    }
    std::vector<BallIndex> balls = change.held;
    if (balls.empty()) {
        std::ranges::transform(change.balls, std::back_inserter(balls), &BallChange::ball);
    }
    return balls.empty() ? QCoreApplication::translate("HandMoves", "By hand: the set-up")
                         : QCoreApplication::translate("HandMoves", "By hand: %1").arg(named(scene, balls));
}

} // namespace carom
