#include "core/lesson/StandardSetUps.h"
#include "core/scene/Random.h"
#include "core/scene/Shuffle.h"
#include "tests/bench/Bench.h"

#include <QMouseEvent>

#include <benchmark/benchmark.h>
#include <ctime>

using namespace carom;
using namespace carom::bench;

namespace {

Scene boxOf(BallIndex count)
{
    const Scene box = boxOfBalls();
    return std::get<Scene>(applied(edits::addRandomBalls(suitableRandomBalls(box, count - box.ballCount()), 1), box));
}

/// Each throw follows a second of carrying, with a move in every picture. The window is left out, to save the hour.
void playAndThrow(Lab& lab, int throws, double seconds)
{
    constexpr int picturesPerSecond = 60;
    Random random(1);
    lab.player().play();
    lab.player().advance(0.1);
    for (int count = 1; count <= throws; ++count) {
        const BallIndex ball = random.below(lab.scene().ballCount());
        const Vec2 from = lab.playback().frame().balls[ball].position;
        const Vec2 to{random.between(1, 5), random.between(1, 3)};
        lab.beginGesture();
        lab.hold({ball});
        for (int picture = 1; picture <= picturesPerSecond; ++picture) {
            lab.player().advance(1.0 / picturesPerSecond);
            lab.preview(edits::moveBall(ball, from + (to - from) * picture / picturesPerSecond));
        }
        lab.hold({});
        lab.preview(edits::setVelocity(ball, fromPolar(random.between(0.5, 1.5), random.between(0, 360))));
        lab.commitGesture([] { return QString(); });
        while (lab.playback().isPlaying() && lab.playback().time() < seconds * count / throws) {
            lab.player().advance(0.1);
        }
    }
}

/// Carries the smallest ball round a circle with the mouse while the box plays, with one move for each picture.
void measureCarrying(Bench& bench, benchmark::State& state)
{
    constexpr int moves = 200;
    auto* view = bench.shown.findChild<ArenaView*>();
    const Camera& camera = view->context().camera;
    const Playback& playback = bench.lab.playback();
    const auto send = [&](QEvent::Type type, Vec2 pixel) {
        const QPointF at(pixel.x, pixel.y);
        QMouseEvent event(type, at, view->viewport()->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(view->viewport(), &event);
    };
    const std::vector<Ball>& all = playback.scene().balls;
    const auto ball = static_cast<BallIndex>(std::ranges::min_element(all, {}, &Ball::radius) - all.begin());
    const auto hasRoomAt = [&](Vec2 place) {
        for (BallIndex other = 0; other < playback.scene().ballCount(); ++other) {
            if (other != ball &&
                length(playback.frame().balls[other].position - place) <
                    1.1 * (playback.scene().balls[ball].radius + playback.scene().balls[other].radius)) {
                return false;
            }
        }
        return true;
    };
    Vec2 pixel = camera.toPixels(playback.frame().balls[ball].position);
    send(QEvent::MouseButtonPress, pixel);
    std::vector<double> delays;
    int withRoom = 0;
    int underPointer = 0;
    for (int move = 0; move < moves; ++move) {
        const Vec2 place = playback.scene().arena.centre() + fromPolar(1, 3.0 * move);
        const bool hasRoom = hasRoomAt(place);
        pixel = camera.toPixels(place);
        QElapsedTimer delay;
        delay.start();
        send(QEvent::MouseMove, pixel);
        for (bench.counter.paints = 0; bench.counter.paints == 0;) {
            QApplication::processEvents();
        }
        delays.push_back(static_cast<double>(delay.nsecsElapsed()) / 1e6);
        withRoom += hasRoom ? 1 : 0;
        underPointer += hasRoom && length(camera.toPixels(playback.frame().balls[ball].position) - pixel) < 3 ? 1 : 0;
        runEventsFor(8);
    }
    send(QEvent::MouseButtonRelease, pixel);
    std::ranges::sort(delays);
    state.counters["move_to_picture_ms"] = delays[moves / 2];
    state.counters["move_to_picture_95_ms"] = delays[moves * 95 / 100];
    state.counters["moves_with_room"] = withRoom;
    state.counters["of_them_under_pointer"] = underPointer;
}

/// The box playing with both stacked charts. Balls, and the throws in the hour before, if any.
void box(benchmark::State& state)
{
    constexpr double seconds = 4;
    Bench bench;
    Lab& lab = bench.lab;
    lab.open(boxOf(static_cast<BallIndex>(state.range(0))));
    runEventsFor(300);
    bench.shown.hide();
    playAndThrow(lab, static_cast<int>(state.range(1)), 3600);
    bench.shown.show();
    for (int step = 0; step < 300; ++step) { // The charts are full after that.
        lab.player().advance(0.1);
    }
    runEventsFor(2000);

    bench.counter.paints = 0;
    const double from = lab.playback().time();
    const std::clock_t cpuFrom = std::clock();
    while (state.KeepRunning()) {
        runEventsFor(static_cast<int>(1000 * seconds));
    }
    state.counters["frames_per_second"] = bench.counter.paints / seconds;
    state.counters["cpu_ms_per_frame"] =
        1000.0 * static_cast<double>(std::clock() - cpuFrom) / CLOCKS_PER_SEC / bench.counter.paints;
    state.counters["times_real_time"] = (lab.playback().time() - from) / seconds;
    measureCarrying(bench, state);
    state.counters["changes"] = static_cast<double>(lab.changes().size());

    QElapsedTimer stepping;
    stepping.start();
    lab.seeker().stepFrames(-1);
    state.counters["step_back_ms"] = static_cast<double>(stepping.restart());
    lab.undo();
    state.counters["undo_ms"] = static_cast<double>(stepping.elapsed());
}

} // namespace

BENCHMARK(box)->Args({30, 0})->Args({30, 1000})->Args({300, 0})->Iterations(1)->Unit(benchmark::kSecond);
