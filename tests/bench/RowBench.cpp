#include "core/exact/ExactSimulation.h"
#include "tests/bench/Chipmunk.h"

#include <benchmark/benchmark.h>

using namespace carom;

namespace {

/// Touching balls, of which the first moves into the others at 1 m/s. The row's ends are free (0), the far one is at a
/// wall (1), or both are (2).
Scene struckRow(std::int64_t count, double restitution, std::int64_t wallsTouched)
{
    const double before = wallsTouched < 2 ? 4 : 0;
    const double behind = wallsTouched < 1 ? 4 : 0;
    Scene scene;
    scene.arena = {before + 0.5 * static_cast<double>(count) + behind, 4, Boundary::Walls};
    scene.restitution = scene.wallRestitution = restitution;
    for (std::int64_t ball = 0; ball < count; ++ball) {
        scene.balls.push_back(
            {{before + 0.25 + 0.5 * static_cast<double>(ball), 2}, {ball == 0 ? 1.0 : 0.0, 0}, 1, 0.25});
    }
    return scene;
}

/// CPU s for the first simulated second.
double cpuForRow(const Scene& scene)
{
    ExactSimulation engine(std::make_shared<const Scene>(scene));
    return cpuSeconds([&] { engine.runTo(1); });
}

/// The arguments are the balls, the restitution in ten-thousandths, and the walls that the row touches.
void touchingRow(benchmark::State& state)
{
    const auto rowOf = [&](std::int64_t count) {
        return struckRow(count, static_cast<double>(state.range(1)) / 10'000, state.range(2));
    };
    const Scene scene = rowOf(state.range(0));
    const Scene tenth = rowOf(state.range(0) / 10);
    double own = never;
    double ofTenth = never;
    while (state.KeepRunning()) {
        // By turns, so that a slow spell of the machine hits both.
        for (int run = 0; run < 15; ++run) {
            own = std::min(own, cpuForRow(scene));
            ofTenth = std::min(ofTenth, cpuForRow(tenth));
        }
    }
    state.counters["cpu_ms"] = 1000 * own;
    state.counters["times_a_tenth"] = own / ofTenth;
    compareWithChipmunk(state, scene, 0, 1, own);
}

} // namespace

BENCHMARK(touchingRow)
    ->ArgsProduct({{1000, 10'000}, {10'000, 9900, 9000, 5000, 0}, {0, 1, 2}})
    ->ArgsProduct({{10'000}, {9999, 9990}, {0}})
    ->ArgsProduct({{100'000}, {10'000, 9900, 9000}, {0}})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
