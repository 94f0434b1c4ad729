#include "core/timeline/Timeline.h"

#include <benchmark/benchmark.h>

namespace {

using namespace carom;

enum class TrackCase : std::uint8_t { Valley, RoughValley, Cradle, Stack, SoftValley };

Scene tenCarts(TrackCase kind)
{
    Scene scene;
    scene.track = true;
    scene.arena.width = 12;
    const double friction = kind == TrackCase::RoughValley ? 0.02 : 0;
    scene.sections = {{4, -20, friction}, {4, 0, friction}, {4, 20, friction}};
    for (int cart = 0; cart < 10; ++cart) {
        Ball& ball = scene.balls.emplace_back(Ball{{1.0 + cart, 2}, {cart % 3 - 1.0, 0}, 1.0 + cart % 4});
        if (kind == TrackCase::Cradle) {
            ball.thread = {2, 3.5 + 0.5 * cart};
        }
    }
    if (kind == TrackCase::RoughValley) {
        scene.restitution = 0.9;
        scene.bumpers = {{2, 3, {}, true}};
        scene.pushes = {{0, 20, 10, 12}, {9, -20, 30, 35}};
    } else if (kind == TrackCase::Stack) {
        scene.sections = {{12, 90}};
        scene.restitution = scene.wallRestitution = 0.8;
    } else if (kind == TrackCase::SoftValley) {
        scene.stiffness = 1e5;
    } else if (kind == TrackCase::Cradle) {
        for (Ball& ball : scene.balls) {
            ball.position.x = ball.thread.value_or(Pendulum()).restX;
        }
    }
    return scene;
}

/// Ten carts for a minute, read 60 times a second.
void minuteOfTrack(benchmark::State& state, TrackCase kind)
{
    constexpr int framesPerSecond = 60;
    const auto scene = std::make_shared<const Scene>(tenCarts(kind));
    while (state.KeepRunning()) {
        Timeline timeline(scene);
        for (int frame = 1; frame <= 60 * framesPerSecond; ++frame) {
            timeline.seek(static_cast<double>(frame) / framesPerSecond);
            benchmark::DoNotOptimize(timeline.frame());
        }
        if (timeline.stopReason()) {
            state.SkipWithError("The run stopped");
        }
        const Totals totals = timeline.frame().totals;
        state.counters["collisions"] = static_cast<double>(totals.ballCollisions + totals.wallCollisions);
    }
}

} // namespace

BENCHMARK_CAPTURE(minuteOfTrack, valley, TrackCase::Valley)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(minuteOfTrack, roughValley, TrackCase::RoughValley)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(minuteOfTrack, cradle, TrackCase::Cradle)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(minuteOfTrack, stack, TrackCase::Stack)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(minuteOfTrack, softValley, TrackCase::SoftValley)->Unit(benchmark::kMillisecond);
