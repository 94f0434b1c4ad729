// The edits that remove, renumber and replace balls. Those that add some are in groups/NewBalls.cpp.

#include "core/scene/Edits.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace carom {

std::vector<BallIndex> removedBalls(const Scene& before, const Scene& after)
{
    std::vector<BallIndex> removed;
    if (after.ballCount() >= before.ballCount()) {
        return removed;
    }
    for (BallIndex ball = 0; ball < before.ballCount(); ++ball) {
        const std::size_t kept = ball - removed.size();
        if (kept == after.balls.size() || after.balls[kept] != before.balls[ball]) {
            removed.push_back(ball);
        }
    }
    if (removed.size() != before.balls.size() - after.balls.size()) {
        removed.resize(before.balls.size() - after.balls.size());
        std::iota(removed.begin(), removed.end(), after.ballCount());
    }
    return removed;
}

BallIndex numberAfterRemoving(const std::vector<BallIndex>& removed, BallIndex ball)
{
    return ball - static_cast<BallIndex>(std::ranges::lower_bound(removed, ball) - removed.begin());
}

namespace edits {

namespace {

/// Gives the parts the balls' new numbers, and drops those that name a ball without one.
void renumberParts(Scene& scene, const std::function<std::optional<BallIndex>(BallIndex)>& numberOf)
{
    const auto renumber = [&](BallIndex& ball) {
        const std::optional<BallIndex> number = numberOf(ball);
        ball = number.value_or(ball);
        return number.has_value();
    };
    const auto keepIf = [](auto& parts, const auto& stays) {
        for (auto& part : std::exchange(parts, {})) {
            if (stays(part)) {
                parts.push_back(part);
            }
        }
    };
    const auto renumberPair = [&](auto& part) { return renumber(part.first) && renumber(part.second); };
    keepIf(scene.springs, renumberPair);
    keepIf(scene.bumpers, renumberPair);
    keepIf(scene.pushes, [&](Push& push) { return renumber(push.ball); });
    keepIf(scene.contacts, [&](SoftContact& contact) {
        return renumber(contact.ball) && (!contact.other || renumber(*contact.other));
    });
}

} // namespace

Edit replaceBalls(Scene source)
{
    return changeScene([shared = std::make_shared<const Scene>(std::move(source))](Scene& scene) {
        const Rules before = scene.rules();
        scene.balls = shared->balls;
        scene.arena = shared->arena;
        scene.track = shared->track;
        scene.springs = shared->springs;
        scene.contacts = shared->contacts;
        scene.stiffness = scene.contacts.empty() ? scene.stiffness : shared->stiffness;
        scene.bumpers = shared->bumpers;
        scene.pushes = shared->pushes;
        scene.sections = shared->sections;
        scene.walls = shared->walls;
        scene.ring = shared->ring;
        scene.cover = shared->cover;
        scene.friction = shared->friction;
        scene.isFromSide = shared->isFromSide;
        scene.gravity = hasTrackParts(*shared) || hasPlaneParts(*shared) ? shared->gravity : scene.gravity;
        const auto isInLine = [&](const Ball& ball) {
            return ball.position.y == scene.balls.front().position.y && ball.velocity.y == 0;
        };
        if (before.track && !hasPlaneParts(scene) && !scene.ring && std::ranges::all_of(scene.balls, isInLine)) {
            scene.track = true;
            setArena(scene.arena)(scene);
        }
        const bool fitsWholeTrack = scene.track && scene.balls.size() <= limits::maxCarts;
        if (fitsWholeTrack && !hasTrackParts(*shared) && scene.arena.boundary != Boundary::Wrap) {
            scene.sections = before.sections;
        }
        scene.stick = before.stick &&
                      (fitsWholeTrack || (scene.ballCount() == 2 && std::ranges::none_of(scene.balls, &Ball::fixed)));
    });
}

Edit renumberBalls(std::vector<BallIndex> order)
{
    return changeScene([order = std::move(order)](Scene& scene) {
        const std::vector<Ball> balls = scene.balls;
        std::ranges::transform(order, scene.balls.begin(), [&](BallIndex ball) { return balls[ball]; });
        renumberParts(scene, [&](BallIndex ball) {
            return std::optional(static_cast<BallIndex>(std::ranges::find(order, ball) - order.begin()));
        });
    });
}

Edit removeBalls(std::vector<BallIndex> balls)
{
    std::ranges::sort(balls);
    const BallIndex last = balls.empty() ? 0 : balls.back();
    return needing(last, changeScene([balls = std::move(balls)](Scene& scene) {
                       const auto removed = [&](BallIndex ball) { return std::ranges::binary_search(balls, ball); };
                       renumberParts(scene, [&](BallIndex ball) {
                           return removed(ball) ? std::nullopt : std::optional(numberAfterRemoving(balls, ball));
                       });
                       std::vector<Ball> kept;
                       for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
                           if (!removed(ball)) {
                               kept.push_back(std::move(scene.balls[ball]));
                           }
                       }
                       scene.balls = std::move(kept);
                       scene.stick = scene.stick && (scene.track || scene.balls.size() == 2);
                   }));
}

} // namespace edits

} // namespace carom
