// The Experiment's gestures: edits that are shown while they are being made.

#include "core/model/Experiment.h"

#include <QScopedValueRollback>

namespace carom {

void Experiment::beginGesture(Origin origin)
{
    // Each preview copies and checks the whole scene, which a larger one cannot do for every picture.
    constexpr std::size_t mostBallsToReachAmong = 5000;
    cancelGesture();
    if (!editsNow() || scene().balls.size() > mostBallsToReachAmong) {
        m_player.pause();
    }
    m_series.clear();
    const Base first = base(origin);
    m_gesture = {first, first, m_playback.time(), m_trials.state()};
}

std::optional<Problem> Experiment::preview(const Edit& edit)
{
    if (!m_gesture) {
        return std::nullopt;
    }
    if (const std::optional<Present>& present = m_gesture->base.present;
        present && present->time() != m_playback.time()) {
        keepPreview();
    }
    auto result = revised(m_gesture->base, edit);
    if (auto* problem = std::get_if<Problem>(&result)) {
        return std::move(*problem);
    }
    Revision revision = std::get<Revision>(std::move(result));
    if (editsNow() && revision.isSameAs(m_document.revision())) {
        return std::nullopt;
    }
    revision.clock = revision.clock ? revision.clock : m_gesture->base.revision.clock;
    const QScopedValueRollback keeping(m_keepsTrial, !editsNow() && moveAlike(*m_start, *m_gesture->first.start));
    m_document.show(revision);
    return std::nullopt;
}

void Experiment::keepPreview()
{
    if (m_gesture && (editsNow() || !m_document.revision().isSameAs(m_gesture->base.revision))) {
        m_gesture->base = base();
        if (!editsNow()) {
            m_gesture->base.revision.clock = m_document.revision().clock;
        }
    }
}

void Experiment::hold(std::vector<BallIndex> balls)
{
    std::erase_if(balls,
                  [this](BallIndex ball) { return ball >= scene().ballCount() || editedScene().balls[ball].fixed; });
    std::ranges::sort(balls);
    if (!m_gesture || !editsNow() || balls == m_gesture->held) {
        return;
    }
    keepPreview();
    const Base& here = m_gesture->base;
    if (!here.present || !here.present->revised(here.revision, *here.shown, balls)) {
        m_player.pause();
        balls.clear();
    }
    m_gesture->held = std::move(balls);
    preview(edits::inTurn({}));
    keepPreview();
}

void Experiment::commitGesture(Text label)
{
    hold({});
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture) {
        return;
    }
    Revision after = m_document.revision();
    if (after.isSameAs(gesture->first.revision)) {
        m_trials.restore(gesture->trials);
        return;
    }
    // The clock may have been put back to before the hand took hold.
    if (!after.changes.empty() && !after.changes.last().held.empty()) {
        after.changes = after.changes.with({after.changes.last().time});
    }
    if (editsNow()) {
        after.clock = Moment::atTime(m_playback.time());
    }
    addStep(std::move(label), gesture->first.revision, std::move(after));
    emit settled();
    if (!moveAlike(*m_start, *gesture->first.start)) {
        followUpStart(gesture->first);
    }
    if (!moveAlike(*m_start, *gesture->first.start) && gesture->first.revision.clock && gesture->time > 0 &&
        !m_lesson.leads()) {
        emit startMoved();
    } else if (editsNow()) {
        followUp(gesture->first);
    }
}

void Experiment::cancelGesture()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture || (gesture->first.present && m_document.revision().isSameAs(gesture->first.revision))) {
        return;
    }
    const bool wasPlaying = m_playback.isPlaying();
    m_trials.restore(gesture->trials);
    m_document.show(gesture->first.revision);
    if (wasPlaying && gesture->first.present) {
        m_player.play();
    }
}

} // namespace carom
