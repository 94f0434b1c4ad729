#include "core/track/ReachMeters.h"

#include "core/scene/track/Threads.h"

namespace carom {

void startReachMeters(const TrackLine& line, SimulationState& state)
{
    for (BallIndex ball = 0; ball < state.bodies.size() && line.hasOutsideForces(); ++ball) {
        state.reaches.push_back({.x = state.bodies[ball].position.x});
    }
    updateReachMeters(line, state, nullptr);
}

void updateReachMeters(const TrackLine& line, SimulationState& state, const Impact* impact)
{
    for (BallIndex ball = 0; ball < state.reaches.size(); ++ball) {
        if (impact && impact->involves(ball)) {
            state.reaches[ball] = {.x = state.bodies[ball].position.x, .followsCollision = true};
        }
        if (!state.reaches[ball].isOver) {
            extendReach(line, state, ball, state.reaches[ball]);
        }
    }
}

void extendReach(const TrackLine& line, const SimulationState& state, BallIndex ball, ReachMeter& meter)
{
    const Scene& scene = line.scene();
    double velocity = state.bodies[ball].velocity.x;
    velocity = line.isGainOfRounding(state, velocity, state.now.seconds) ? 0 : velocity;
    double x = state.bodies[ball].position.x;
    double way = x - meter.x;
    if (scene.arena.boundary == Boundary::Wrap) {
        x = wrapped(scene.arena, {x, 0}).x;
        way = separation(scene.arena, {meter.x, 0}, {x, 0}).x;
    }
    const BallIndex carrier = line.hasThreads() ? carrierAmong(scene, state.bodies, ball).value_or(ball) : ball;
    if (const std::optional<Pendulum>& thread = scene.balls[carrier].thread) {
        const double arc = state.bodies[carrier].position.x;
        const double swing = std::abs(degreesOfSwing(swingOf(scene, *thread, arc)));
        meter.loops = 180 - swing < tolerance::slack; // A step ends at the top, to within rounding.
        if (!meter.swing || swing > *meter.swing || meter.loops) {
            meter.swing = meter.loops ? 180 : swing;
            meter.hangingHeight = std::max(meter.hangingHeight, heightOf(scene, carrier, arc));
        }
    } else if (const double elevation = line.inclines()[line.inclineAt(x)].elevationAt(x);
               elevation > meter.summitElevation) {
        meter.summitElevation = elevation;
        meter.summit = x;
    }
    meter.distance += std::abs(way);
    meter.isOver = meter.velocity != 0 && (meter.loops || velocity == 0 || (velocity > 0) != (meter.velocity > 0));
    meter.x = x;
    meter.velocity = velocity;
}

} // namespace carom
