#include "core/lesson/StandardSetUps.h"
#include "core/scene/Random.h"
#include "core/study/Solver.h"
#include "core/study/ValueChoices.h"
#include "tests/bench/Bench.h"
#include "ui/task/TaskCell.h"

#include <benchmark/benchmark.h>

using namespace carom;
using namespace carom::bench;

namespace {

void countTimes(benchmark::State& state, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["worst_ms"] = milliseconds.back();
    state.counters["count"] = static_cast<double>(milliseconds.size());
}

/// From Enter in the first of the cells to the painted window, with the table, the working and the new scene. The
/// arguments are the window's width, and the milliseconds from the last key to Enter.
void taskCell(benchmark::State& state, const char* cells)
{
    std::vector<Task::Entry> entries;
    for (const QString& cell : QString(cells).split(' ')) {
        entries.push_back({cell.section('=', 0, 0), cell.contains('=') ? cell.section('=', 1) : "?"});
    }
    Bench bench;
    bench.shown.resize(static_cast<int>(state.range(0)), static_cast<int>(state.range(0) * 9 / 16));
    bench.lab.task().change(taskNaming(entries));
    bench.shown.findChild<ResultTabs*>()->setCurrentIndex(static_cast<int>(Page::Task));
    runEventsFor(300);
    auto* cell = bench.shown.findChild<TaskCell*>("task:" + entries.front().name);
    std::vector<double> delays;
    while (state.KeepRunning()) {
        cell->selectAll();
        cell->insert(
            QString::number(entries.front().text.toDouble() * (1.01 + 0.01 * static_cast<double>(delays.size()))));
        runEventsFor(static_cast<int>(state.range(1)));
        QElapsedTimer delay;
        delay.start();
        cell->confirm();
        QApplication::processEvents();
        delays.push_back(static_cast<double>(delay.nsecsElapsed()) / 1e6);
        runEventsFor(20);
    }
    countTimes(state, delays);
}

void inEachWindow(benchmark::internal::Benchmark* run)
{
    run->ArgsProduct({{1366, 1920}, {50, 0}})->Iterations(40);
}

/// Random unknowns and outcomes in each set-up of up to three bodies. Half of the outcomes are near the set-up’s own
/// and the rest are mostly impossible.
void numericSolver(benchmark::State& state)
{
    Random random(1);
    std::vector<double> times;
    while (state.KeepRunning()) {
        for (const StandardSetUp& setUp : standardSetUps()) {
            const Scene& scene = setUp.scene;
            const std::vector<BallIndex> balls = firstBalls(scene.balls.size());
            const Outcome usual(std::make_shared<const Scene>(scene), {});
            std::vector<ValueName> starts = startValuesOf(scene, balls);
            std::vector<ValueName> outcomes = outcomesOf(scene, balls);
            StartSearch search;
            for (int count = 0; count < state.range(0) && scene.ballCount() <= 3; ++count) {
                const auto take = [&](std::vector<ValueName>& names) {
                    std::swap(names[random.below(names.size())], names.back());
                    const ValueName name = names.back();
                    names.pop_back();
                    return name;
                };
                search.unknowns.push_back(take(starts));
                const ValueName outcome = take(outcomes);
                const double value = usual.valueOf(outcome);
                search.facts.push_back(
                    {outcome.text(), (std::isfinite(value) ? value : 1) * (random.below(2) == 0 ? 0.9 : -7)});
            }
            if (!search.unknowns.empty()) {
                QElapsedTimer time;
                time.start();
                const Solutions found = solve(scene, search, [](double) { return true; }).value_or(Solutions());
                const bool gaveUp = found.values.empty() && found.wasCutShort;
                state.counters[gaveUp ? "given_up" : (found.values.empty() ? "refused" : "answered")] += 1;
                times.push_back(static_cast<double>(time.nsecsElapsed()) / 1e6);
            }
        }
    }
    countTimes(state, times);
}

} // namespace

BENCHMARK_CAPTURE(taskCell, line, "m1=0.01 m2=1.99 vx2=0 stick=1 vx2'=1 vx1")->Apply(inEachWindow);
BENCHMARK_CAPTURE(taskCell, plane, "m1=0.8 v1=12 angle1=60 phi=0 m2=2 v2=0 e=0.75 v1' angle1'")->Apply(inEachWindow);
BENCHMARK_CAPTURE(taskCell, chain, "m1=1 m2=2 vx2=0 approach1=2 friction=0.3 e=1 apart'=2 start1")->Apply(inEachWindow);
BENCHMARK_CAPTURE(taskCell, tooFew, "m1=1 v1=6 angle1=0 v2=0 e=1 v2'")->Apply(inEachWindow);
BENCHMARK_CAPTURE(taskCell, jointly, "m1=1 m2=2 v1=6 angle1=0 v2=0 e=1 angle1'=30 v2'")->Apply(inEachWindow);
BENCHMARK(numericSolver)->DenseRange(1, 3)->Iterations(10)->Unit(benchmark::kMillisecond);
