#include "core/measure/Analysis.h"
#include "tests/core/measure/MadeRecordings.h"

#include <benchmark/benchmark.h>

using namespace carom;
using namespace carom::test;

namespace {

/// Two equal carts swap their velocities every 2 s, and each meets its end stop in between. The arguments are the
/// samples of each cart, and their rate in Hz.
MeasuredMotion shuttlingCarts(const benchmark::State& state)
{
    const auto swing = [](double time) { return std::abs(std::remainder(0.5 * time + 0.1, 2)) - 0.5; };
    const auto rate = static_cast<double>(state.range(1));
    Random random(1);
    return MadeSensor{.rate = rate, .duration = static_cast<double>(state.range(0) - 1) / rate}.record(
        {[=](double time) { return Vec2{std::min(swing(time), 0.0), 0}; },
         [=](double time) { return Vec2{std::max(swing(time), 0.0) + 0.1, 0}; }},
        random);
}

void analyseRun(benchmark::State& state)
{
    const MeasuredMotion motion = shuttlingCarts(state);
    while (state.KeepRunning()) {
        state.counters["collisions"] = static_cast<double>(analyse(motion).collisions.size());
    }
}

void velocityDots(benchmark::State& state)
{
    const RunAnalysis analysis = analyse(shuttlingCarts(state));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(measuredVelocities(analysis, 0));
    }
}

void atEachSize(benchmark::internal::Benchmark* run)
{
    run->ArgsProduct({{10'000, 100'000, 1'000'000}, {50, 1000, 10'000}})->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(analyseRun)->Apply(atEachSize);
BENCHMARK(velocityDots)->Apply(atEachSize);
