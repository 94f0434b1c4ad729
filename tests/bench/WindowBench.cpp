#include "core/io/BuiltInLessons.h"
#include "core/scene/Gas.h"
#include "ui/drawing/Theme.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <ctime>

using namespace carom;

namespace {

class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The real window at 1920 x 1080, playing the standard gas with the energy and momentum charts live.
void window(benchmark::State& state)
{
    constexpr double seconds = 4;
    QElapsedTimer sinceStart;
    sinceStart.start();
    int count = 1;
    std::array<char, 6> name{"bench"};
    std::array<char*, 1> arguments{name.data()};
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    const QApplication application(count, arguments.data());
    Settings settings;
    Translation translation(Language::English);
    applyTheme();
    Lab lab;
    PaintCounter counter;
    MainWindow shown(lab, settings, translation);
    lab.open(exampleScene("oblique"));
    shown.findChild<ArenaView*>()->viewport()->installEventFilter(&counter);
    shown.resize(1920, 1080);
    shown.show();
    while (counter.paints == 0) {
        QApplication::processEvents();
    }
    state.counters["first_picture_ms"] = static_cast<double>(sinceStart.elapsed());

    lab.open(std::get<Scene>(standardGas(static_cast<BallIndex>(state.range(0)), 0.3, 1)));
    runEventsFor(500);
    const std::clock_t idleFrom = std::clock();
    runEventsFor(1000);
    state.counters["paused_cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - idleFrom) / CLOCKS_PER_SEC;
    lab.playback().play();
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

BENCHMARK(window)->Arg(5000)->Arg(20'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);
