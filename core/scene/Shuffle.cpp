#include "core/scene/Shuffle.h"

#include "core/scene/Limits.h"
#include "core/scene/Placement.h"
#include "core/scene/Random.h"
#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace carom {

namespace {

/// A ball of this radius, as a share of the arena's shorter side, can still pass one like it.
constexpr double widestRandomBall = 0.22;

/// m² that a ball covers, or on a track m.
double footprintOf(const Scene& scene, double radius)
{
    return scene.track ? 2 * radius : std::numbers::pi * radius * radius;
}

double floorSpaceOf(const Scene& scene)
{
    return scene.track ? scene.arena.width : scene.arena.width * scene.arena.height;
}

/// The free ball of the median mass, which one odd ball does not change.
Ball typicalBallOf(const Scene& scene)
{
    std::vector<BallIndex> free = firstBalls(scene.balls.size());
    std::erase_if(free, [&](BallIndex ball) { return scene.balls[ball].fixed; });
    if (free.empty()) {
        return {{}, {}, 1, suitableRadius(scene)};
    }
    const auto middle = free.begin() + std::ssize(free) / 2;
    std::ranges::nth_element(free, middle, {}, [&](BallIndex ball) { return std::pair(scene.balls[ball].mass, ball); });
    return scene.balls[*middle];
}

/// The stop of the lightest of ten round masses, from 0.5 to 4 times a power of ten. Each of them gives the same stop.
int lightestStopAround(double mass)
{
    return nearestStop(powerOfTenAtMost(2 * mass) / 2);
}

std::vector<double> roundMassesBetween(double least, double most)
{
    std::vector<double> masses{least};
    for (int stop = nearestStop(least); numberAtStop(stop) < most; ++stop) {
        masses.insert(masses.end(), numberAtStop(stop) > least ? 1 : 0, numberAtStop(stop));
    }
    masses.insert(masses.end(), most > least ? 1 : 0, most);
    return masses;
}

std::vector<double> decadeOfMasses(int lightestStop)
{
    return roundMassesBetween(numberAtStop(lightestStop), numberAtStop(lightestStop + stopsPerDecade - 1));
}

/// A crowd gets only four masses, so that the speeds of each kind can be compared as in a gas.
std::vector<double> massesForShuffling(const Ball& model, std::size_t count)
{
    constexpr std::size_t crowd = 20;
    const std::vector<double> all = decadeOfMasses(lightestStopAround(model.mass));
    return count < crowd ? all : std::vector{all.at(0), all.at(3), all.at(6), all.at(9)};
}

/// Each ball draws from its own part of the `masses`, so that there are light and heavy ones even among few, and no
/// two alike while that can be helped.
std::vector<double> dealMasses(const std::vector<double>& masses, std::size_t count, Random& random)
{
    std::vector<double> dealt(count);
    for (std::size_t ball = 0; ball < count; ++ball) {
        const std::size_t first = ball * masses.size() / count;
        const std::size_t choices = std::max<std::size_t>(1, (ball + 1) * masses.size() / count - first);
        dealt[ball] = masses[first + random.below(static_cast<std::uint32_t>(choices))];
        std::swap(dealt[ball], dealt[random.below(static_cast<std::uint32_t>(ball + 1))]);
    }
    return dealt;
}

/// Whether `count` balls like `model`, with these masses in equal shares, cover at most `room`.
bool leaveRoom(const Scene& scene, const Ball& model, const std::vector<double>& masses, std::size_t count, double room)
{
    double covered = 0;
    for (const double mass : masses) {
        covered += footprintOf(scene, radiusLike(model, mass));
    }
    return covered / static_cast<double>(masses.size()) * static_cast<double>(count) <= room &&
           radiusLike(model, masses.back()) <= widestRandomBall * std::min(scene.arena.width, scene.arena.height);
}

double nextSmallerRound(double radius)
{
    return numberAtStop(nearestStop(radius) - 1);
}

/// Gives the `balls` random places that are clear of those in the scene. False if there are not enough.
bool scatter(Scene scene, std::vector<Ball>& balls, Random& random)
{
    // The large ones go first: the small fit into the gaps, but not the other way round.
    std::map<double, std::vector<Ball*>, std::greater<>> byRadius;
    for (Ball& ball : balls) {
        byRadius[ball.radius].push_back(&ball);
    }
    for (const auto& [radius, alike] : byRadius) {
        const std::vector<Vec2> spots = randomSpots(scene, static_cast<BallIndex>(alike.size()), radius,
                                                    random.below(std::numeric_limits<std::uint32_t>::max()));
        if (spots.size() < alike.size()) {
            return false;
        }
        for (std::size_t place = 0; place < spots.size(); ++place) {
            alike[place]->position = spots[place];
            scene.balls.push_back(*alike[place]);
        }
    }
    return true;
}

/// Puts the carts on the track in their order. Each gets a share of the free length, and stands anywhere in it.
void spreadAlongTrack(const Scene& scene, std::vector<Ball>& carts, Random& random)
{
    double spare = scene.arena.width;
    for (const Ball& cart : carts) {
        spare -= 2 * cart.radius;
    }
    const double share = spare / static_cast<double>(carts.size());
    double taken = 0;
    for (Ball& cart : carts) {
        const double x = taken + cart.radius + share * random.between(0.25, 0.75);
        cart.position = onTrackIfAny(scene, {roundedToStep(x, powerOfTenAtMost(share / 5)), 0});
        taken += 2 * cart.radius + share;
    }
}

/// m/s: 1, 2 or 5 times a power of ten. Velocities from roundVelocity() give the same again.
double typicalSpeedOf(const Scene& scene)
{
    std::vector<double> speeds(scene.balls.size());
    std::ranges::transform(scene.balls, speeds.begin(), [](const Ball& ball) { return length(ball.velocity); });
    std::erase(speeds, 0.0);
    if (speeds.empty()) {
        return niceAtLeast(scalesOf(scene).speed / 1.4);
    }
    // One ball that was thrown does not change the median. Balls that creep must not make the others do so.
    constexpr double longestCrossing = 10; // s.
    std::ranges::sort(speeds);
    const double least = std::min(speeds.back(), scalesOf(scene).length / longestCrossing);
    return niceAtLeast(std::max(speeds[speeds.size() / 2], least) / 1.4);
}

/// Its components are whole tenths of `speed`, and its size is from 0.75 to 1.35 times that.
Vec2 roundVelocity(double speed, bool onTrack, Random& random)
{
    Vec2 tenths;
    while (length(tenths) < 7.5 || length(tenths) > 13.5) {
        tenths = {random.below(27) - 13.0, onTrack ? 0 : random.below(27) - 13.0};
    }
    return roundedToStep(tenths * (speed / 10), speed / 10);
}

/// Gives the balls sizes like `model`, or smaller ones if need be, and places among those in the scene.
bool sizeAndPlace(const Scene& scene, Ball model, std::vector<Ball>& balls, Random& random)
{
    constexpr int attempts = 5;
    const std::vector<double> masses = massesForShuffling(model, balls.size());
    while (!leaveRoom(scene, model, masses, balls.size(), (scene.track ? 0.5 : 0.3) * floorSpaceOf(scene))) {
        model.radius = nextSmallerRound(model.radius);
    }
    for (int attempt = 0; attempt < attempts; ++attempt) {
        for (Ball& ball : balls) {
            ball.radius = radiusLike(model, ball.mass);
        }
        if (scene.track) {
            spreadAlongTrack(scene, balls, random);
            return true;
        }
        if (scatter(scene, balls, random)) {
            return true;
        }
        model.radius = nextSmallerRound(model.radius);
    }
    return false;
}

std::optional<Problem> shuffleAt(double speed, Scene& scene, std::uint64_t seed)
{
    const Ball model = typicalBallOf(scene);
    Scene obstacles = scene;
    std::erase_if(obstacles.balls, [](const Ball& ball) { return !ball.fixed; });
    std::vector<Ball> balls = scene.balls;
    std::erase_if(balls, [](const Ball& ball) { return ball.fixed; });

    Random random(seed);
    const std::vector<double> masses = dealMasses(massesForShuffling(model, balls.size()), balls.size(), random);
    for (std::size_t place = 0; place < balls.size(); ++place) {
        Vec2 velocity = roundVelocity(speed, scene.track, random);
        if (scene.track && scene.arena.hasOpenEnd()) { // The carts are to meet before they leave.
            velocity.x = std::copysign(velocity.x, 2 * place < balls.size() ? 1 : -1);
        }
        balls[place].mass = masses[place];
        balls[place].velocity = velocity;
    }
    if (!sizeAndPlace(obstacles, model, balls, random)) {
        return Problem{Problem::Kind::NoRoom};
    }
    for (auto next = balls.begin(); Ball & ball : scene.balls) {
        if (!ball.fixed) {
            ball = std::move(*next++);
        }
    }
    scene.contacts.clear();
    scene.sizeFollowsMass = true;
    return std::nullopt;
}

} // namespace

RandomBalls suitableRandomBalls(const Scene& scene, BallIndex count)
{
    double free = 1;
    for (const Ball& ball : scene.balls) {
        free -= footprintOf(scene, ball.radius) / floorSpaceOf(scene);
    }
    // The fuller the arena, the smaller is the share of the free room that chance can still find.
    const double room = std::pow(std::max(free, 0.1), 2) / 4 * floorSpaceOf(scene);

    Ball model = typicalBallOf(scene);
    int stop = lightestStopAround(model.mass);
    if (scene.sizeFollowsMass) {
        while (!leaveRoom(scene, model, decadeOfMasses(stop), count, room)) {
            --stop;
        }
    } else {
        model.radius = roundedToDigits(model.radius, 2);
        while (!leaveRoom(scene, model, {model.mass}, count, room)) {
            model.radius = nextSmallerRound(model.radius);
        }
    }
    const std::vector<double> masses = decadeOfMasses(stop);
    return {count, masses.front(), masses.back(), model.radius, typicalSpeedOf(scene)};
}

bool canShuffle(const Scene& scene)
{
    const auto fixed = std::ranges::count_if(scene.balls, &Ball::fixed);
    return std::ssize(scene.balls) - fixed >= 2 && scene.springs.empty() && !hasTrackParts(scene) &&
           (scene.track ? fixed == 0 : !scene.arena.hasOpenEnd());
}

namespace edits {

Edit addRandomBalls(const RandomBalls& balls, std::uint64_t seed)
{
    return [=](Scene& scene) -> std::optional<Problem> {
        if (scene.balls.size() + balls.count > limits::maxBalls) {
            return Problem{Problem::Kind::TooManyBalls};
        }
        const auto [least, most] = std::minmax(balls.leastMass, balls.mostMass);
        if (!limits::isBetween(least, limits::minMass, most) || most > limits::maxMass) {
            return Problem{Problem::Kind::Mass, {scene.ballCount()}};
        }
        const Ball model = typicalBallOf(scene);
        Random random(seed);
        std::vector<Ball> added;
        added.reserve(balls.count);
        for (const double mass : dealMasses(roundMassesBetween(least, most), balls.count, random)) {
            const double radius = scene.sizeFollowsMass ? radiusLike(model, mass) : balls.radius;
            if (!limits::isLength(radius)) {
                return Problem{Problem::Kind::Radius, {scene.ballCount()}};
            }
            const Vec2 velocity = fromPolar(balls.speed, scene.track ? 180.0 * random.below(2) : random.below(360));
            const Rgb color = paletteColor(scene.ballCount() + static_cast<BallIndex>(added.size()));
            added.push_back({{}, velocity, mass, radius, false, color});
        }
        if (!scatter(scene, added, random)) {
            return Problem{Problem::Kind::NoRoom};
        }
        scene.balls.insert(scene.balls.end(), added.begin(), added.end());
        return std::nullopt;
    };
}

Edit shuffle(std::uint64_t seed)
{
    return [seed](Scene& scene) { return shuffleAt(typicalSpeedOf(scene), scene, seed); };
}

Edit shuffle(std::uint64_t seed, Scene present)
{
    return [seed, taken = std::make_shared<const Scene>(std::move(present))](Scene& scene) {
        const double speed = typicalSpeedOf(scene);
        scene = *taken;
        return shuffleAt(speed, scene, seed);
    };
}

} // namespace edits

} // namespace carom
