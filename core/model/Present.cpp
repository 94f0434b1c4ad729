#include "core/model/Present.h"

#include "core/model/playback/EngineTime.h"

namespace carom {

Present::Present(const Playback& playback)
    : m_time(playback.time()), m_leg(playback.leg()), m_scene(std::make_shared<const Scene>(sceneOn(playback))),
      m_goesOn(engineTime(m_time) > 0 && !playback.stopReason())
{
}

Scene Present::sceneOn(const Playback& playback)
{
    Scene scene = sceneFrom(playback.scene(), playback.frame());
    edits::letGo(playback.leg().held)(scene);
    return scene;
}

std::optional<Revision> Present::revised(Revision revision, const Scene& edited,
                                         const std::optional<std::vector<BallIndex>>& held) const
{
    const bool hasSameBalls = edited.ballCount() == m_scene->ballCount();
    Scene before = withLabelsOf(edited, *m_scene, firstBalls(hasSameBalls ? edited.ballCount() : 0));
    revision.clock.reset();
    if (before != *m_scene) {
        revision = relabelled(std::move(revision), before);
    }
    if (before == edited && held.value_or(m_leg.held) == m_leg.held) {
        return revision;
    }

    std::optional<Change> change = m_goesOn ? changeBetween(before, edited) : std::nullopt;
    if (!change) {
        return std::nullopt;
    }
    const Changes past = revision.changes.upTo(endOfMoment(m_time));
    change->time = past.empty() ? m_time : std::max(m_time, past.last().time);
    change->held = held.value_or(std::vector<BallIndex>());
    // The run has all its springs and pushes, also those that are over.
    before.springs = m_leg.scene->springs;
    before.pushes = m_leg.scene->pushes;
    if (std::holds_alternative<Problem>(applied(edits::make(*change), std::move(before)))) {
        return std::nullopt;
    }
    revision.changes = past.with(std::move(*change));
    revision.clock = Moment::atTime(m_time);
    return revision.changes.areWithinLimits(revision.scene->balls.size()) ? std::optional(revision) : std::nullopt;
}

Revision Present::relabelled(Revision revision, const Scene& labelled) const
{
    std::vector<BallIndex> origins = firstBalls(revision.scene->balls.size());
    for (BallIndex& origin : origins) {
        origin = m_leg.indexOf(origin).value_or(labelled.ballCount());
    }
    revision.scene = std::make_shared<const Scene>(withLabelsOf(labelled, *revision.scene, origins));

    // A ball that was added has its looks in the change that added it.
    Changes changes;
    bool isOther = false;
    for (BallId id = revision.scene->ballCount(); const Change* old : revision.changes.from(0)) {
        Change change = *old;
        for (Ball& ball : change.added) {
            if (const std::optional<BallIndex> index = m_leg.indexOf(id++)) {
                copyAppearance(labelled.balls[*index], ball);
            }
        }
        if (!isOther && change.added != old->added) {
            isOther = true;
            changes = revision.changes.before(*old);
        }
        changes = isOther ? changes.with(std::move(change)) : changes;
    }
    if (isOther) {
        revision.changes = changes;
        revision.clock = Moment::atTime(m_time);
    }
    return revision;
}

} // namespace carom
