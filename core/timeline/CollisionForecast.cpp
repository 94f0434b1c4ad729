#include "core/timeline/CollisionForecast.h"

#include "core/timeline/SimulationChoice.h"

namespace carom {

namespace {

constexpr std::size_t maxBalls = 200;
constexpr std::size_t maxTimes = 1000;
constexpr std::size_t maxSteps = 10'000;
constexpr std::size_t maxWork = 30'000;

} // namespace

CollisionForecast::CollisionForecast(const ScenePointer& scene) : m_stepsLeft(maxSteps)
{
    if (scene->balls.size() <= maxBalls) {
        m_simulation = simulationFor(scene);
        m_stepsLeft = std::min(maxSteps, maxWork / static_cast<std::size_t>(m_simulation->workPerStep()));
    }
}

void CollisionForecast::extendTo(double time)
{
    while (m_simulation) {
        const Simulation::Step step = m_simulation->step(time);
        if (step == Simulation::Step::Arrived || step == Simulation::Step::Stopped) {
            return;
        }
        if (step == Simulation::Step::Impact &&
            (m_times.empty() || m_simulation->lastImpact().time > endOfMoment(m_times.back()))) {
            m_times.push_back(m_simulation->lastImpact().time);
        }
        if (const Impact& impact = m_simulation->lastImpact(); step == Simulation::Step::Impact && impact.soft) {
            m_softHits.push_back({*impact.soft, impact.time});
        }
        if (--m_stepsLeft == 0 || m_times.size() > maxTimes) {
            m_simulation.reset();
            m_times.clear();
            m_softHits.clear();
        }
    }
}

} // namespace carom
