#include "core/scene/groups/NewBalls.h"

#include "core/scene/Geometry.h"
#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/scene/groups/Groups.h"

#include <algorithm>
#include <tuple>

namespace carom {

namespace {

/// Where a body stands, or hangs when it is not pulled aside.
Vec2 restingPlaceOf(const Ball& ball)
{
    return {ball.thread ? ball.thread->restX : ball.position.x, ball.position.y};
}

/// The nearest ball. An obstacle or a bullet is no model for a new one while there is another.
const Ball& neighbourAt(const Scene& scene, Vec2 position)
{
    return *std::ranges::min_element(scene.balls, {}, [&](const Ball& ball) {
        return std::tuple(ball.fixed, ball.look == Look::Bullet,
                          length(separation(scene.arena, position, restingPlaceOf(ball))));
    });
}

double suitableMass(const Scene& scene, const Ball& neighbour)
{
    double least = neighbour.mass;
    double most = neighbour.mass;
    BallIndex free = 0;
    for (const Ball& ball : scene.balls) {
        if (!ball.fixed) {
            least = std::min(least, ball.mass);
            most = std::max(most, ball.mass);
            ++free;
        }
    }
    // Among atoms or planets 1 kg would be of no use, and where size follows mass it has to lie among the others.
    const bool suitsKilogram = scene.sizeFollowsMass ? least <= 1 && most >= 1 : most >= 0.01 && least <= 1000;
    const bool areAlike = free > 1 && least == most;
    return free == 0 || (suitsKilogram && !areAlike && !neighbour.thread) ? 1 : neighbour.mass;
}

/// The radius for that mass at the median mass per area of the free balls, if there are any.
std::optional<double> radiusForMass(const Scene& scene, double mass)
{
    std::vector<double> radii;
    for (const Ball& ball : scene.balls) {
        if (!ball.fixed) {
            radii.push_back(radiusLike(ball, mass));
        }
    }
    if (radii.empty()) {
        return std::nullopt;
    }
    const auto median = radii.begin() + std::ssize(radii) / 2;
    std::ranges::nth_element(radii, median);
    return *median;
}

/// A thread goes along with its ball.
void shiftBody(const Arena& arena, Ball& ball, Vec2 shift)
{
    if (ball.thread) {
        ball.thread->restX = shiftedPosition(arena, restingPlaceOf(ball), shift).x;
    }
    ball.position = shiftedPosition(arena, ball.position, shift);
}

/// The corners of the rectangle that balls take up, also when their threads hang straight. There must be some.
std::pair<Vec2, Vec2> boundsOf(const std::vector<Ball>& balls)
{
    Vec2 least = balls.front().position;
    Vec2 most = least;
    for (const Ball& ball : balls) {
        for (const Vec2 place : {ball.position, restingPlaceOf(ball)}) {
            least = {std::min(least.x, place.x - ball.radius), std::min(least.y, place.y - ball.radius)};
            most = {std::max(most.x, place.x + ball.radius), std::max(most.y, place.y + ball.radius)};
        }
    }
    return {least, most};
}

/// Puts the `added` balls to the right of all that the track has. Those that hang touch a last one that does.
void putAtEndOfRow(Scene& scene, std::vector<Ball>& added)
{
    const auto restX = [](const Ball& ball) { return restingPlaceOf(ball).x; };
    const Ball last = std::ranges::max(scene.balls, {}, restX);
    const Ball first = std::ranges::min(added, {}, restX);
    const Arena endless{.boundary = Boundary::Open};
    const double step = powerOfTenAtMost(first.radius);
    const bool hangsBeside = last.thread && first.thread;
    double shift = restX(last) + last.radius + first.radius - restX(first);
    if (!hangsBeside) {
        const auto [least, most] = boundsOf(added);
        const double taken = boundsOf(scene.balls).second.x;
        const double spare = scene.arena.width - taken - (most.x - least.x);
        const double gap = spare >= 2 * step ? std::min(4 * first.radius, spare / 2) : 4 * first.radius;
        shift = roundedToStep(restX(first) + taken + gap - least.x, step) - restX(first);
    }
    const Ball* before = &last;
    for (Ball& ball : added) {
        shiftBody(endless, ball, {shift, 0});
        if (hangsBeside && ball.thread) { // It cannot be pulled aside through the one before.
            const Vec2 touching = shiftedPosition(endless, before->position, {before->radius + ball.radius, 0});
            ball.position.x = std::max(ball.position.x, touching.x);
        }
        before = &ball;
    }
    if (const double end = boundsOf(added).second.x;
        end > scene.arena.width && scene.arena.boundary != Boundary::Open) {
        const double width = roundedToStep(end + 4 * first.radius, step);
        edits::setArena({width, scene.arena.height, scene.arena.boundary})(scene);
    }
}

/// Shifts the `added` balls by about `wish`, to where they have room. False if some find none.
bool putWhereFree(const Scene& scene, std::vector<Ball>& added, Vec2 wish, bool mayStayTogether)
{
    const double step = powerOfTenAtMost(added.front().radius / 5);
    OverlapIndex others(scene);
    if (const auto shift = mayStayTogether ? freeShiftNear(scene, others, added, wish, step) : std::nullopt) {
        for (Ball& ball : added) {
            shiftBody(scene.arena, ball, *shift);
        }
        return true;
    }
    for (BallIndex index = scene.ballCount(); Ball & ball : added) {
        const std::optional<Vec2> shift = freeShiftNear(scene, others, {&ball, 1}, wish, step);
        if (!shift) {
            return false;
        }
        shiftBody(scene.arena, ball, *shift);
        others.insert(index++, ball.position, ball.radius);
    }
    return true;
}

/// Appends the balls of `source` and the parts that belong to them.
void takeOver(Scene& scene, const Scene& source)
{
    constexpr BallIndex mostRecoloured = 50; // In a crowd, a colour tells the kind.
    const BallIndex first = scene.ballCount();
    for (Ball ball : source.balls) {
        if (source.ballCount() <= mostRecoloured && std::ranges::count(scene.balls, ball.color, &Ball::color) > 0) {
            ball.color = freshColor(scene);
        }
        scene.balls.push_back(std::move(ball));
    }
    for (const SpringRelease& spring : source.springs) {
        scene.springs.push_back({first + spring.first, first + spring.second, spring.energy, spring.time});
    }
    for (Bumper bumper : source.bumpers) {
        bumper.first += first;
        bumper.second += first;
        scene.bumpers.push_back(bumper);
    }
    for (const Push& push : source.pushes) {
        scene.pushes.push_back({first + push.ball, push.force, push.from, push.until});
    }
}

std::optional<Problem> addBallsOf(Scene source, Scene& scene, std::optional<Vec2> place)
{
    if (source.balls.empty()) {
        return std::nullopt;
    }
    if (scene.balls.size() + source.balls.size() > limits::maxBalls) {
        return Problem{Problem::Kind::TooManyBalls};
    }
    source.arena = {scene.arena.width, scene.arena.height, Boundary::Open};
    if (source.track != scene.track) {
        edits::setTrack(scene.track)(source);
    }
    for (Ball& ball : source.balls) {
        ball.position = onTrackIfAny(scene, ball.position);
    }
    if (scene.track && !place && !scene.balls.empty()) {
        putAtEndOfRow(scene, source.balls);
    } else {
        const auto [least, most] = boundsOf(source.balls);
        const Vec2 centre = (least + most) / 2;
        const OverlapIndex present(scene);
        const bool isTaken = std::ranges::any_of(
            source.balls, [&](const Ball& ball) { return !present.hasRoom(ball.position, ball.radius); });
        // A copy stands a little apart from its original, on the side that has more room.
        const double apart = most.x - least.x + source.balls.front().radius / 2;
        const Vec2 beside{isTaken ? (centre.x > scene.arena.centre().x ? -apart : apart) : 0, 0};
        const bool isOutside = hasLeft(scene.arena, centre, 0);
        const Vec2 wish = place || isOutside ? place.value_or(scene.arena.centre()) - centre : beside;
        // A wrap-around arena may be so small that the group would meet itself.
        const bool fits = most.x - least.x <= scene.arena.width && most.y - least.y <= scene.arena.height;
        if (!putWhereFree(scene, source.balls, wish, fits || scene.arena.hasOpenEnd())) {
            return Problem{Problem::Kind::NoRoom};
        }
    }
    takeOver(scene, source);
    return std::nullopt;
}

} // namespace

Ball newBallAt(const Scene& scene, Vec2 position)
{
    Ball ball{.position = {}, .velocity = {}, .radius = suitableRadius(scene), .color = freshColor(scene)};
    position = onTrackIfAny(scene, position);
    if (!scene.balls.empty()) {
        const Ball& neighbour = neighbourAt(scene, position);
        ball.mass = suitableMass(scene, neighbour);
        ball.radius =
            scene.sizeFollowsMass ? radiusForMass(scene, ball.mass).value_or(neighbour.radius) : neighbour.radius;
        ball.look = neighbour.look;
        ball.thread = neighbour.thread;
        // A cradle works only if its balls touch.
        const double way = position.x - restingPlaceOf(neighbour).x;
        if (const double reach = ball.radius + neighbour.radius; ball.thread && std::abs(way) < reach + ball.radius) {
            position = shiftedPosition(scene.arena, restingPlaceOf(neighbour), {std::copysign(reach, way), 0});
        }
    }
    ball.position = confined(scene.arena, position, ball.radius);
    if (ball.thread) {
        ball.thread->restX = ball.position.x;
    }
    return ball;
}

std::vector<BallIndex> orderWithNewCarts(const Scene& scene, BallIndex firstNew)
{
    std::vector<BallIndex> order = firstBalls(scene.balls.size());
    const auto placeOf = [&](BallIndex ball) { return restingPlaceOf(scene.balls[ball]).x; };
    const auto middle = order.begin() + firstNew;
    if (scene.track && std::ranges::is_sorted(order.begin(), middle, {}, placeOf) &&
        std::ranges::is_sorted(middle, order.end(), {}, placeOf)) {
        std::ranges::inplace_merge(order, middle, {}, placeOf);
    }
    return order;
}

namespace edits {

Edit addBallAt(Vec2 position)
{
    return changeScene([position](Scene& scene) { scene.balls.push_back(newBallAt(scene, position)); });
}

Edit addBall()
{
    return [](Scene& scene) -> std::optional<Problem> {
        Vec2 wish = scene.arena.centre();
        if (scene.track && !scene.balls.empty()) { // Carts are numbered from left to right.
            std::vector added{newBallAt(scene, boundsOf(scene.balls).second)};
            putAtEndOfRow(scene, added);
            scene.balls.push_back(added.front());
            return std::nullopt;
        }
        Ball ball = newBallAt(scene, wish);
        if (scene.ballCount() == 1) { // The second comes level with the first, so that it can be hit head-on.
            const Ball& first = scene.balls.front();
            const bool goesLeft = first.position.x > wish.x && first.velocity.x <= 0;
            wish = first.position + Vec2{(goesLeft ? -6 : 6) * ball.radius, 0};
        }
        if (scene.ballCount() > 1 && !scene.arena.hasOpenEnd()) {
            wish = quietestSpot(scene);
        }
        const std::optional<Vec2> spot = freeSpotNear(scene, wish, ball.radius);
        if (!spot) {
            return Problem{Problem::Kind::NoRoom};
        }
        ball.position = *spot;
        scene.balls.push_back(std::move(ball));
        return std::nullopt;
    };
}

Edit addCopies(Scene source, std::optional<Vec2> place)
{
    return [shared = std::make_shared<const Scene>(std::move(source)), place](Scene& scene) {
        return addBallsOf(*shared, scene, place);
    };
}

Edit duplicateBalls(std::vector<BallIndex> balls)
{
    const BallIndex last = balls.empty() ? 0 : std::ranges::max(balls);
    return needing(last, [balls = std::move(balls)](Scene& scene) {
        return addBallsOf(withOnly(scene, balls), scene, std::nullopt);
    });
}

} // namespace edits

} // namespace carom
