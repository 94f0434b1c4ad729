#include "core/io/BuiltInLessons.h"
#include "core/scene/Gas.h"
#include "core/scene/Shuffle.h"
#include "core/study/Sweep.h"
#include "tests/bench/Bench.h"

#include <benchmark/benchmark.h>
#include <ctime>

using namespace carom;
using namespace carom::bench;

namespace {

/// A mass is dragged with the clock at 10 s: the time from the edit until the window is painted. Balls, the tab, and
/// the window's width.
void liveEdit(benchmark::State& state)
{
    Bench bench;
    Scene scene;
    edits::addRandomBalls({static_cast<BallIndex>(state.range(0)), 1, 1, 0.25, 1.5}, 1)(scene);
    bench.lab.open(scene);
    bench.shown.resize(static_cast<int>(state.range(2)), static_cast<int>(state.range(2)) * 9 / 16);
    bench.shown.findChild<ResultTabs*>()->setCurrentIndex(static_cast<int>(state.range(1)));
    bench.lab.seeker().seek(10);
    runEventsFor(300);
    bench.lab.beginGesture();
    double mass = 1;
    std::chrono::duration<double, std::milli> editing{};
    while (state.KeepRunning()) {
        mass += 0.01;
        const auto start = std::chrono::steady_clock::now();
        bench.lab.preview(edits::changeBall(0, [mass](Ball& ball) { ball.mass = mass; }));
        editing += std::chrono::steady_clock::now() - start;
        for (bench.counter.paints = 0; bench.counter.paints == 0;) {
            QApplication::processEvents();
        }
    }
    state.counters["before_painting_ms"] = {editing.count(), benchmark::Counter::kAvgIterations};
    state.counters["clock_s"] = bench.lab.playback().time();
}

void sweepOf200(benchmark::State& state)
{
    const Scene scene = builtInLesson("oblique").scene;
    const Sweep sweep{ValueName::of(u"m", 1), 0.1, 10, 200, {"v2'"}};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(runSweep(scene, sweep, [](double) { return true; }));
    }
}

/// Playing the standard gas with the energy and momentum charts live.
void window(benchmark::State& state)
{
    constexpr double seconds = 4;
    QElapsedTimer sinceStart;
    sinceStart.start();
    Bench bench;
    Lab& lab = bench.lab;
    PaintCounter& counter = bench.counter;
    while (counter.paints == 0) {
        QApplication::processEvents();
    }
    state.counters["first_picture_ms"] = static_cast<double>(sinceStart.elapsed());

    lab.open(std::get<Scene>(standardGas(static_cast<BallIndex>(state.range(0)), 0.3, 1)));
    runEventsFor(500);
    const std::clock_t idleFrom = std::clock();
    runEventsFor(1000);
    state.counters["paused_cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - idleFrom) / CLOCKS_PER_SEC;
    lab.player().play();
    runEventsFor(1000);
    const double from = lab.playback().time();
    counter.paints = 0;
    while (state.KeepRunning()) {
        runEventsFor(static_cast<int>(1000 * seconds));
    }
    state.counters["frames_per_second"] = counter.paints / seconds;
    state.counters["times_real_time"] = (lab.playback().time() - from) / seconds;

    QElapsedTimer editing;
    editing.start();
    lab.edit([] { return QString(); }, edits::changeBall(0, [](Ball& ball) { ball.mass = 2; }));
    state.counters["edit_ms"] = static_cast<double>(editing.elapsed());
}

} // namespace

BENCHMARK(liveEdit)
    ->ArgsProduct({{2, 10}, {0, 3, 5}, {1366, 1920}})
    ->Iterations(100)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sweepOf200)->Unit(benchmark::kMillisecond);
BENCHMARK(window)->Arg(5000)->Arg(20'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);
