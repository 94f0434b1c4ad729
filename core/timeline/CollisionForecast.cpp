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

CollisionForecast::CollisionForecast(const ScenePointer& scene, const Changes& changes)
{
    restart(scene, changes);
}

CollisionForecast::~CollisionForecast() = default;

void CollisionForecast::restart(const ScenePointer& scene, const Changes& changes)
{
    giveUp();
    if (scene->balls.size() <= maxBalls) {
        m_simulation = std::make_unique<ChangingSimulation>(scene, changes);
        renewSteps();
        if (usesWholeTrack(*scene) && changes.empty()) {
            m_phaseLog = std::make_unique<PhaseLog>(scene, m_simulation->present());
        }
    }
}

void CollisionForecast::giveUp()
{
    m_phaseLog.reset();
    m_simulation.reset();
    m_stops.clear();
    m_times.clear();
    m_meetings.clear();
    m_softHits.clear();
}

void CollisionForecast::renewSteps()
{
    m_end = never;
    m_stepsLeft = std::min(maxSteps, maxWork / static_cast<std::size_t>(m_simulation->present().workPerStep()));
}

void CollisionForecast::goOnFrom(const SimulationState& state, const ScenePointer& start, const Changes& changes)
{
    // One that has given up gets another try only where that is quick.
    if (changes.empty() || (!m_simulation && state.events < maxTimes)) {
        restart(start, changes);
        return;
    }
    if (!m_simulation || m_simulation->state().events < state.events) {
        giveUp();
        return;
    }
    m_phaseLog.reset();
    m_simulation->replaceChanges(changes);
    m_simulation->restore(state);
    renewSteps();
    const double known = state.now.seconds;
    std::erase_if(m_times, [&](double time) { return time > known; });
    std::erase_if(m_meetings, [&](double time) { return time > known; });
    std::erase_if(m_softHits, [&](const SoftHit& hit) { return hit.end > known; });
    std::erase_if(m_stops, [&](const ContactMoment& stop) { return stop.time > known; });
}

std::vector<MotionPhase> CollisionForecast::phases() const
{
    return m_phaseLog ? m_phaseLog->phases() : std::vector<MotionPhase>();
}

void CollisionForecast::note(const Impact& impact)
{
    if (m_times.empty() || impact.time > endOfMoment(m_times.back())) {
        m_times.push_back(impact.time);
    }
    const auto isBetweenBalls = [](const Impact::Contact& contact) { return contact.other.has_value(); };
    if (std::ranges::any_of(impact.contacts, isBetweenBalls) &&
        (m_meetings.empty() || m_meetings.back() != m_times.back())) {
        m_meetings.push_back(m_times.back());
    }
    if (impact.soft) {
        m_softHits.push_back({*impact.soft, impact.time});
    }
}

void CollisionForecast::extendTo(double time)
{
    while (m_simulation && m_end == never) {
        const Simulation::Step step = m_simulation->step(time);
        if (step == Simulation::Step::Arrived) {
            return;
        }
        if (step == Simulation::Step::Stopped) {
            m_end = m_simulation->now();
        }
        if (m_phaseLog) {
            m_phaseLog->add(step);
        }
        if (const std::optional<ContactMoment>& last = m_simulation->state().lastContactMoment;
            last && last->stage >= ContactMoment::Stage::Rest && (m_stops.empty() || m_stops.back() != *last)) {
            m_stops.push_back(*last);
        }
        if (step == Simulation::Step::Impact) {
            note(m_simulation->present().lastImpact());
        }
        const std::size_t work = step == Simulation::Step::Changed ? 10 + m_simulation->state().bodies.size()
                                                                   : 1 + m_simulation->state().changed.size() / 4;
        m_stepsLeft -= std::min(work, m_stepsLeft);
        if (m_stepsLeft == 0 || m_times.size() > maxTimes) {
            giveUp();
        }
    }
}

} // namespace carom
