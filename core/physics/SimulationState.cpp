#include "core/physics/SimulationState.h"

#include "core/scene/Geometry.h"

namespace carom {

SimulationState::SimulationState(const Scene& scene) : totals(startFrame(scene).totals)
{
    bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        bodies.push_back({wrapped(scene.arena, ball.position), ball.velocity, {}, ball.radius});
    }
}

} // namespace carom
