#include "core/scene/Gas.h"
#include "core/scene/Random.h"
#include "core/timeline/Timeline.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <sys/resource.h>

using namespace carom;

namespace {

/// Runs 1,000 balls for an hour, then steps back one frame from moments all over that hour.
void hourOfHistory(benchmark::State& state)
{
    constexpr double hour = 3600;
    constexpr double frame = 0.05;
    constexpr int steps = 300;
    Timeline timeline(std::make_shared<const Scene>(std::get<Scene>(standardGas(1000, 0.3, 1))));
    while (state.KeepRunning()) {
        timeline.seek(hour);
    }
    state.counters["collisions"] = static_cast<double>(timeline.frame().totals.ballCollisions);

    Random random(1);
    std::vector<double> milliseconds;
    for (int step = 0; step < steps; ++step) {
        const double time = random.between(frame, hour);
        timeline.seek(time);
        const auto start = std::chrono::steady_clock::now();
        timeline.seek(time - frame);
        benchmark::DoNotOptimize(timeline.frame());
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(milliseconds);
    state.counters["step_back_median_ms"] = milliseconds[steps / 2];
    state.counters["step_back_worst_ms"] = milliseconds.back();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

} // namespace

BENCHMARK(hourOfHistory)->Iterations(1)->Unit(benchmark::kSecond);
