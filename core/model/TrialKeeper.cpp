#include "core/model/TrialKeeper.h"

namespace carom {

void TrialKeeper::keep()
{
    if (!wasSeen()) {
        return;
    }
    m_earlier.reset();
    if (m_playback.run().scene().balls.size() > mostBallsInTrial) {
        return;
    }
    const auto scene = std::make_shared<const Scene>(m_playback.run().scene());
    Trials trials = m_document.trials().with(scene);
    if (const auto collision = m_playback.moment().collision(); collision && m_document.trials().rows.empty()) {
        trials.end = Moment::atCollision(*collision);
    }
    m_earlier = std::make_shared<Run>(scene, Changes(), m_playback.pace());
    m_document.setTrials(std::move(trials));
}

Trials TrialKeeper::toSave() const
{
    const Trials& trials = m_document.trials();
    const bool counts = !trials.rows.empty() && wasSeen() && m_playback.run().scene().balls.size() <= mostBallsInTrial;
    return counts ? trials.with(std::make_shared<const Scene>(m_playback.run().scene())) : trials;
}

void TrialKeeper::restore(const State& state)
{
    m_earlier = state.earlier;
    m_document.setTrials(state.trials);
}

std::optional<TrialKeeper::Earlier> TrialKeeper::earlier() const
{
    constexpr std::int64_t stepsPerPicture = 5000; // Some milliseconds.
    const Trial* trial = m_earlier ? m_document.trials().find(m_earlier->scene()) : nullptr;
    // A bullet and a cart cannot be compared on one clock.
    if (!trial || moveAlike(*trial->scene, m_playback.run().scene()) ||
        m_earlier->scales().timeUnit != m_playback.scales().timeUnit) {
        return std::nullopt;
    }
    const ImpactLog& known = m_earlier->timeline().impactLog();
    if (const bool isBehind = m_playback.time() < known.from(); isBehind || known.until() < m_playback.horizon()) {
        m_earlier->timeline().seek(isBehind || known.from() > 0 ? m_playback.time() : m_playback.horizon(),
                                   withinSteps(stepsPerPicture));
    }
    return Earlier{*m_earlier, trial->number};
}

} // namespace carom
