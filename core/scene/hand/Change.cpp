#include "core/scene/hand/Change.h"

#include "core/scene/Traits.h"

#include <algorithm>

namespace carom {

namespace {

/// A file cannot tell -0 from 0, so a change has only the latter.
Vec2 asSaved(Vec2 vector)
{
    return vector + Vec2{};
}

template <typename Value>
std::optional<Value> ifOther(const Value& before, const Value& after)
{
    return before == after ? std::nullopt : std::optional(after);
}

Rules withTimedPartsOf(const Rules& source, Rules rules)
{
    rules.springs = source.springs;
    rules.pushes = source.pushes;
    rules.contacts = source.contacts;
    return rules;
}

void giveValues(const BallChange& change, Ball& ball)
{
    ball.position = change.position.value_or(ball.position);
    ball.velocity = change.velocity.value_or(ball.velocity);
    ball.mass = change.mass.value_or(ball.mass);
    ball.radius = change.radius.value_or(ball.radius);
    ball.fixed = change.fixed.value_or(ball.fixed);
}

/// What a run keeps from start to end: its kind of simulation, and the parts that act at a given time.
auto kindOfRun(const Scene& scene)
{
    const Traits traits = traitsOf(scene);
    return std::tuple(scene.track, scene.method, traits.hasForces, traits.followsTrack, scene.isSoft(),
                      scene.isFromSide, scene.springs.size(), scene.pushes.size());
}

/// A method by frames knows no instant between them, and a pair that circles has no flight to take up.
bool takesChanges(const Scene& scene)
{
    return !traitsOf(scene).hasFixedStep && (scene.track || !scene.stick);
}

std::optional<Problem> makeChange(const Change& change, Scene& scene)
{
    const auto kind = kindOfRun(scene);
    Problem misfit{Problem::Kind::ChangeDoesNotFit};
    if (!takesChanges(scene) || (!change.removed.empty() && edits::removeBalls(change.removed)(scene))) {
        return misfit;
    }
    if (change.rules) {
        static_cast<Rules&>(scene) = withTimedPartsOf(scene, *change.rules);
    }
    for (const BallChange& ball : change.balls) {
        if (ball.ball >= scene.ballCount()) {
            return misfit;
        }
        giveValues(ball, scene.balls[ball.ball]);
    }
    scene.balls.insert(scene.balls.end(), change.added.begin(), change.added.end());
    for (const BallIndex ball : change.held) {
        if (ball >= scene.ballCount() || scene.balls[ball].fixed) {
            return misfit;
        }
        edits::setFixed(ball, true)(scene);
    }
    return takesChanges(scene) && kindOfRun(scene) == kind ? std::nullopt : std::optional(misfit);
}

} // namespace

bool Change::isOnlyMotion() const
{
    const auto changesBody = [](const BallChange& ball) { return ball.mass || ball.radius || ball.fixed; };
    return removed.empty() && added.empty() && !rules && std::ranges::none_of(balls, changesBody);
}

std::optional<Change> changeBetween(const Scene& before, const Scene& after)
{
    Change change{.removed = removedBalls(before, after)};
    Scene kept = before;
    if (!change.removed.empty()) {
        edits::removeBalls(change.removed)(kept);
    }
    if (kept.springs != after.springs || kept.pushes != after.pushes) {
        return std::nullopt;
    }
    if (withTimedPartsOf(kept, after) != kept.rules()) {
        change.rules = std::make_shared<const Rules>(withTimedPartsOf({}, after));
    }
    for (BallIndex index = 0; index < kept.ballCount(); ++index) {
        Ball& old = kept.balls[index];
        const Ball& ball = after.balls[index];
        if (old != ball) {
            change.balls.push_back({index, ifOther(old.position, asSaved(ball.position)),
                                    ifOther(old.velocity, asSaved(ball.velocity)), ifOther(old.mass, ball.mass),
                                    ifOther(old.radius, ball.radius), ifOther(old.fixed, ball.fixed)});
            giveValues(change.balls.back(), old);
            if (old != ball) {
                return std::nullopt;
            }
        }
    }
    change.added.assign(after.balls.begin() + kept.ballCount(), after.balls.end());
    for (Ball& ball : change.added) {
        ball.position = asSaved(ball.position);
        ball.velocity = asSaved(ball.velocity);
    }
    return change;
}

Edit edits::letGo(std::vector<BallIndex> held)
{
    return changeScene([held = std::move(held)](Scene& scene) {
        for (const BallIndex ball : held) {
            scene.balls[ball].fixed = false;
        }
    });
}

Edit edits::make(const Change& change)
{
    return [change](Scene& scene) { return makeChange(change, scene); };
}

} // namespace carom
