#include "core/timeline/CollisionForecast.h"

#include "core/timeline/PhaseLog.h"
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
        if (usesWholeTrack(*scene)) {
            m_phaseLog = std::make_unique<PhaseLog>(scene, *m_simulation);
        }
    }
}

CollisionForecast::~CollisionForecast() = default;

std::vector<MotionPhase> CollisionForecast::phases() const
{
    return m_phaseLog ? m_phaseLog->phases() : std::vector<MotionPhase>();
}

void CollisionForecast::extendTo(double time)
{
    while (m_simulation && m_end == never) {
        const Simulation::Step step = m_simulation->step(time);
        if (step == Simulation::Step::Arrived) {
            return;
        }
        if (step == Simulation::Step::Stopped) {
            m_end = m_simulation->state().now.seconds;
        }
        if (m_phaseLog) {
            m_phaseLog->add(step);
        }
        if (const std::optional<ContactMoment>& last = m_simulation->state().lastContactMoment;
            last && last->stage >= ContactMoment::Stage::Rest && (m_stops.empty() || m_stops.back() != *last)) {
            m_stops.push_back(*last);
        }
        if (step == Simulation::Step::Impact &&
            (m_times.empty() || m_simulation->lastImpact().time > endOfMoment(m_times.back()))) {
            m_times.push_back(m_simulation->lastImpact().time);
        }
        if (const Impact& impact = m_simulation->lastImpact(); step == Simulation::Step::Impact && impact.soft) {
            m_softHits.push_back({*impact.soft, impact.time});
        }
        if (--m_stepsLeft == 0 || m_times.size() > maxTimes) {
            m_phaseLog.reset();
            m_simulation.reset();
            m_stops.clear();
            m_times.clear();
            m_softHits.clear();
        }
    }
}

} // namespace carom
