#include "core/model/playback/Playback.h"

#include "core/model/playback/EngineTime.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

namespace carom {

Moment Playback::moment() const
{
    using enum ContactMoment::Stage;
    double end = engineTime(time());
    ContactMoment::Stage stage = Parting;
    for (const SoftHit& hit : contactStage() && !isAtCollision() ? m_run->softHits() : std::vector<SoftHit>()) {
        if (stage == Parting && (hit.start == end || hit.deepestTime == end)) {
            stage = hit.start == end ? FirstTouch : DeepestPoint;
            end = hit.end;
        }
    }
    const std::vector<double>& times = m_run->collisionTimes();
    const auto collision = std::ranges::lower_bound(times, startOfMoment(end));
    const bool isAtIt =
        (isAtCollision() || stage != Parting) && collision != times.end() && *collision <= endOfMoment(end);
    return m_heldMoment.value_or(isAtIt ? Moment::atCollision(static_cast<int>(collision - times.begin()) + 1, stage)
                                        : Moment::atTime(time()));
}

double Playback::span() const
{
    constexpr double shortest = 5; // Time units.
    if (m_recordedClock && m_horizon <= m_recordedClock->duration) {
        return m_recordedClock->duration;
    }
    return niceAtLeast(std::max(shortest * scales().timeUnit, m_horizon));
}

bool Playback::isStillAt(double time) const
{
    return m_activity == Activity::Still && !m_isAtChange && time >= startOfMoment(engineTime(m_frame.time));
}

bool Playback::isAtCollision() const
{
    return m_frame.lastImpactTime && isStillAt(*m_frame.lastImpactTime);
}

std::optional<ContactMoment::Stage> Playback::contactStage() const
{
    const std::optional<ContactMoment>& last = m_frame.lastContactMoment;
    return last && isStillAt(last->time) ? std::optional(last->stage) : std::nullopt;
}

std::vector<Impact> Playback::lastCollision() const
{
    std::vector<Impact> impacts =
        m_frame.lastImpactTime ? m_run->timeline().impactsAt(*m_frame.lastImpactTime) : std::vector<Impact>();
    std::erase_if(impacts, [this](const Impact& impact) { return impact.number < m_leg.impacts; });
    for (Impact& impact : impacts) {
        impact = m_viewpoint.seen(std::move(impact));
    }
    return impacts;
}

void Playback::followCentreOfMass(bool follow)
{
    m_viewpoint = Viewpoint::of(scene(), follow && m_run->changes().empty());
    publish();
}

bool Playback::compareWithExact(bool compare)
{
    if (std::exchange(m_compares, compare) == compare) {
        return false;
    }
    restartComparison();
    return m_comparison != nullptr;
}

void Playback::restartComparison()
{
    m_comparison = m_compares && traitsOf(scene()).hasFixedStep ? ExactComparison::with(scene()) : nullptr;
}

void Playback::relabel(const ScenePointer& scene)
{
    m_run->relabel(scene);
    m_leg = timeline().legs().after(m_leg.changes);
    emit frameChanged();
}

Run& Playback::begin(const ScenePointer& scene, const Changes& changes)
{
    m_run = std::make_unique<Run>(scene, changes, m_pace);
    m_leg = timeline().leg();
    m_isAtChange = false;
    restartComparison();
    m_frame = startFrame(*scene);
    m_horizon = 0;
    m_stopReason.reset();
    m_viewpoint = Viewpoint::of(*scene, !m_viewpoint.isLab() && changes.empty());
    return *m_run;
}

void Playback::replaceChanges(const Changes& changes, double time)
{
    m_run->replaceChanges(changes);
    m_horizon = time;
    m_heldMoment.reset();
    m_viewpoint = {}; // A hand changes the motion of the centre of mass.
}

bool Playback::catchUpComparison(const KeepGoing& keepGoing)
{
    return !m_comparison || m_comparison->seek(timeline().timeReached(), keepGoing);
}

void Playback::show(bool showsTimeline)
{
    m_frame = showsTimeline ? m_run->timeline().frame() : startFrame(m_run->scene());
    m_frame.time = showsTimeline ? std::max(m_frame.time, justAfterStart) : 0;
    m_stopReason = showsTimeline ? m_run->timeline().stopReason() : std::nullopt;
    m_horizon = std::max(m_horizon, m_frame.time);

    const Legs& legs = timeline().legs();
    const SimulationState& state = timeline().simulation().state();
    const std::size_t changes = showsTimeline ? state.changes : 0;
    const Leg& leg = legs.after(changes);
    m_isAtChange = changes > 0 && legs.changes()[changes - 1]->time >= startOfMoment(engineTime(time()));
    if (changes > 0 && state.impacts == leg.impacts) {
        m_frame.lastImpactTime.reset(); // Its balls had other masses or numbers.
    }
    if (leg.scene != m_leg.scene) {
        const Leg before = std::exchange(m_leg, leg);
        emit legChanged(before);
    }
    publish();
}

void Playback::publish()
{
    m_run->forecastTo(scene().isSoft() ? 1.25 * span() : span()); // A contact may reach beyond the span.
    m_seenFrame = m_viewpoint.isLab() ? Frame() : m_viewpoint.seen(m_frame);
    emit frameChanged();
}

void Playback::arrive(bool showsTimeline)
{
    m_heldMoment.reset();
    m_activity = Activity::Still;
    show(showsTimeline);
    emit stateChanged();
}

void Playback::hold(Moment moment, double horizon)
{
    m_heldMoment = moment;
    m_horizon = horizon;
    m_activity = Activity::Still;
    show();
}

void Playback::setActivity(Activity activity)
{
    m_heldMoment = activity == Activity::Still ? m_heldMoment : std::nullopt;
    m_activity = activity;
    emit stateChanged();
}

void Playback::pause()
{
    if (isPlaying()) {
        setActivity(Activity::Still);
    }
}

} // namespace carom
