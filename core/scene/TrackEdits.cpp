#include "core/scene/TrackEdits.h"

#include "core/scene/Limits.h"

#include <algorithm>

namespace carom {

void dropTrackParts(Scene& scene)
{
    scene.sections.clear();
    scene.bumpers.clear();
    scene.pushes.clear();
    scene.gravity = usualGravity;
    for (Ball& ball : scene.balls) {
        ball.thread.reset();
    }
    scene.stick = scene.stick && isLonePair(scene);
}

void renumberTrackParts(Scene& scene, const std::vector<BallIndex>& removed)
{
    const auto isGone = [&](BallIndex ball) { return std::ranges::binary_search(removed, ball); };
    std::erase_if(scene.bumpers, [&](const Bumper& bumper) { return isGone(bumper.first) || isGone(bumper.second); });
    std::erase_if(scene.pushes, [&](const Push& push) { return isGone(push.ball); });
    for (Bumper& bumper : scene.bumpers) {
        bumper.first = numberAfterRemoving(removed, bumper.first);
        bumper.second = numberAfterRemoving(removed, bumper.second);
    }
    for (Push& push : scene.pushes) {
        push.ball = numberAfterRemoving(removed, push.ball);
    }
}

void copyTrackParts(Scene& scene, BallIndex original)
{
    Ball& copy = scene.balls.back();
    if (copy.thread) {
        copy.thread->restX = copy.position.x + (copy.thread->restX - scene.balls[original].position.x);
    }
    for (const Push& push : std::vector(scene.pushes)) {
        if (push.ball == original) {
            scene.pushes.push_back({scene.ballCount() - 1, push.force, push.from, push.until});
        }
    }
}

namespace {

/// The nearest x to the cart's own at which it has that height. Of a level stretch it takes the nearest end.
std::optional<double> placeAtHeight(const Scene& scene, BallIndex ball, double height)
{
    const double own = scene.balls[ball].position.x;
    if (heightOf(scene, ball, own) == height) {
        return own;
    }
    std::optional<double> nearest;
    for (std::size_t place = 0; place < scene.sections.size(); ++place) {
        const Section& section = scene.sections[place];
        if (section.slope == 0) {
            continue;
        }
        const double start = sectionStart(scene, place);
        const double along = (height - heightOf(scene, ball, start)) / fromPolar(1, section.slope).y;
        const double margin = tolerance::touch * section.length;
        if ((place == 0 || along >= -margin) &&
            (place + 1 == scene.sections.size() || along <= section.length + margin) &&
            (!nearest || std::abs(start + along - own) < std::abs(*nearest - own))) {
            nearest = start + along;
        }
    }
    return nearest;
}

} // namespace

namespace edits {

Edit setThread(BallIndex ball, double length)
{
    return changeBall(ball, [length](Ball& changed) {
        const Thread before = changed.thread.value_or(Thread{length, changed.position.x});
        changed.thread = {length, before.restX};
        if (limits::isLength(length)) {
            changed.position.x = before.restX + (changed.position.x - before.restX) * (length / before.length);
        }
    });
}

Edit setSwing(BallIndex ball, double degrees)
{
    return fromBall(ball, [=](const Ball& own) -> Edit {
        if (!own.thread) {
            return [ball](Scene&) { return Problem{Problem::Kind::ThreadValues, {ball}}; };
        }
        return moveBall(ball,
                        {own.thread->restX + own.thread->length * degrees * std::numbers::pi / 180, own.position.y});
    });
}

Edit setHeight(BallIndex ball, double height)
{
    return [=](Scene& scene) -> std::optional<Problem> {
        if (ball >= scene.ballCount()) {
            return Problem{Problem::Kind::NoSuchBall, {ball}};
        }
        const Ball& own = scene.balls[ball];
        std::optional<double> x;
        if (!own.thread) {
            x = placeAtHeight(scene, ball, height);
        } else if (height > own.thread->length) {
            return Problem{Problem::Kind::SlackThread, {ball}};
        } else if (height >= 0) {
            const double arc = 2 * own.thread->length * std::asin(std::sqrt(height / (2 * own.thread->length)));
            x = own.thread->restX + (swingOf(scene, *own.thread, own.position.x) > 0 ? arc : -arc);
        }
        return x ? moveBall(ball, {*x, own.position.y})(scene) : Problem{Problem::Kind::NoSuchHeight, {ball}};
    };
}

} // namespace edits

} // namespace carom
