#include "core/physics/SimulationState.h"

#include "core/scene/Geometry.h"

#include <algorithm>

namespace carom {

SimulationState::SimulationState(const Scene& scene) : totals(startFrame(scene).totals)
{
    bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        bodies.push_back({wrapped(scene.arena, ball.position), ball.velocity, {}, ball.radius});
    }
}

BallState SimulationState::ballAt(const Scene& scene, BallIndex ball, double time) const
{
    // An event of the same moment may lie a hair after `time`; going back from it would overlap its balls.
    const Instant instant = std::max(Instant{time}, now);
    if (orbit) {
        return orbit->stateAt(ball, instant);
    }
    return {wrapped(scene.arena, bodies[ball].positionAt(instant)), bodies[ball].velocity};
}

Frame SimulationState::frameAt(const Scene& scene, double time) const
{
    Frame frame{time, {}, totals, lastImpactTime, springsReleased};
    frame.balls.reserve(bodies.size());
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        frame.balls.push_back(ballAt(scene, ball, time));
    }
    sumUp(scene, frame);
    return frame;
}

} // namespace carom
