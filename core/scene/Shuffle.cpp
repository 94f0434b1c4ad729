// The edits that draw balls at random.

#include "core/scene/Edits.h"
#include "core/scene/Limits.h"
#include "core/scene/Placement.h"
#include "core/scene/Random.h"

namespace carom::edits {

Edit addRandomBalls(BallIndex count, const Ball& model, std::uint64_t seed)
{
    return [=](Scene& scene) -> std::optional<Problem> {
        if (scene.balls.size() + count > limits::maxBalls) {
            return Problem{Problem::Kind::TooManyBalls};
        }
        if (!limits::isLength(model.radius)) {
            return Problem{Problem::Kind::Radius, {scene.ballCount()}};
        }
        const std::vector<Vec2> spots = randomSpots(scene, count, model.radius, seed);
        if (spots.size() < count) {
            return Problem{Problem::Kind::NoRoom};
        }
        const double speed = length(model.velocity);
        Random random(~seed);
        for (const Vec2 spot : spots) {
            Ball ball = model;
            ball.position = spot;
            ball.thread.reset();
            ball.velocity = fromPolar(speed, scene.track ? 180.0 * random.below(2) : random.below(360));
            ball.color = paletteColor(scene.ballCount());
            scene.balls.push_back(std::move(ball));
        }
        return std::nullopt;
    };
}

} // namespace carom::edits
