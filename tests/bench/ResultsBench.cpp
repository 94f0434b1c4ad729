#include "core/io/BuiltInLessons.h"
#include "core/io/results/ResultsReader.h"
#include "core/io/scenes/SceneWriter.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace carom;

namespace {

/// Each student has answered the lesson `sticking` for a mass of their own, so every answer takes a run.
void resultsOfClass(benchmark::State& state)
{
    const QTemporaryDir folder;
    LoadedScene handout = builtInLesson("sticking");
    for (int student = 0; student < state.range(0); ++student) {
        handout.scene.balls[0].mass = 1 + student / 100.0;
        const StudentWork work{QString::number(student),
                               {Response{Attempt{std::size_t{1}}}, Response{Attempt{-0.6}}, Response{Attempt{3.5}}}};
        writeFile(folder.filePath(work.name + ".carom"), sceneToJson(handout.scene, handout.lesson, {}, work));
    }
    while (state.KeepRunning()) {
        const ClassResults results = readResults({folder.path()}).value_or(ClassResults());
        state.counters["students"] = static_cast<double>(results.students.size());
    }
}

} // namespace

BENCHMARK(resultsOfClass)->Arg(30)->Arg(1000)->Unit(benchmark::kMillisecond);
