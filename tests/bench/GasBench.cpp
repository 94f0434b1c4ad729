#include "core/exact/ExactSimulation.h"
#include "core/scene/Gas.h"
#include "tests/bench/Chipmunk.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

using namespace carom;

namespace {

constexpr double usualSpeed = 0.2 * std::numbers::sqrt2; ///< m/s; that of the standard gas.

Scene gas(std::int64_t count, double packing)
{
    return std::get<Scene>(standardGas(static_cast<BallIndex>(count), packing, 1));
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
    const auto collisions = static_cast<double>(engine.state().totals.ballCollisions - earlier);
    state.counters["ns_per_collision"] = 1e9 * cpu / collisions;
    state.counters["hits_per_ball_and_second"] = 2 * collisions / scene->ballCount() / seconds;
    state.counters["bytes_per_ball"] = (bytesInUse() - before) / scene->ballCount();
    state.counters["cpu_per_second"] = cpu / seconds;
    return cpu / seconds;
}

double secondsFor(std::int64_t count)
{
    return std::max(1.0, 1e5 / static_cast<double>(count));
}

void besideChipmunk(benchmark::State& state)
{
    const Scene scene = gas(state.range(0), 0.3);
    const double seconds = secondsFor(state.range(0));
    const double own = measure(state, scene, seconds);
    compareWithChipmunk(state, scene, seconds / 2, seconds, own);
}

/// Balls, packing in percent, and the boundary: walls or wrap-around.
void variedGas(benchmark::State& state)
{
    Scene scene = gas(state.range(0), static_cast<double>(state.range(1)) / 100);
    scene.arena.boundary = static_cast<Boundary>(state.range(2));
    measure(state, scene, secondsFor(state.range(0)));
}

/// An open gas thins out from its edge at a fixed speed. Each size is therefore measured while it grows by the same
/// share: for as long as the root mean square speed takes to cover 4 % of its width.
void openGas(benchmark::State& state)
{
    Scene scene = gas(state.range(0), 0.3);
    scene.arena.boundary = Boundary::Open;
    measure(state, scene, 0.04 * scene.arena.width / usualSpeed);
}

/// Balls, and the shortcuts: none, the lone pair, and estimates in floats as well.
void shortcuts(benchmark::State& state)
{
    measure(state, gas(state.range(0), 0.3), secondsFor(state.range(0)),
            static_cast<ExactSimulation::Shortcuts>(state.range(1)));
}

void oneGiant(benchmark::State& state)
{
    Scene scene = gas(12'500, 0.3); // The giant covers as much as 2,500 of the others.
    measure(state,
            std::get<Scene>(
                applied(fillWithGas({{{10'000}, {1, 2500, 0.5}}, GasRecipe::Speeds::Maxwell, usualSpeed}), scene)),
            secondsFor(10'000));
}

} // namespace

BENCHMARK(besideChipmunk)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(variedGas)
    ->ArgsProduct({{10'000, 100'000}, {5, 30, 60}, {0}})
    ->ArgsProduct({{10'000, 100'000}, {30}, {2}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(openGas)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(shortcuts)->ArgsProduct({{10'000, 100'000}, {0, 1, 2}})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(oneGiant)->Iterations(1)->Unit(benchmark::kSecond);
