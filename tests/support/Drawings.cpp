#include "tests/support/Drawings.h"

#include "core/scene/Random.h"
#include "core/scene/Validation.h"
#include "core/timeline/SimulationChoice.h"

#include <sstream>

namespace carom::test {
namespace {

/// Whether the straight way between two places leads through a wall.
bool leadsThrough(const Wall& wall, Vec2 from, Vec2 to)
{
    const Vec2 along = wall.to - wall.from;
    return cross(along, from - wall.from) * cross(along, to - wall.from) < 0 &&
           cross(to - from, wall.from - from) * cross(to - from, wall.to - from) < 0;
}

/// The books are kept here from the balls' states alone.
std::string faultOfFrame(const Scene& scene, const Frame& frame)
{
    const Totals& totals = frame.totals;
    double energy = totals.energyConverted + totals.elasticEnergy;
    double most = 0;
    double mass = 0;
    Vec2 momentum = totals.momentumToWalls - totals.momentumFromOutside;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& start = scene.balls[ball];
        const auto& [position, velocity] = frame.balls[ball];
        const double weight = scene.isFromSide && !start.fixed ? start.mass * scene.gravity : 0;
        const double lifted = weight * (position.y - start.position.y);
        energy += kineticEnergy(start.mass, velocity) - kineticEnergy(start.mass, start.velocity) + lifted;
        most += kineticEnergy(start.mass, start.velocity) + std::abs(lifted) + weight * start.radius;
        mass += start.mass;
        momentum += (velocity - start.velocity) * start.mass;
    }
    std::ostringstream fault;
    const Vec2 weighed = scene.isFromSide ? Vec2{0, -scene.gravity * movingMass(scene) * frame.time} : Vec2{};
    const double scale = 1e-6 * std::sqrt(2 * most * mass) + 1e-12 * maxNorm(weighed);
    if (!(std::abs(energy) <= 1e-7 * most) || totals.energyConverted < -1e-7 * most) {
        fault << "the energy is off by " << energy / most << " with " << totals.energyConverted << " J converted";
    } else if (!(maxNorm(momentum) <= scale) ||
               (scene.friction == 0 && maxNorm(totals.momentumFromOutside - weighed) > scale)) {
        fault << "the momentum is off by " << maxNorm(momentum);
    } else if (const std::optional<Problem> problem = findProblem(sceneFrom(scene, frame))) {
        fault << "its frame has the problem " << static_cast<int>(problem->kind);
    }
    return fault.str();
}

} // namespace

Scene randomDrawing(std::uint64_t seed, bool isSoft)
{
    Random random(seed);
    const auto oneOf = [&](std::initializer_list<double> values) {
        return values.begin()[random.below(static_cast<std::uint32_t>(values.size()))];
    };
    Scene scene;
    scene.isFromSide = seed % 4 < 2;
    scene.friction = seed % 4 == 2 ? oneOf({0.01, 0.05, 0.3}) : 0;
    scene.arena = {6, 4, static_cast<Boundary>(random.below(3) > 0 ? 0 : random.below(scene.isFromSide ? 2 : 3))};
    const bool isElastic = random.below(4) == 0;
    scene.restitution = isElastic ? 1 : oneOf({0, 0.3, 0.5, 0.9, 1});
    scene.wallRestitution = isElastic ? 1 : oneOf({0, 0.5, 0.8, 1});
    scene.stiffness = isSoft ? 1e5 : rigid;
    const auto onGrid = [&](double step) {
        return Vec2{step * random.below(static_cast<std::uint32_t>(6 / step) + 1),
                    step * random.below(static_cast<std::uint32_t>(4 / step) + 1)};
    };
    const auto keepIfValid = [&](auto& list, const auto& item) {
        list.push_back(item);
        findProblem(scene) ? list.pop_back() : void();
    };
    for (std::uint32_t walls = random.below(seed % 16 == 0 ? 100 : 10); walls > 0; --walls) {
        const Vec2 from = !scene.walls.empty() && random.below(2) == 0 ? scene.walls.back().to : onGrid(0.5);
        const Vec2 to = random.below(3) == 0 ? onGrid(0.5) : from + (onGrid(0.5) - Vec2{3, 2}) / 2;
        keepIfValid(scene.walls, Wall{from, to, isElastic || random.below(4) > 0 ? std::nullopt : std::optional(0.3)});
    }
    const bool isRound = random.below(2) == 0; // Round numbers make ties and exact fits.
    for (std::uint32_t tries = 1 + random.below(isSoft ? 8 : 30); tries > 0 && scene.ballCount() < 20; --tries) {
        Ball ball{isRound ? onGrid(0.25) : Vec2{random.between(0, 6), random.between(0, 4)},
                  {},
                  oneOf({0.5, 1, 1, 4}),
                  isRound ? oneOf({0.125, 0.25, 0.25}) : random.between(0.08, 0.35),
                  random.below(10) == 0};
        if (!ball.fixed && random.below(3) > 0) {
            ball.velocity = isRound ? onGrid(1) - Vec2{3, 2} : fromPolar(oneOf({0.3, 3, 10}), random.between(0, 360));
        }
        keepIfValid(scene.balls, ball);
    }
    return scene;
}

Scene fallingBalls(BallIndex count, double restitution, std::uint64_t seed)
{
    Random random(seed);
    const auto columns = static_cast<BallIndex>(std::lround(12 * std::sqrt(count / 200.0)));
    Scene scene;
    scene.arena = {0.4 * columns, 1 + 0.4 * std::ceil(1.0 * count / columns)};
    scene.isFromSide = true;
    scene.restitution = scene.wallRestitution = restitution;
    for (BallIndex ball = 0; ball < count; ++ball) {
        const BallIndex row = ball / columns;
        const double kind = random.below(3);
        const Vec2 place{0.2 + 0.4 * (ball % columns) + random.between(-0.03, 0.03), 0.7 + 0.4 * row};
        scene.balls.push_back({place, {}, 1 + kind, 0.12 + 0.02 * kind, false, paletteColor(row)});
    }
    return scene;
}

std::string faultOfDrawing(const Scene& scene, double until)
{
    constexpr std::uint64_t mostSteps = 30'000'000;
    constexpr double pause = 0.004; // s in which a ball cannot get round the end of a wall.
    const std::unique_ptr<Simulation> simulation = simulationFor(std::make_shared<const Scene>(scene));
    Frame last = startFrame(scene);
    std::uint64_t steps = 0;
    for (int look = 1; last.time < until; ++look) {
        const double time = std::min(look * pause, until);
        for (Simulation::Step step{}; (step = simulation->step(time)) != Simulation::Step::Arrived;) {
            if (const std::optional<Problem>& reason = simulation->stopReason()) {
                const bool mayStop = reason->kind == Problem::Kind::Jam || reason->kind == Problem::Kind::TooSoft;
                return mayStop ? "" : "it stops for the reason " + std::to_string(static_cast<int>(reason->kind));
            }
            if (++steps > mostSteps) {
                return "it gets no further than " + std::to_string(time) + " s";
            }
        }
        Frame frame = simulation->frameAt(simulation->state(), time);
        std::string fault = faultOfFrame(scene, frame);
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const Vec2 from = last.balls[ball].position;
            const Vec2 to = frame.balls[ball].position;
            const auto isCrossed = [&](const Wall& wall) { return leadsThrough(wall, from, to); };
            fault +=
                length(to - from) < 2 && std::ranges::any_of(scene.walls, isCrossed) ? "a ball crosses a wall" : "";
        }
        if (!fault.empty()) {
            return fault + " at " + std::to_string(time) + " s";
        }
        last = std::move(frame);
    }
    return {};
}

} // namespace carom::test
