#include "core/io/Files.h"
#include "core/scene/Random.h"
#include "tests/bench/Bench.h"
#include "ui/print/LabReport.h"
#include "ui/widgets/NumberField.h"

#include <benchmark/benchmark.h>

using namespace carom;
using namespace carom::bench;

namespace {

/// Two carts that collide in the middle of four seconds, with noise of up to 0.5 mm.
QByteArray tableOfSamples(int count)
{
    Random random(1);
    QByteArray text = "t (s),x1 (m),x2 (m)\n";
    for (int sample = 0; sample < count; ++sample) {
        const double since = 4.0 * sample / count - 2;
        const auto cell = [&](double atHit, double before, double after) {
            return ',' + QByteArray::number(atHit + since * (since < 0 ? before : after) + random.between(-5e-4, 5e-4));
        };
        text += QByteArray::number(since + 2, 'f', 6) + cell(1, 0.5, 0.05) + cell(1.2, 0, 0.3) + '\n';
    }
    return text;
}

/// From the command to the painted window.
void recordingInWindow(benchmark::State& state)
{
    Bench bench;
    const QString path = bench.home.folder.filePath("carts.csv");
    writeFile(path, tableOfSamples(static_cast<int>(state.range(0))));
    runEventsFor(300);
    const auto time = [&](const char* name, const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        QApplication::processEvents();
        state.counters[name] = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        runEventsFor(50);
    };
    const auto weigh = [&](const char* id, const char* mass) {
        auto* field = bench.shown.findChild<NumberField*>(id);
        field->insert(mass);
        field->confirm();
    };
    while (state.KeepRunning()) {
        time("open_ms", [&] { bench.shown.opener().open(path); });
        weigh("measuredMass1", "200");
        time("mass_ms", [&] { weigh("measuredMass2", "300"); });
        time("frame_ms", [&] { bench.lab.seeker().stepFrames(1); });
        time("report_ms", [&] { savePicture(labReport(bench.lab), bench.home.folder.filePath("report.pdf")); });
    }
}

} // namespace

BENCHMARK(recordingInWindow)->Arg(200)->Arg(10'000)->Arg(1'000'000)->Iterations(1)->Unit(benchmark::kSecond);
