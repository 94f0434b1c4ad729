#include "core/physics/Heights.h"

#include "core/scene/track/Threads.h"

namespace carom {

std::optional<BallIndex> carrierOf(const Scene& scene, const Frame& frame, BallIndex ball)
{
    return carrierAmong(scene, frame.balls, ball);
}

double heightIn(const Scene& scene, const Frame& frame, BallIndex ball)
{
    if (scene.isFromSide) {
        return frame.balls[ball].position.y - scene.balls[ball].radius;
    }
    const BallIndex measured = carrierOf(scene, frame, ball).value_or(ball);
    return heightOf(scene, measured, frame.balls[measured].position.x);
}

double potentialEnergyAtStart(const Scene& scene)
{
    if (!hasHeights(scene) && !scene.isFromSide) {
        return 0;
    }
    const Frame start = startFrame(scene);
    double energy = 0;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        energy += scene.balls[ball].fixed ? 0 : scene.balls[ball].mass * scene.gravity * heightIn(scene, start, ball);
    }
    return energy;
}

std::optional<double> swingIn(const Scene& scene, const Frame& frame, BallIndex ball)
{
    const BallIndex measured = carrierOf(scene, frame, ball).value_or(ball);
    const std::optional<Pendulum>& thread = scene.balls[measured].thread;
    return thread ? std::optional(degreesOfSwing(swingOf(scene, *thread, frame.balls[measured].position.x)))
                  : std::nullopt;
}

} // namespace carom
