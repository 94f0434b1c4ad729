#include "core/physics/Simulation.h"

#include "core/scene/Geometry.h"

namespace carom {

BallState Simulation::ballAt(const SimulationState& state, BallIndex ball, double time) const
{
    const Body& body = state.bodies[ball];
    return {wrapped(m_scene->arena, body.positionAt(state.notBeforeNow(time))), body.velocity};
}

Frame Simulation::frameAt(const SimulationState& state, double time) const
{
    Frame frame{time, {}, state.totals, state.lastImpactTime, state.springsReleased};
    frame.balls.reserve(state.bodies.size());
    for (BallIndex ball = 0; ball < state.bodies.size(); ++ball) {
        frame.balls.push_back(ballAt(state, ball, time));
    }
    sumUp(*m_scene, frame);
    return frame;
}

void Simulation::appendFlight(Path& path, BallIndex /*ball*/, const PathPoint& start, double from, double until) const
{
    const Vec2 velocity = start.state.velocity;
    const Vec2 position = start.state.position + velocity * (from - start.time);
    path.push_back({from, {position, velocity}});
    path.push_back({until, {position + velocity * (until - from), velocity}});
}

Frame Simulation::runTo(double until)
{
    Step last = Step::Working;
    while (last != Step::Arrived && last != Step::Stopped) {
        last = step(until);
    }
    return frameAt(m_state, last == Step::Arrived ? until : m_state.now.seconds);
}

} // namespace carom
