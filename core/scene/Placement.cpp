#include "core/scene/Placement.h"

#include "core/scene/Geometry.h"
#include "core/scene/Limits.h"
#include "core/scene/OverlapIndex.h"
#include "core/scene/Random.h"
#include "core/scene/Rounding.h"

#include <algorithm>

namespace carom {

namespace {

bool liesInside(const Arena& arena, Vec2 position, double radius)
{
    return std::ranges::all_of(wallGaps(arena, position, radius),
                               [&](const WallGap& wall) { return wall.gap >= -touchingGap(radius, position); });
}

/// Nearly in line with the obstacle, the ball touches it exactly: that is how rows and cradles are built.
Vec2 beside(const Arena& arena, const Ball& obstacle, Vec2 wish, double radius, double step)
{
    constexpr double inLine = 0.25; // The sine of about 15 degrees.
    const Vec2 offset = separation(arena, obstacle.position, wish);
    const Vec2 away = offset == Vec2{} ? Vec2{1, 0} : unit(offset);
    const double reach = obstacle.radius + radius;
    const auto typed = [](double value) { return roundedToDigits(value, 15); };
    if (std::abs(away.y) < inLine) {
        return {typed(obstacle.position.x + std::copysign(reach, away.x)), obstacle.position.y};
    }
    if (std::abs(away.x) < inLine) {
        return {obstacle.position.x, typed(obstacle.position.y + std::copysign(reach, away.y))};
    }
    // Rounding moves a point by at most 0.71 steps.
    return roundedToStep(obstacle.position + away * (reach + 0.71 * step), step);
}

} // namespace

double suitableRadius(const Scene& scene)
{
    return scene.balls.empty() ? roundedToDigits(std::min(scene.arena.width, scene.arena.height) / 16, 2)
                               : scene.balls.back().radius;
}

std::optional<Vec2> freeSpotNear(const Scene& scene, Vec2 wish, double radius)
{
    const Arena& arena = scene.arena;
    constexpr double spotsAcross = 200;
    const double step = niceAtLeast(std::max(arena.width, arena.height) / spotsAcross);
    const int rows = scene.track ? 0 : static_cast<int>(arena.height / step);
    const int columns = static_cast<int>(arena.width / step);
    const OverlapIndex index(scene);

    // A spot with some air around it looks better; a tight one will do.
    for (const double clearance : {1.5 * radius, radius}) {
        std::optional<Vec2> best;
        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column <= columns; ++column) {
                const Vec2 spot = onTrackIfAny(scene, {column * step, row * step});
                if ((!best || length(spot - wish) < length(*best - wish)) && liesInside(arena, spot, radius) &&
                    index.hasRoom(spot, clearance)) {
                    best = spot;
                }
            }
        }
        if (best) {
            return onTrackIfAny(scene, roundedToStep(*best, step));
        }
    }
    return std::nullopt;
}

Vec2 quietestSpot(const Scene& scene)
{
    constexpr BallIndex mostBalls = 100;
    constexpr double spotsAcross = 60;
    constexpr double wayAhead = 0.15; // Of the arena, for a ball of the mean speed.
    const Arena& arena = scene.arena;
    Vec2 best = arena.centre();
    if (scene.ballCount() > mostBalls) {
        return best;
    }
    double speeds = 0;
    for (const Ball& ball : scene.balls) {
        speeds += length(ball.velocity);
    }
    const double size = std::max(arena.width, arena.height);
    const double seconds = speeds > 0 ? wayAhead * size * scene.ballCount() / speeds : 0;
    const auto clearanceOf = [&](Vec2 spot) {
        // The two edges of a corner count together, since a ball there can hardly be thrown.
        double least =
            1 / std::hypot(1 / std::min(spot.x, arena.width - spot.x), 1 / std::min(spot.y, arena.height - spot.y));
        for (const Ball& ball : scene.balls) {
            const Vec2 way = ball.velocity * seconds;
            const Vec2 offset = separation(arena, ball.position, spot);
            const double share = way == Vec2{} ? 0 : std::clamp(dot(offset, way) / dot(way, way), 0.0, 1.0);
            least = std::min(least, length(offset - way * share) - ball.radius);
        }
        return least;
    };
    const double step = niceAtLeast(size / spotsAcross);
    double widest = clearanceOf(best);
    for (int row = 1; (row + 0.5) * step < arena.height; ++row) {
        for (int column = 1; (column + 0.5) * step < arena.width; ++column) {
            const Vec2 spot{column * step, row * step};
            if (const double clearance = clearanceOf(spot); clearance > widest) {
                widest = clearance;
                best = spot;
            }
        }
    }
    return best;
}

std::optional<Vec2> dragTarget(const Scene& scene, BallIndex ball, Vec2 wish, double step)
{
    constexpr int attempts = 4;
    const double radius = scene.balls[ball].radius;
    const OverlapIndex index(scene, ball);
    Vec2 spot = roundedToStep(wrapped(scene.arena, wish), step);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        spot = onTrackIfAny(scene, confined(scene.arena, spot, radius));
        const auto obstacle = index.obstacle(spot, radius);
        if (const WallFace* face = index.wallThrough(spot, radius)) { // The ball then rests against it exactly.
            const WallTouch touch = touchWith(*face, spot, radius);
            spot += (touch.normal == Vec2{} ? perpendicular(face->along) : touch.normal) * touch.gap;
            spot = {roundedToDigits(spot.x, 15), roundedToDigits(spot.y, 15)};
            continue;
        }
        if (!obstacle) {
            return spot;
        }
        spot = beside(scene.arena, scene.balls[*obstacle], spot, radius, step);
    }
    return std::nullopt;
}

std::optional<Scene> separated(Scene scene, const std::function<bool(double)>& keepGoing)
{
    constexpr int mostTries = 20'000;
    constexpr double goldenAngle = 137.50776405; // Degrees; the spiral then covers the plane evenly.
    OverlapIndex index(scene.rules());
    std::vector<BallIndex> crowded;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (!keepGoing(0)) {
            return std::nullopt;
        }
        Ball& next = scene.balls[ball];
        next.position = confined(scene.arena, next.position, next.radius);
        !index.hasRoom(next.position, next.radius) ? crowded.push_back(ball)
                                                   : index.insert(ball, next.position, next.radius);
    }
    double done = 0;
    for (const BallIndex ball : crowded) {
        if (!keepGoing(done++ / static_cast<double>(crowded.size()))) {
            return std::nullopt;
        }
        Ball& next = scene.balls[ball];
        int tries = 1;
        const auto candidate = [&] {
            const Vec2 step = fromPolar(next.radius * (0.08 * std::sqrt(tries) + 0.005 * tries), goldenAngle * tries);
            return onTrackIfAny(scene, confined(scene.arena, wrapped(scene.arena, next.position + step), next.radius));
        };
        while (tries < mostTries && !index.hasRoom(candidate(), next.radius)) {
            ++tries;
        }
        if (tries == mostTries) {
            break;
        }
        next.position = candidate();
        index.insert(ball, next.position, next.radius);
    }
    return scene;
}

std::vector<Vec2> randomSpots(const Scene& scene, BallIndex count, double radius, std::uint64_t seed)
{
    // So many misses in a row mean that the arena is as full as chance can make it.
    constexpr int patience = 500;
    const Arena& arena = scene.arena;
    const double step = powerOfTenAtMost(radius / 5);
    OverlapIndex index(scene);
    Random random(seed);
    std::vector<Vec2> spots;
    for (int misses = 0; spots.size() < count && misses < patience;) {
        const Vec2 anywhere{random.between(radius, arena.width - radius),
                            random.between(radius, arena.height - radius)};
        const Vec2 spot = onTrackIfAny(scene, roundedToStep(anywhere, step));
        if (!liesInside(arena, spot, radius) || !index.hasRoom(spot, radius)) {
            ++misses;
            continue;
        }
        index.insert(scene.ballCount() + static_cast<BallIndex>(spots.size()), spot, radius);
        spots.push_back(spot);
        misses = 0;
    }
    return spots;
}

Vec2 fitOpenArena(Scene& scene)
{
    Vec2 least = scene.balls.front().position;
    Vec2 most = least;
    Vec2 edge = least;
    double largest = 0;
    for (const Ball& ball : scene.balls) {
        edge = {std::min(edge.x, ball.position.x - ball.radius), std::min(edge.y, ball.position.y - ball.radius)};
        least = {std::min(least.x, ball.position.x), std::min(least.y, ball.position.y)};
        most = {std::max(most.x, ball.position.x), std::max(most.y, ball.position.y)};
        largest = std::max(largest, ball.radius);
    }
    const double air = std::min(std::max(3 * largest, 0.25 * maxNorm(most - least)), limits::maxLength);
    const double step = niceAtLeast(std::max(air / 3, limits::minLength));
    const auto roundedUp = [&](double length) { return roundedToDigits(std::ceil(length / step) * step, 15); };
    const Vec2 shift{edge.x < 0 ? roundedUp(air - least.x) : 0, edge.y < 0 ? roundedUp(air - least.y) : 0};
    for (Ball& ball : scene.balls) {
        ball.position += shift;
    }
    scene.arena = {roundedUp(most.x + shift.x + air), roundedUp(most.y + shift.y + air), Boundary::Open};
    return shift;
}

} // namespace carom
