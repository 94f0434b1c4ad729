#include "core/exact/ExactSimulation.h"
#include "core/scene/Gas.h"

#include <benchmark/benchmark.h>
#include <chipmunk/chipmunk.h>
#include <ctime>
#include <malloc.h>

using namespace carom;

namespace {

Scene gas(std::int64_t count, double packing)
{
    return std::get<Scene>(standardGas(static_cast<BallIndex>(count), packing, 1));
}

double cpuSeconds(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// After a warm-up in which the lattice melts. Returns the CPU time per simulated second.
double measure(benchmark::State& state, const Scene& given, double seconds,
               ExactSimulation::Shortcuts shortcuts = ExactSimulation::Shortcuts::All)
{
    const auto scene = std::make_shared<const Scene>(given);
    const auto bytesInUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = bytesInUse();
    ExactSimulation engine(scene, shortcuts);
    const std::uint64_t earlier = engine.runTo(seconds / 2).totals.ballCollisions;
    double cpu = 0;
    while (state.KeepRunning()) {
        cpu = cpuSeconds([&] { engine.runTo(1.5 * seconds); });
    }
    state.counters["ns_per_collision"] =
        1e9 * cpu / static_cast<double>(engine.state().totals.ballCollisions - earlier);
    state.counters["bytes_per_ball"] = (bytesInUse() - before) / scene->ballCount();
    state.counters["cpu_per_second"] = cpu / seconds;
    return cpu / seconds;
}

/// CPU time per simulated second at 60 steps a second. Chipmunk's tolerances suit lengths 50 times ours.
double chipmunk(const Scene& scene, double seconds)
{
    constexpr double zoom = 50;
    constexpr double rate = 60;
    cpSpace* space = cpSpaceNew();
    cpSpaceSetCollisionSlop(space, 0.005);
    cpSpaceUseSpatialHash(space, 3 * zoom * scene.balls.front().radius, 10 * static_cast<int>(scene.ballCount()));
    std::vector<cpShape*> shapes;
    std::vector<cpBody*> bodies;
    const double side = zoom * scene.arena.width;
    const std::array<cpVect, 5> corners{{{-1, -1}, {side + 1, -1}, {side + 1, side + 1}, {-1, side + 1}, {-1, -1}}};
    shapes.reserve(4 + scene.balls.size());
    for (std::size_t wall = 0; wall < 4; ++wall) {
        shapes.push_back(cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners.at(wall), corners.at(wall + 1), 1));
    }
    for (const Ball& ball : scene.balls) {
        cpBody* body = bodies.emplace_back(cpSpaceAddBody(space, cpBodyNew(ball.mass, INFINITY)));
        cpBodySetPosition(body, cpv(zoom * ball.position.x, zoom * ball.position.y));
        cpBodySetVelocity(body, cpv(zoom * ball.velocity.x, zoom * ball.velocity.y));
        shapes.push_back(cpCircleShapeNew(body, zoom * ball.radius, cpvzero));
    }
    for (cpShape* shape : shapes) {
        cpShapeSetElasticity(cpSpaceAddShape(space, shape), 1);
    }
    const auto run = [&](double duration) {
        for (int step = 0; step < duration * rate; ++step) {
            cpSpaceStep(space, 1 / rate);
        }
    };
    run(seconds / 2);
    const double cpu = cpuSeconds([&] { run(seconds); });
    cpSpaceFree(space);
    std::ranges::for_each(shapes, cpShapeFree);
    std::ranges::for_each(bodies, cpBodyFree);
    return cpu / seconds;
}

double secondsFor(std::int64_t count)
{
    return std::max(1.0, 1e5 / static_cast<double>(count));
}

void besideChipmunk(benchmark::State& state)
{
    const Scene scene = gas(state.range(0), 0.3);
    const double own = measure(state, scene, secondsFor(state.range(0)));
    state.counters["times_chipmunk"] = chipmunk(scene, secondsFor(state.range(0))) / own;
}

/// Balls, packing in percent, and the boundary: walls, open, wrap-around.
void variedGas(benchmark::State& state)
{
    Scene scene = gas(state.range(0), static_cast<double>(state.range(1)) / 100);
    scene.arena.boundary = static_cast<Boundary>(state.range(2));
    measure(state, scene, secondsFor(state.range(0)));
}

/// Balls, and the shortcuts: none, the lone pair, and AVX2 as well.
void shortcuts(benchmark::State& state)
{
    measure(state, gas(state.range(0), 0.3), secondsFor(state.range(0)),
            static_cast<ExactSimulation::Shortcuts>(state.range(1)));
}

void oneGiant(benchmark::State& state)
{
    Scene scene = gas(12'500, 0.3); // The giant covers as much as 2,500 of the others.
    measure(
        state,
        std::get<Scene>(applied(
            fillWithGas({{{10'000}, {1, 2500, 0.5}}, GasRecipe::Speeds::Maxwell, 0.2 * std::numbers::sqrt2}), scene)),
        secondsFor(10'000));
}

} // namespace

BENCHMARK(besideChipmunk)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(variedGas)
    ->ArgsProduct({{10'000, 100'000}, {5, 30, 60}, {0}})
    ->ArgsProduct({{10'000, 100'000}, {30}, {1, 2}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(shortcuts)->ArgsProduct({{10'000, 100'000}, {0, 1, 2}})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(oneGiant)->Iterations(1)->Unit(benchmark::kSecond);
