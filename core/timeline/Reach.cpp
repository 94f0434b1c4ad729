#include "core/timeline/Reach.h"

#include "core/physics/Heights.h"
#include "core/scene/Geometry.h"
#include "core/timeline/SimulationChoice.h"

#include <algorithm>

namespace carom {

namespace {

/// Follows one cart from step to step.
class ReachMeter {
public:
    ReachMeter(const Scene& scene, BallIndex ball) : m_scene(scene), m_ball(ball) { restart(startFrame(scene)); }

    void restart(const Frame& frame)
    {
        m_reach = {0, -never, std::nullopt};
        m_state = {frame.balls[m_ball].position, {}};
        m_isOver = false;
        add(frame);
    }

    void add(const Frame& frame)
    {
        const BallState& state = frame.balls[m_ball];
        m_reach.distance =
            m_reach.distance.value_or(0) + std::abs(separation(m_scene.arena, m_state.position, state.position).x);
        m_reach.height = std::max(m_reach.height, heightIn(m_scene, frame, m_ball));
        if (const std::optional<double> swing = swingIn(m_scene, frame, m_ball)) {
            // A step ends at the top, to within rounding.
            m_loops = 180 - std::abs(*swing) < tolerance::slack;
            m_reach.swing = m_loops ? 180 : std::max(m_reach.swing.value_or(0), std::abs(*swing));
        }
        m_isOver = moves() && (m_loops || state.velocity.x == 0 || (state.velocity.x > 0) != (m_state.velocity.x > 0));
        m_state = state;
    }

    bool moves() const { return m_state.velocity.x != 0; }
    bool isOver() const { return m_isOver; }
    Reach result() const
    {
        return {(m_isOver && !m_loops) || !moves() ? m_reach.distance : std::nullopt, m_reach.height, m_reach.swing};
    }

private:
    const Scene& m_scene;
    BallIndex m_ball;
    Reach m_reach;
    BallState m_state;
    bool m_isOver = false;
    bool m_loops = false; ///< It is at the top, and so gets no higher and never turns.
};

} // namespace

std::optional<Reach> reachOf(const Scene& scene, BallIndex ball, double time)
{
    constexpr int mostStepsUpToTime = 2'000'000;
    constexpr int mostStepsBeyond = 5000;
    if (!hasOutsideForces(scene)) {
        return std::nullopt;
    }
    const std::unique_ptr<Simulation> simulation = simulationFor(std::make_shared<const Scene>(scene));
    const SimulationState& state = simulation->state();
    ReachMeter meter(scene, ball);
    bool hasCollided = false;
    for (int steps = 0, beyond = 0; steps < mostStepsUpToTime; ++steps) {
        const Simulation::Step step = simulation->step(meter.isOver() ? time : limits::maxTime);
        const bool isBeyond = state.now.seconds > endOfMoment(time);
        const bool isHit = step == Simulation::Step::Impact && std::ranges::count(simulation->lastImpact().participants,
                                                                                  ball, &Impact::Participant::ball) > 0;
        // A cart that its collision has brought to rest gets no further by the next one.
        if (step == Simulation::Step::Arrived ||
            (isBeyond && (meter.isOver() || ++beyond > mostStepsBeyond || (isHit && hasCollided && !meter.moves())))) {
            return meter.result();
        }
        if (step == Simulation::Step::Stopped) {
            break;
        }
        if (isHit && !isBeyond) {
            hasCollided = true;
            meter.restart(simulation->frameAt(state, state.now.seconds));
        } else if (!meter.isOver()) {
            meter.add(simulation->frameAt(state, state.now.seconds));
        }
    }
    return std::nullopt;
}

} // namespace carom
