#include "core/scene/groups/Meeting.h"

#include "core/scene/Geometry.h"
#include "core/scene/Scales.h"

#include <algorithm>
#include <cmath>

namespace carom {

std::optional<std::pair<BallIndex, BallIndex>> pairToMeet(const Scene& scene, const std::vector<BallIndex>& selected)
{
    const BallIndex first = selected.empty() ? 0 : selected.front();
    if (scene.ballCount() < 2 || selected.size() > 2 ||
        std::ranges::any_of(selected, [&](BallIndex ball) { return ball >= scene.ballCount(); })) {
        return std::nullopt;
    }
    const auto distance = [&](BallIndex ball) {
        return std::pair(ball == first,
                         length(separation(scene.arena, scene.balls[first].position, scene.balls[ball].position)));
    };
    const BallIndex second =
        selected.size() == 2 ? selected.back() : std::ranges::min(firstBalls(scene.balls.size()), {}, distance);
    return scene.balls[first].fixed && scene.balls[second].fixed ? std::nullopt
                                                                 : std::optional(std::pair(first, second));
}

Edit edits::makeMeet(BallIndex first, BallIndex second)
{
    return needing(std::max(first, second), [first, second](Scene& scene) {
        const auto readiness = [&](BallIndex ball) {
            return std::pair(!scene.balls[ball].fixed, length(scene.balls[ball].velocity));
        };
        const BallIndex mover = readiness(second) > readiness(first) ? second : first;
        const Ball& own = scene.balls[mover];
        const Ball& target = scene.balls[mover == first ? second : first];
        const Vec2 way = separation(scene.arena, own.position, target.position);
        const Vec2 direction = way / length(way);
        const double speed = own.velocity == Vec2{} ? scalesOf(scene).speed : length(own.velocity);
        // Seen from the target, the mover is to come straight at it, at this speed.
        const double fleeing = dot(target.velocity, direction);
        const double across = cross(target.velocity, direction);
        const double closing = std::sqrt(std::max(0.0, speed * speed - across * across)) - fleeing;
        return setVelocity(mover, target.velocity + direction * (closing < speed / 4 ? speed : closing))(scene);
    });
}

} // namespace carom
