#include "tests/support/Scenes.h"

#include "core/scene/Validation.h"
#include "core/timeline/SimulationChoice.h"

#include <array>

namespace carom::test {

SceneBuilder& SceneBuilder::ball(Vec2 position, Vec2 velocity, double mass, double radius)
{
    m_scene.balls.push_back({position, velocity, mass, radius, false, paletteColor(m_scene.ballCount())});
    return *this;
}

SceneBuilder& SceneBuilder::fixedBall(Vec2 position, double radius)
{
    ball(position, {}, 1, radius);
    m_scene.balls.back().fixed = true;
    return *this;
}

SceneBuilder& SceneBuilder::restitution(double balls, double walls)
{
    m_scene.restitution = balls;
    m_scene.wallRestitution = walls;
    return *this;
}

SceneBuilder& SceneBuilder::soft(double stiffness)
{
    m_scene.stiffness = stiffness;
    return *this;
}

SceneBuilder& SceneBuilder::track()
{
    m_scene.track = true;
    return *this;
}

SceneBuilder& SceneBuilder::stick()
{
    m_scene.stick = true;
    return *this;
}

SceneBuilder& SceneBuilder::spring(const SpringRelease& spring)
{
    m_scene.springs.push_back(spring);
    return *this;
}

SceneBuilder& SceneBuilder::cart(double x, double velocity, double mass, double radius)
{
    return track().ball({x, m_scene.arena.centre().y}, {velocity, 0}, mass, radius);
}

SceneBuilder& SceneBuilder::thread(double length, double restX)
{
    m_scene.balls.back().thread = {length, restX};
    return *this;
}

SceneBuilder& SceneBuilder::sections(std::vector<Section> sections, double gravity)
{
    m_scene.sections = std::move(sections);
    m_scene.gravity = gravity;
    return *this;
}

SceneBuilder& SceneBuilder::bumper(const Bumper& bumper)
{
    m_scene.bumpers.push_back(bumper);
    return *this;
}

SceneBuilder& SceneBuilder::push(const Push& push)
{
    m_scene.pushes.push_back(push);
    return *this;
}

Scene editedNow(Scene scene)
{
    scene.editing = Editing::Now;
    return scene;
}

Scene obliqueScene()
{
    return SceneBuilder::open().ball({1.1, 2}, {1.5, 0}, 2).ball({3, 2.3});
}

Scene fiveBallScene()
{
    return SceneBuilder::walled(1.2, 0.8)
        .ball({0.2, 0.2}, {0.2, 0.5}, 2, 0.125)
        .ball({0.5, 0.65}, {-0.12, -0.3}, 1, 0.1)
        .ball({0.12, 0.65}, {0.6, -0.2}, 0.7, 0.07)
        .ball({1.1, 0.09}, {0.5, -0.1}, 0.4, 0.05)
        .ball({0.8, 0.09}, {0.5, -0.1}, 0.4, 0.05);
}

Scene rackScene(int rows, double restitution)
{
    SceneBuilder builder = SceneBuilder::walled(40, 20).restitution(restitution).ball({2, 10}, {3, 0}, 1, 0.1);
    for (int row = 0; row < rows; ++row) {
        for (int place = 0; place <= row; ++place) {
            builder.ball({5 + 0.1 * std::numbers::sqrt3 * row, 10 + 0.1 * (2 * place - row)}, {}, 1, 0.1);
        }
    }
    return builder;
}

Scene gasScene(BallIndex count, double packing, std::uint64_t seed)
{
    constexpr double radius = 0.01;
    const double side = radius * std::sqrt(count * std::numbers::pi / packing);
    const auto across = static_cast<BallIndex>(std::ceil(std::sqrt(count)));
    Random random(seed);
    SceneBuilder builder = SceneBuilder::walled(side, side);
    for (BallIndex ball = 0; ball < count; ++ball) {
        const BallIndex row = ball / across;
        const double speed = 0.2 * std::sqrt(-2 * std::log(1 - random.between(0, 1)));
        builder.ball(Vec2{ball % across + 0.5, row + 0.5} * (side / across), fromPolar(speed, random.between(0, 360)),
                     1, radius);
    }
    return builder;
}

Scene randomScene(Random& random, Boundary boundary, BallIndex most)
{
    Scene scene;
    scene.arena.boundary = boundary;
    const BallIndex count = 2 + random.below(most - 1);
    while (scene.ballCount() < count) {
        Ball ball{{random.between(0, 6), random.between(0, 4)},
                  {random.between(-2, 2), random.between(-2, 2)},
                  std::pow(10, random.between(-1, 1)),
                  random.between(0.08, 0.35)};
        if (random.below(10) == 0) {
            ball.fixed = true;
            ball.velocity = {};
        }
        scene.balls.push_back(ball);
        if (findProblem(scene)) {
            scene.balls.pop_back();
        }
    }
    return scene;
}

Scene snappedScene(Random& random, Boundary boundary)
{
    constexpr int columns = 7;
    constexpr int rows = 6;
    constexpr double size = 0.2; // Not a binary fraction, so ties are only ties up to rounding.
    const auto whole = [&](std::uint32_t most) { return random.below(2 * most + 1) - static_cast<double>(most); };
    Scene scene;
    scene.arena = {columns * size, rows * size, boundary};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (random.below(3) == 0) {
                const Vec2 velocity = random.below(2) == 0 ? Vec2{} : Vec2{whole(1), whole(1)};
                scene.balls.push_back(
                    {Vec2{column + 0.5, row + 0.5} * size, velocity, 1.0 + random.below(2), size / 2});
            }
        }
    }
    return scene;
}

Run run(const Scene& scene, double until)
{
    const auto simulation = simulationFor(std::make_shared<const Scene>(scene));
    Simulation& engine = *simulation;
    Frame frame = engine.runTo(until);
    return {std::move(frame), engine.stopReason()};
}

} // namespace carom::test
