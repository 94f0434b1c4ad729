#pragma once

#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"

#include <numbers>

namespace carom {

// What holds for balls on threads. A swing is in radians from the rest, and counts whole loops too.
// A ball is aloft once its swing is beyond a right angle, and so is all that is coupled to it. Its x then tells nothing
// about what it touches. It cannot turn round up there on a taut thread, so it only gets further from its rest, unless
// it started aloft.

/// The swing beyond which a ball is aloft.
inline constexpr double horizontalSwing = std::numbers::pi / 2 + tolerance::slack;

/// N/kg with which a thread pulls its ball towards the pivot. It is slack where that would be negative.
inline double tensionPerMass(double gravity, double length, double swing, double velocity)
{
    return velocity * velocity / length + gravity * std::cos(swing);
}

/// The next swing at which a ball that goes in this direction, 1 or -1, is at the top. One that is there has passed it.
double nextTop(double swing, double direction);
/// The swing in degrees from -180 to 180, without the whole loops.
double degreesOfSwing(double swing);

/// The ball whose thread carries this one, which may be itself. Nothing for a cart on the rail. `states` has the
/// position and the velocity of each ball.
template <typename States>
std::optional<BallIndex> carrierAmong(const Scene& scene, const States& states, BallIndex ball)
{
    if (scene.balls[ball].thread || !scene.track || (!scene.stick && scene.bumpers.empty()) || !hasThreads(scene)) {
        return scene.balls[ball].thread ? std::optional(ball) : std::nullopt;
    }
    const auto shapeOf = [&](BallIndex cart) { return Ball{states[cart].position, {}, 1, scene.balls[cart].radius}; };
    std::vector<BallIndex> train{ball};
    std::optional<BallIndex> carrier;
    double leftmost = 0;
    for (std::size_t next = 0; next < train.size(); ++next) {
        const BallIndex cart = train[next];
        for (BallIndex other = 0; other < scene.ballCount(); ++other) {
            if (states[other].velocity == states[cart].velocity && touch(scene.arena, shapeOf(cart), shapeOf(other)) &&
                std::ranges::find(train, other) == train.end() && sticksAt(scene, {cart, other})) {
                train.push_back(other);
            }
        }
        // Of several threads, the simulation takes the first along the track.
        const double way = separation(scene.arena, states[ball].position, states[cart].position).x;
        if (scene.balls[cart].thread && (!carrier || way < leftmost)) {
            carrier = cart;
            leftmost = way;
        }
    }
    return carrier;
}

/// The balls that are aloft at the start of a scene, which need not be valid.
class BallsAloft {
public:
    explicit BallsAloft(const Scene& scene);

    /// The ball on whose thread this one is aloft; nothing if it is not.
    std::optional<BallIndex> carrierOf(BallIndex ball) const
    {
        return m_carriers.empty() ? std::nullopt : m_carriers[ball];
    }
    bool includes(BallIndex ball) const { return carrierOf(ball).has_value(); }

private:
    std::vector<std::optional<BallIndex>> m_carriers; ///< For each ball; empty if none is aloft.
};

} // namespace carom
