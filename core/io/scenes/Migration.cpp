#include "core/io/scenes/Migration.h"

#include "core/lesson/SetUp.h"
#include "core/timeline/Run.h"

#include <ranges>

namespace carom {

namespace {

/// Up to version 2, the “collisions” of a single cart were only the places where it rests or turns. The ends of its
/// pushes count too now, so the same stop may have a higher number. A turn in mid-push has none, and keeps its own.
Moment withPushesCounted(Moment end, const ScenePointer& scene)
{
    const std::optional<int> stops = end.collision();
    if (!stops || !scene || !countsPushesAndStops(*scene) || scene->pushes.empty()) {
        return end;
    }
    const KeepGoing patient = withinSteps(1'000'000);
    Run run(scene);
    double time = beforeStart;
    for (int stop = 0; stop < *stops; ++stop) {
        if (!run.timeline().seekNextContactMoment(time, limits::maxTime, patient) ||
            run.timeline().timeReached() == limits::maxTime) {
            return end;
        }
        time = run.timeline().timeReached();
    }
    const auto isEarlier = [&](int number) {
        return run.seek(Moment::atCollision(number), patient) == Run::Arrival::Reached &&
               endOfMoment(run.timeline().timeReached()) < time;
    };
    const int highest = std::min(*stops + static_cast<int>(scene->pushes.size()), mostCollisionsToCount);
    const auto numbers = std::views::iota(1, highest + 1);
    const auto first = std::ranges::partition_point(numbers, isEarlier);
    const Moment same = first != numbers.end() ? Moment::atCollision(*first) : end;
    const bool isThatStop =
        run.seek(same, patient) == Run::Arrival::Reached && run.timeline().timeReached() <= endOfMoment(time);
    return isThatStop ? same : end;
}

} // namespace

void guessLooks(const Scene& scene, const std::vector<Ball*>& withoutLook)
{
    // A body of less than half the size of one that hangs was taken for a shot at it, and drawn round.
    double largestHanging = 0;
    for (const Ball& ball : scene.balls) {
        largestHanging = std::max(largestHanging, ball.thread ? ball.radius : 0);
    }
    for (Ball* ball : withoutLook) {
        if (2 * ball->radius < largestHanging && standsOnRail(scene, *ball)) {
            ball->look = Look::Ball;
        }
    }
}

LoadedScene migrated(LoadedScene loaded, int version)
{
    if (version > 2) {
        return loaded;
    }
    if (!loaded.trials.rows.empty()) {
        loaded.trials.end = withPushesCounted(loaded.trials.end, loaded.trials.rows.front().scene);
    }
    if (loaded.lesson && loaded.scene.ballCount() == 1) {
        Lesson lesson = *loaded.lesson;
        for (std::size_t asked = 1; Question & question : lesson.questions) {
            const Edit setUp = setUpFor(std::span(lesson.questions).first(asked++));
            question.end = withPushesCounted(question.end, editedScene(setUp, loaded.scene));
        }
        loaded.lesson = std::make_shared<const Lesson>(std::move(lesson));
    }
    return loaded;
}

} // namespace carom
