#pragma once

#include "core/scene/Scene.h"

namespace carom {

/// Where a ball that is seen from the side first comes down on level ground. Both are places of its centre.
struct Landing {
    Vec2 takeOff; ///< Where it last touched something before that, or started.
    std::optional<Vec2> place{};

    /// One for each ball if they are few enough to be marked, and otherwise none.
    static std::vector<Landing> atStartOf(const Scene& scene)
    {
        constexpr std::size_t mostBalls = 12;
        std::vector<Landing> all(scene.isFromSide && scene.balls.size() <= mostBalls ? scene.balls.size() : 0);
        for (std::size_t ball = 0; ball < all.size(); ++ball) {
            all[ball].takeOff = scene.balls[ball].position;
        }
        return all;
    }

    void noteSupport(Vec2 position) { takeOff = place ? takeOff : position; }

    /// A hop that is lower than the ball is no flight.
    void noteWallHit(const Scene& scene, BallIndex ball, Vec2 position, Vec2 velocity, Vec2 normal)
    {
        if (!place && normal == Vec2{0, -1} && velocity.y * velocity.y > 2 * scene.gravity * scene.balls[ball].radius) {
            place = position;
        }
    }

    friend bool operator==(const Landing&, const Landing&) = default;
};

} // namespace carom
