#include "core/timeline/Reaches.h"

#include "core/track/ReachMeters.h"
#include "core/track/TrackSimulation.h"

namespace carom {

namespace {

Reach readingOf(const Scene& scene, BallIndex ball, const ReachMeter& meter)
{
    const bool hasStopped = (meter.isOver && !meter.loops) || meter.velocity == 0;
    const double onRail = meter.summitElevation > -never ? heightOf(scene, ball, meter.summit) : -never;
    return {hasStopped ? std::optional(meter.distance) : std::nullopt, std::max(onRail, meter.hangingHeight),
            meter.swing};
}

/// Goes on from `state` to the end of the cart's go. Later collisions do not begin a new one.
std::optional<Reach> reachBeyond(const ScenePointer& scene, const SimulationState& state, BallIndex ball, int& work)
{
    constexpr int mostSteps = 5000;
    ReachMeter meter = state.reaches[ball];
    TrackSimulation simulation(scene);
    simulation.restore(state);
    for (int steps = 0; steps < mostSteps && !meter.isOver; ++steps) {
        const Simulation::Step step = simulation.step(limits::maxTime);
        work += simulation.workPerStep();
        if (step == Simulation::Step::Stopped) {
            return std::nullopt;
        }
        // A cart that its collision has brought to rest gets no further by the next one.
        const bool isHit = step == Simulation::Step::Impact && simulation.lastImpact().involves(ball);
        if (step == Simulation::Step::Arrived || (isHit && meter.followsCollision && meter.velocity == 0)) {
            break;
        }
        extendReach(simulation.line(), simulation.state(), ball, meter);
    }
    return readingOf(*scene, ball, meter);
}

} // namespace

Reaches::Reaches(const Timeline& timeline) : m_scene(timeline.scenePointer())
{
    if (const SimulationState& state = timeline.simulation().state();
        !state.reaches.empty() && timeline.simulation().isBetweenEvents()) {
        m_state = std::make_shared<const SimulationState>(state);
    }
}

std::optional<Reach> Reaches::of(BallIndex ball) const
{
    if (!m_state) {
        return std::nullopt;
    }
    if (const ReachMeter& meter = m_state->reaches[ball]; meter.isOver) {
        return readingOf(*m_scene, ball, meter);
    }
    const auto [known, isNew] = m_known.try_emplace(ball);
    if (isNew) {
        known->second = reachBeyond(m_scene, *m_state, ball, m_work);
    }
    return known->second;
}

} // namespace carom
