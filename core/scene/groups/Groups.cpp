#include "core/scene/groups/Groups.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/plane/PlaneEdits.h"

#include <algorithm>
#include <iterator>

namespace carom {

namespace {

/// Moves one side along `axis`, so that the box gets that size or stops at a ball. Returns the size that it gets.
double moveSide(Scene& scene, double Vec2::* axis, int side, double wish, double step)
{
    const double before = Vec2{scene.arena.width, scene.arena.height}.*axis;
    if (side == 0) {
        return before;
    }
    double needed = step;
    for (const Ball& ball : scene.balls) {
        needed = std::max(needed, (side > 0 ? ball.position.*axis : before - ball.position.*axis) + ball.radius);
    }
    const double least = roundedToStep(std::ceil(needed / step * (1 - tolerance::roundNumber)) * step, step);
    const double size = std::max(roundedToStep(wish, step), std::min(least, before));
    if (side < 0 && size != before) {
        const auto moved = [&](Vec2 place) {
            place.*axis = roundedToDigits(place.*axis + (size - before), 14);
            return place;
        };
        for (Ball& ball : scene.balls) {
            ball.position = moved(ball.position);
        }
        movePlaneParts(scene, moved);
    }
    return size;
}

} // namespace

Scene withOnly(Scene scene, std::vector<BallIndex> balls)
{
    std::ranges::sort(balls);
    std::vector<BallIndex> others;
    std::ranges::set_difference(firstBalls(scene.balls.size()), balls, std::back_inserter(others));
    edits::removeBalls(std::move(others))(scene);
    return scene;
}

std::vector<BallIndex> withSpringPartners(const Scene& scene, std::vector<BallIndex> balls)
{
    for (std::size_t known = 0; std::exchange(known, balls.size()) != balls.size();) {
        for (const SpringRelease& spring : scene.springs) {
            const bool hasFirst = std::ranges::count(balls, spring.first) > 0;
            if (hasFirst != (std::ranges::count(balls, spring.second) > 0)) {
                balls.push_back(hasFirst ? spring.second : spring.first);
            }
        }
    }
    return balls;
}

double shiftAmongThreads(const Scene& scene, const std::vector<BallIndex>& balls, double wish)
{
    for (const BallIndex moved : balls) {
        const Ball& own = scene.balls[moved];
        for (BallIndex ball = 0; own.thread && ball < scene.ballCount(); ++ball) {
            const Ball& other = scene.balls[ball];
            const double way = other.position.x - own.position.x;
            if (other.thread && way * wish > 0 && std::ranges::count(balls, ball) == 0) {
                wish = std::copysign(std::clamp(std::abs(way) - own.radius - other.radius, 0.0, std::abs(wish)), wish);
            }
        }
    }
    return wish;
}

Vec2 shiftedPosition(const Arena& arena, Vec2 position, Vec2 shift)
{
    const auto sum = [](double value, double change) {
        return change == 0 ? value : roundedToDigits(withoutNoise(value + change, value), 14);
    };
    return wrapped(arena, {sum(position.x, shift.x), sum(position.y, shift.y)});
}

std::optional<Vec2> freeShiftNear(const Rules& rules, const OverlapIndex& others, std::span<const Ball> group,
                                  Vec2 wish, double step)
{
    constexpr int mostTries = 4000;              // They reach 25 times as far as the largest radius.
    constexpr double goldenAngle = 137.50776405; // Degrees; the spiral then covers the plane evenly.
    constexpr double far = limits::maxCoordinate;
    Vec2 least{-far, -far};
    Vec2 most{far, far};
    double largest = 0;
    for (const Ball& ball : group) {
        largest = std::max(largest, ball.radius);
        if (rules.arena.hasWalls()) {
            const auto [left, right, bottom, top] = wallGaps(rules.arena, ball.position, ball.radius);
            least = {std::max(least.x, -left.gap), std::max(least.y, -bottom.gap)};
            most = {std::min(most.x, right.gap), std::min(most.y, top.gap)};
        }
    }
    if (std::max(least.x - most.x, least.y - most.y) > tolerance::touch * largest) {
        return std::nullopt;
    }
    const auto allowed = [&](Vec2 shift) {
        return Vec2{std::max(least.x, std::min(shift.x, most.x)),
                    rules.track ? 0 : std::max(least.y, std::min(shift.y, most.y))};
    };
    for (int tries = 0; tries < mostTries; ++tries) {
        const double distance = largest * (0.08 * std::sqrt(tries) + 0.005 * tries);
        const Vec2 aside = fromPolar(distance, (rules.track ? 180 : goldenAngle) * tries);
        const Vec2 shift = allowed(roundedToStep(allowed(wish) + aside, step));
        if (std::ranges::none_of(group, [&](const Ball& ball) {
                return !others.hasRoom(wrapped(rules.arena, ball.position + shift), ball.radius);
            })) {
            return shift;
        }
    }
    return std::nullopt;
}

namespace edits {

Edit dragBalls(std::vector<BallIndex> balls, BallIndex held, Vec2 wish, double step)
{
    const BallIndex last = balls.empty() ? held : std::max(held, std::ranges::max(balls));
    return needing(last, [balls = std::move(balls), held, wish, step](Scene& scene) -> std::optional<Problem> {
        std::vector<BallIndex> moved = withSpringPartners(scene, balls);
        std::ranges::sort(moved);
        OverlapIndex others(scene.rules());
        std::vector<Ball> group;
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const Ball& own = scene.balls[ball];
            std::ranges::binary_search(moved, ball) ? group.push_back(own)
                                                    : others.insert(ball, own.position, own.radius);
        }
        const Vec2 way = separation(scene.arena, scene.balls[held].position, wish);
        const std::optional<Vec2> shift = freeShiftNear(scene, others, group, way, step);
        if (!shift) {
            return Problem{Problem::Kind::NoRoom};
        }
        for (const BallIndex ball : moved) {
            scene.balls[ball].position = shiftedPosition(scene.arena, scene.balls[ball].position, *shift);
        }
        return std::nullopt;
    });
}

Edit dragSides(BoxSides sides, Vec2 size, double step)
{
    return [=](Scene& scene) {
        const double width = moveSide(scene, &Vec2::x, sides.x, size.x, step);
        const double height = moveSide(scene, &Vec2::y, sides.y, size.y, step);
        return setArena({width, height, scene.arena.boundary})(scene);
    };
}

} // namespace edits

} // namespace carom
