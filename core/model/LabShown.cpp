// What the views are to show of the Lab: the earlier trial, the construction and the featured balls.

#include "core/model/Lab.h"
#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Traits.h"

#include <numeric>

namespace carom {

std::optional<TrialKeeper::Earlier> Lab::earlierTrial() const
{
    return m_options.isOn(Option::EarlierTrial) && !m_lesson.hidesCharts() ? m_trials.earlier() : std::nullopt;
}

bool Lab::showsConstruction() const
{
    return m_options.isOn(Option::Construction) && m_playback.isAtCollision() && traitsOf(scene()).hasTextbookImpacts &&
           (!m_lesson.leads() || (m_lesson.phase() == LessonRun::Phase::Explain && !m_lesson.hidesNumbers()));
}

std::vector<Reveal> Lab::constructionSteps() const
{
    using enum Reveal;
    if (!showsConstruction()) {
        return {};
    }
    if (scene().track) {
        return {Before, Impulses, After};
    }
    const std::vector<Impact> impacts = m_playback.lastCollision();
    const double angle = impacts.size() == 1 && !scene().stick ? openingAngle(impacts.front()).value_or(0) : 0;
    constexpr double headOn = 1e-6; // Degrees.
    return angle > headOn && angle < 180 - headOn ? std::vector{Lines, Before, Impulses, After, Angle}
                                                  : std::vector{Lines, Before, Impulses, After};
}

Reveal Lab::constructionStep() const
{
    const std::vector<Reveal> steps = constructionSteps();
    return steps.empty() ? m_options.reveal() : std::clamp(m_options.reveal(), steps.front(), steps.back());
}

bool Lab::stepConstruction(int steps)
{
    const std::vector<Reveal> all = constructionSteps();
    const auto place = std::ranges::find(all, constructionStep()) - all.begin() + steps;
    if (place < 0 || place >= std::ssize(all)) {
        return false;
    }
    // The last step of this collision stands for the last of any.
    m_options.setReveal(place + 1 == std::ssize(all) ? Reveal::Angle : all[place]);
    return true;
}

std::vector<BallIndex> Lab::featuredBalls(std::size_t most) const
{
    if (scene().balls.size() > most) {
        const std::vector<BallIndex>& selected = m_selection.balls();
        return {selected.begin(), selected.begin() + static_cast<std::ptrdiff_t>(std::min(selected.size(), most))};
    }
    std::vector<BallIndex> balls(scene().balls.size());
    std::iota(balls.begin(), balls.end(), 0);
    return balls;
}

} // namespace carom
