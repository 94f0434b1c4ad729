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
    return niceAtLeast(std::max(shortest * scales().timeUnit, m_horizon));
}

bool Playback::isAtCollision() const
{
    return m_activity == Activity::Still && m_frame.lastImpactTime &&
           *m_frame.lastImpactTime >= startOfMoment(engineTime(time()));
}

std::optional<ContactMoment::Stage> Playback::contactStage() const
{
    const std::optional<ContactMoment>& last = m_frame.lastContactMoment;
    return m_activity == Activity::Still && last && last->time >= startOfMoment(engineTime(time()))
               ? std::optional(last->stage)
               : std::nullopt;
}

std::vector<Impact> Playback::lastCollision() const
{
    std::vector<Impact> impacts =
        m_frame.lastImpactTime ? m_run->timeline().impactsAt(*m_frame.lastImpactTime) : std::vector<Impact>();
    for (Impact& impact : impacts) {
        impact = m_viewpoint.seen(std::move(impact));
    }
    return impacts;
}

void Playback::followCentreOfMass(bool follow)
{
    m_viewpoint = Viewpoint::of(scene(), follow);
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
    emit frameChanged();
}

Run& Playback::begin(const ScenePointer& scene)
{
    m_run = std::make_unique<Run>(scene);
    restartComparison();
    m_frame = startFrame(*scene);
    m_horizon = 0;
    m_stopReason.reset();
    m_viewpoint = Viewpoint::of(*scene, !m_viewpoint.isLab());
    return *m_run;
}

bool Playback::catchUpComparison(const KeepGoing& keepGoing)
{
    return !m_comparison || m_comparison->seek(timeline().timeReached(), keepGoing);
}

void Playback::show(bool showsTimeline)
{
    m_frame = showsTimeline ? m_run->timeline().frame() : startFrame(scene());
    m_frame.time = showsTimeline ? std::max(m_frame.time, justAfterStart) : 0;
    m_stopReason = showsTimeline ? m_run->timeline().stopReason() : std::nullopt;
    m_horizon = std::max(m_horizon, m_frame.time);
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
