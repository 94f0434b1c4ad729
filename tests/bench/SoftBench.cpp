#include "core/scene/Gas.h"
#include "core/timeline/Timeline.h"

#include <benchmark/benchmark.h>

using namespace carom;

namespace {

/// One oblique hit at a stiffness of ten to the given power.
void softHit(benchmark::State& state)
{
    Scene scene;
    scene.arena.boundary = Boundary::Open;
    scene.stiffness = std::pow(10.0, static_cast<double>(state.range(0)));
    scene.balls = {{{1.1, 2}, {1.5, 0}, 2}, {{3, 2.3}, {}}};
    const auto shared = std::make_shared<const Scene>(scene);
    while (state.KeepRunning()) {
        Timeline timeline(shared);
        timeline.seek(2);
        benchmark::DoNotOptimize(timeline.frame());
    }
}

/// The standard gas, read 60 times a second. The arguments are the balls, the seconds, the stiffness as a power of ten,
/// and the restitution in per cent.
void softGas(benchmark::State& state)
{
    constexpr int framesPerSecond = 60;
    Scene scene = std::get<Scene>(standardGas(static_cast<BallIndex>(state.range(0)), 0.3, 1));
    scene.stiffness = std::pow(10.0, static_cast<double>(state.range(2)));
    scene.restitution = static_cast<double>(state.range(3)) / 100;
    const auto shared = std::make_shared<const Scene>(scene);
    while (state.KeepRunning()) {
        Timeline timeline(shared);
        for (int frame = 1; frame <= state.range(1) * framesPerSecond; ++frame) {
            timeline.seek(static_cast<double>(frame) / framesPerSecond);
            benchmark::DoNotOptimize(timeline.frame());
        }
        if (timeline.stopReason()) {
            state.SkipWithError("The run stopped");
        }
        const Totals totals = timeline.frame().totals;
        state.counters["energy_error"] = (totals.kineticEnergy + totals.elasticEnergy + totals.energyConverted) /
                                             startFrame(scene).totals.kineticEnergy -
                                         1;
        state.counters["collisions"] = static_cast<double>(totals.ballCollisions + totals.wallCollisions);
    }
}

} // namespace

BENCHMARK(softHit)->Arg(2)->Arg(6)->Arg(13)->Arg(40)->Unit(benchmark::kMicrosecond);
BENCHMARK(softGas)
    ->ArgsProduct({{10}, {60}, {5, 12}, {100}})
    ->ArgsProduct({{100}, {10}, {5, 12}, {100, 50}})
    ->Unit(benchmark::kMillisecond);
