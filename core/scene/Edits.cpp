#include "core/scene/Edits.h"

#include "core/scene/Geometry.h"
#include "core/scene/Placement.h"
#include "core/scene/Random.h"
#include "core/scene/Rounding.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Validation.h"
#include "core/scene/track/TrackEdits.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace carom {

std::variant<Scene, Problem> applied(const Edit& edit, Scene scene)
{
    auto problem = edit(scene);
    if (!problem) {
        fitContactsToScene(scene);
        problem = findProblem(scene);
    }
    if (problem) {
        return std::move(*problem);
    }
    return scene;
}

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

using Refusal = std::optional<Problem>;
using Kind = Problem::Kind;

/// An edit may be applied to another scene than it was made for, which may lack the ball.
Edit needing(BallIndex ball, Edit edit)
{
    return [ball, edit = std::move(edit)](Scene& scene) -> Refusal {
        return ball < scene.ballCount() ? edit(scene) : Problem{Kind::NoSuchBall, {ball}};
    };
}

Ball newBall(const Scene& scene)
{
    Ball ball;
    for (const Ball& model : scene.balls) {
        ball.mass = model.fixed ? ball.mass : model.mass;
    }
    // Among atoms or planets, 1 kg would be of no use.
    ball.mass = ball.mass >= 0.01 && ball.mass <= 1000 ? 1 : ball.mass;
    ball.radius = suitableRadius(scene);
    return ball;
}

void append(Scene& scene, Ball ball, Vec2 position)
{
    ball.position = position;
    ball.color = freshColor(scene);
    scene.balls.push_back(std::move(ball));
}

Refusal appendNear(Scene& scene, const Ball& ball, Vec2 wish)
{
    const auto spot = freeSpotNear(scene, wish, ball.radius);
    if (!spot) {
        return Problem{Kind::NoRoom};
    }
    append(scene, ball, *spot);
    return std::nullopt;
}

/// The ball, and all that springs hold to it other than by way of `beyond`.
std::vector<BallIndex> heldTogether(const Scene& scene, BallIndex ball, std::optional<BallIndex> beyond = {})
{
    std::vector<BallIndex> group{ball};
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const SpringRelease& spring : scene.springs) {
            const BallIndex other = spring.first == group[next] ? spring.second : spring.first;
            if ((spring.first == group[next] || spring.second == group[next]) && other != beyond &&
                !std::ranges::count(group, other)) {
                group.push_back(other);
            }
        }
    }
    return group;
}

void carry(Scene& scene, const std::vector<BallIndex>& group, Vec2 from, Vec2 to)
{
    for (const BallIndex member : group) {
        Vec2& place = scene.balls[member].position;
        place = wrapped(scene.arena, to + (place - from));
    }
}

/// What springs hold to its far side comes along.
void putAgainst(Scene& scene, BallIndex anchor, BallIndex moved)
{
    const Ball& still = scene.balls[anchor];
    const Ball& ball = scene.balls[moved];
    const Vec2 direction = unit(separation(scene.arena, still.position, ball.position));
    carry(scene, heldTogether(scene, moved, anchor), ball.position,
          still.position + direction * (still.radius + ball.radius));
}

/// Keeps the balls' order from left to right.
void lineUp(Scene& scene)
{
    std::vector<BallIndex> order(scene.balls.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](BallIndex ball) { return scene.balls[ball].position.x; });
    double taken = -limits::maxCoordinate;
    for (const BallIndex index : order) {
        Ball& ball = scene.balls[index];
        ball.position = {std::max(ball.position.x, taken + ball.radius), scene.arena.centre().y};
        ball.velocity.y = 0;
        taken = ball.position.x + ball.radius;
    }
    if (scene.arena.boundary == Boundary::Open) {
        return;
    }
    taken = scene.arena.width;
    std::ranges::reverse(order);
    for (const BallIndex index : order) {
        Ball& ball = scene.balls[index];
        ball.position.x = std::min(ball.position.x, taken - ball.radius);
        taken = ball.position.x - ball.radius;
    }
}

} // namespace

Edit changeScene(std::function<void(Scene&)> change)
{
    return [change = std::move(change)](Scene& scene) -> Refusal {
        change(scene);
        return std::nullopt;
    };
}

Edit replaceScene(Scene scene)
{
    return changeScene(
        [shared = std::make_shared<const Scene>(std::move(scene))](Scene& changed) { changed = *shared; });
}

Edit changeBall(BallIndex ball, std::function<void(Ball&)> change)
{
    return needing(ball, changeScene([ball, change = std::move(change)](Scene& scene) { change(scene.balls[ball]); }));
}

Edit fromBall(BallIndex ball, std::function<Edit(const Ball&)> make)
{
    return needing(ball, [ball, make = std::move(make)](Scene& scene) { return make(scene.balls[ball])(scene); });
}

Edit inTurn(std::vector<Edit> edits)
{
    return [edits = std::move(edits)](Scene& scene) -> Refusal {
        for (const Edit& edit : edits) {
            if (auto problem = edit(scene)) {
                return problem;
            }
        }
        return std::nullopt;
    };
}

Edit enlarge(double factor)
{
    return changeScene([factor](Scene& scene) {
        scene.arena.width *= factor;
        scene.arena.height *= factor;
        for (Ball& ball : scene.balls) {
            ball.position = ball.position * factor;
            ball.radius *= factor;
        }
        for (Section& section : scene.sections) {
            section.length *= factor;
        }
    });
}

Edit showIn(Dimension dimension, std::string symbol)
{
    return changeScene([dimension, symbol = std::move(symbol)](Scene& scene) {
        scene.units.erase(dimension);
        if (!symbol.empty()) {
            scene.units[dimension] = symbol;
        }
    });
}

Edit addBallAt(Vec2 position)
{
    return changeScene([position](Scene& scene) {
        const Ball ball = newBall(scene);
        append(scene, ball, confined(scene.arena, onTrackIfAny(scene, position), ball.radius));
    });
}

Edit addBall()
{
    return [](Scene& scene) {
        // The second comes level with the first, so that it can be hit head-on.
        const Ball ball = newBall(scene);
        const Vec2 centre = scene.arena.centre();
        if (scene.track && scene.ballCount() > 1) { // Carts are numbered from left to right.
            const Ball last = std::ranges::max(scene.balls, {}, [](const Ball& cart) { return cart.position.x; });
            return appendNear(scene, ball, last.position + Vec2{last.radius + 5 * ball.radius, 0});
        }
        if (scene.ballCount() != 1) {
            return appendNear(scene, ball, centre);
        }
        const Vec2 first = scene.balls.front().position;
        const bool goesLeft = first.x > centre.x && scene.balls.front().velocity.x <= 0;
        return appendNear(scene, ball, first + Vec2{(goesLeft ? -6 : 6) * ball.radius, 0});
    };
}

Edit duplicateBall(BallIndex ball)
{
    return needing(ball, [ball](Scene& scene) {
        const Ball copy = scene.balls[ball];
        Refusal refusal = appendNear(scene, copy, copy.position + Vec2{copy.radius, 0});
        if (!refusal) {
            copyTrackParts(scene, ball);
        }
        return refusal;
    });
}

Edit addRandomBalls(BallIndex count, const Ball& model, std::uint64_t seed)
{
    return [=](Scene& scene) -> Refusal {
        if (scene.balls.size() + count > limits::maxBalls) {
            return Problem{Kind::TooManyBalls};
        }
        if (!limits::isLength(model.radius)) {
            return Problem{Kind::Radius, {scene.ballCount()}};
        }
        const std::vector<Vec2> spots = randomSpots(scene, count, model.radius, seed);
        if (spots.size() < count) {
            return Problem{Kind::NoRoom};
        }
        const double speed = length(model.velocity);
        Random random(~seed);
        for (const Vec2 spot : spots) {
            Ball ball = model;
            ball.position = spot;
            ball.thread.reset();
            ball.velocity = fromPolar(speed, scene.track ? 180.0 * random.below(2) : random.below(360));
            ball.color = paletteColor(scene.ballCount());
            scene.balls.push_back(std::move(ball));
        }
        return std::nullopt;
    };
}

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
        scene.gravity = hasTrackParts(*shared) ? shared->gravity : scene.gravity;
        const auto isInLine = [&](const Ball& ball) {
            return ball.position.y == scene.balls.front().position.y && ball.velocity.y == 0;
        };
        if (before.track && std::ranges::all_of(scene.balls, isInLine)) {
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

Edit removeBalls(std::vector<BallIndex> balls)
{
    std::ranges::sort(balls);
    const BallIndex last = balls.empty() ? 0 : balls.back();
    return needing(last, changeScene([balls = std::move(balls)](Scene& scene) {
                       const auto removed = [&](BallIndex ball) { return std::ranges::binary_search(balls, ball); };
                       std::erase_if(scene.springs, [&](const SpringRelease& spring) {
                           return removed(spring.first) || removed(spring.second);
                       });
                       for (SpringRelease& spring : scene.springs) {
                           spring.first = numberAfterRemoving(balls, spring.first);
                           spring.second = numberAfterRemoving(balls, spring.second);
                       }
                       std::erase_if(scene.contacts, [&](const SoftContact& contact) {
                           return std::ranges::any_of(ballsOf(contact), removed);
                       });
                       for (SoftContact& contact : scene.contacts) {
                           contact.ball = numberAfterRemoving(balls, contact.ball);
                           if (contact.other) {
                               contact.other = numberAfterRemoving(balls, *contact.other);
                           }
                       }
                       renumberTrackParts(scene, balls);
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

Edit moveBall(BallIndex ball, Vec2 position)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       carry(scene, heldTogether(scene, ball), scene.balls[ball].position, position);
                   }));
}

Edit dragBall(BallIndex ball, Vec2 wish, double step)
{
    return needing(ball, [=](Scene& scene) -> Refusal {
        // The balls that come along are not in the way.
        Scene others = scene;
        std::vector<BallIndex> carried = heldTogether(scene, ball);
        removeBalls(std::move(carried))(others);
        others.balls.push_back(scene.balls[ball]);
        auto target = dragTarget(others, others.ballCount() - 1, wish, step);
        if (const auto& thread = scene.balls[ball].thread; thread && target && scene.arena.boundary != Boundary::Wrap) {
            const double quarter = thread->length * std::numbers::pi / 2;
            target->x = std::clamp(target->x, thread->restX - quarter, thread->restX + quarter);
        }
        return target ? moveBall(ball, *target)(scene) : Problem{Kind::NoRoom};
    });
}

Edit setVelocity(BallIndex ball, Vec2 velocity)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       for (const BallIndex member : heldTogether(scene, ball)) {
                           scene.balls[member].velocity = {velocity.x, scene.track ? 0 : velocity.y};
                       }
                   }));
}

Edit setRadius(BallIndex ball, double radius, bool massFollowsArea)
{
    return needing(ball, changeScene([=](Scene& scene) {
                       Ball& changed = scene.balls[ball];
                       if (massFollowsArea && radius > 0) {
                           changed.mass = roundedToDigits(changed.mass * std::pow(radius / changed.radius, 2), 14);
                       }
                       changed.radius = radius;
                       for (const SpringRelease& spring : scene.springs) {
                           if (spring.first == ball || spring.second == ball) {
                               putAgainst(scene, ball, spring.first == ball ? spring.second : spring.first);
                           }
                       }
                   }));
}

Edit setFixed(BallIndex ball, bool fixed)
{
    return changeBall(ball, [fixed](Ball& changed) {
        changed.fixed = fixed;
        if (fixed) {
            changed.velocity = {};
        }
    });
}

Edit setArena(const Arena& arena)
{
    return [arena](Scene& scene) -> Refusal {
        if (!limits::isLength(arena.width) || !limits::isLength(arena.height)) {
            return Problem{Kind::ArenaSize};
        }
        // A last section that ended with the track still does.
        if (!scene.sections.empty() && arena.width != scene.arena.width &&
            std::abs(sectionStart(scene, scene.sections.size()) / scene.arena.width - 1) < tolerance::touch) {
            const double left = roundedToDigits(arena.width - sectionStart(scene, scene.sections.size() - 1), 14);
            scene.sections.back().length = limits::isLength(left) ? left : scene.sections.back().length;
        }
        scene.arena = arena;
        for (Ball& ball : scene.balls) {
            ball.position = wrapped(arena, onTrackIfAny(scene, ball.position));
        }
        return std::nullopt;
    };
}

Edit setTrack(bool track)
{
    return changeScene([track](Scene& scene) {
        scene.track = track;
        if (track) {
            lineUp(scene);
            for (const SpringRelease& spring : scene.springs) {
                putAgainst(scene, spring.first, spring.second);
            }
        } else {
            dropTrackParts(scene);
        }
    });
}

Edit addSpring(const SpringRelease& spring)
{
    return needing(std::max(spring.first, spring.second), changeScene([spring](Scene& scene) {
                       putAgainst(scene, spring.first, spring.second);
                       scene.springs.push_back(spring);
                       const std::vector<BallIndex> group = heldTogether(scene, spring.first);
                       const bool held =
                           std::ranges::any_of(group, [&](BallIndex ball) { return scene.balls[ball].fixed; });
                       setVelocity(spring.first, held ? Vec2{} : scene.balls[spring.first].velocity)(scene);
                   }));
}

} // namespace edits

} // namespace carom
