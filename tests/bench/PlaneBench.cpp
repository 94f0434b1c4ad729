#include "core/scene/Gas.h"
#include "core/scene/Random.h"
#include "core/timeline/SimulationChoice.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Chipmunk.h"
#include "tests/support/Drawings.h"

#include <benchmark/benchmark.h>

using namespace carom;
using namespace carom::bench;

namespace {

/// Both engines get the same warm-up.
void runBesideChipmunk(benchmark::State& state, const Scene& scene, double seconds)
{
    const std::unique_ptr<Simulation> engine = simulationFor(std::make_shared<const Scene>(scene));
    const Totals before = engine->runTo(seconds / 2).totals;
    double cpu = 0;
    while (state.KeepRunning()) {
        cpu = cpuSeconds([&] { engine->runTo(1.5 * seconds); });
    }
    const Totals& after = engine->state().totals;
    const auto hits = static_cast<double>(after.ballCollisions + after.wallCollisions - before.ballCollisions -
                                          before.wallCollisions);
    state.counters["ns_per_hit"] = 1e9 * cpu / hits;
    state.counters["cpu_per_second"] = cpu / seconds;
    compareWithChipmunk(state, scene, seconds / 2, seconds, cpu / seconds);
}

/// Elastic balls that are let go all over a square. The arguments are the balls, their radius in cm, and the packing in
/// per cent.
void elasticUnderGravity(benchmark::State& state)
{
    const GasKind kind{static_cast<BallIndex>(state.range(0)), 1, static_cast<double>(state.range(1)) / 100};
    Scene scene;
    scene.arena.width = scene.arena.height =
        kind.radius * std::sqrt(kind.count * std::numbers::pi * 100 / static_cast<double>(state.range(2)));
    scene.isFromSide = true;
    runBesideChipmunk(state, std::get<Scene>(applied(fillWithGas({{kind}}), scene)), 20);
}

/// The standard gas among walls of a tenth of its width, at random places and angles.
void gasAmongWalls(benchmark::State& state)
{
    const auto count = static_cast<BallIndex>(state.range(0));
    Scene scene = std::get<Scene>(standardGas(count, 0.3, 1));
    Random random(1);
    const double size = scene.arena.width;
    for (int wall = 0; wall < state.range(1); ++wall) {
        const Vec2 from{random.between(0.1, 0.9) * size, random.between(0.1, 0.9) * size};
        scene.walls.push_back({from, from + fromPolar(size / 10, random.between(0, 360))});
    }
    const GasRecipe recipe{{{count}}, GasRecipe::Speeds::Maxwell, 0.2 * std::numbers::sqrt2};
    runBesideChipmunk(state, std::get<Scene>(applied(fillWithGas(recipe), scene)), 1e5 / count);
}

/// The arguments are the balls and the restitution in per cent.
void fallIntoHeap(benchmark::State& state)
{
    const Scene scene =
        test::fallingBalls(static_cast<BallIndex>(state.range(0)), static_cast<double>(state.range(1)) / 100);
    const std::unique_ptr<Simulation> engine = simulationFor(std::make_shared<const Scene>(scene));
    double worst = 0;
    double time = 0;
    while (state.KeepRunning()) {
        for (bool moves = true; moves && time < 200;) {
            worst = std::max(worst, cpuSeconds([&] { moves = engine->runTo(++time).totals.kineticEnergy > 0; }));
        }
    }
    state.counters["worst_cpu_per_second"] = worst;
    state.counters["at_rest_after_s"] = time;
    state.counters["hour_at_rest_ms"] = 1000 * cpuSeconds([&] { engine->runTo(time + 3600); });
}

/// The first four seconds of such a fall, in the window with its charts.
void heapInWindow(benchmark::State& state)
{
    Bench bench;
    bench.lab.open(test::fallingBalls(static_cast<BallIndex>(state.range(0)), 0.5));
    runEventsFor(500);
    bench.lab.player().play();
    bench.counter.paints = 0;
    while (state.KeepRunning()) {
        runEventsFor(4000);
    }
    state.counters["frames_per_second"] = bench.counter.paints / 4.0;
    state.counters["times_real_time"] = bench.lab.playback().time() / 4;
}

} // namespace

BENCHMARK(elasticUnderGravity)->ArgsProduct({{1000}, {5, 25}, {5, 15, 30}})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(gasAmongWalls)->ArgsProduct({{10'000, 100'000}, {100}})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(fallIntoHeap)->ArgsProduct({{200}, {0, 50, 90}})->Args({1000, 50})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(heapInWindow)->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);
