#include "core/timeline/Forecast.h"

#include "core/timeline/SimulationChoice.h"

namespace carom {

namespace {

constexpr std::size_t maxBalls = 200;
constexpr std::size_t maxTimes = 1000;
constexpr std::size_t maxSteps = 10'000;

} // namespace

Forecast::Forecast(const ScenePointer& scene) : m_stepsLeft(maxSteps)
{
    if (scene->balls.size() <= maxBalls) {
        m_engine = simulationFor(scene);
    }
}

void Forecast::extendTo(double time)
{
    while (m_engine) {
        const Simulation::Step step = m_engine->step(time);
        if (step == Simulation::Step::Arrived || step == Simulation::Step::Stopped) {
            return;
        }
        if (step == Simulation::Step::Impact &&
            (m_times.empty() || m_engine->lastImpact().time > endOfMoment(m_times.back()))) {
            m_times.push_back(m_engine->lastImpact().time);
        }
        if (--m_stepsLeft == 0 || m_times.size() > maxTimes) {
            m_engine.reset();
            m_times.clear();
        }
    }
}

} // namespace carom
