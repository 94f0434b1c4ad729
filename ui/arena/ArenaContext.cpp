#include "ui/arena/ArenaContext.h"

namespace carom {

std::vector<BallIndex> ArenaContext::ballsAwayFromStart() const
{

    if (!showsTools || lab.editsNow() || !readouts.shows(Option::EarlierTrial) || lab.lesson().leads() ||
        lab.measured().isShown() || !lab.playback().viewpoint().isLab() || scene().balls.size() > mostDetailedBalls) {
        return {};
    }
    std::vector<BallIndex> balls = lab.featuredBalls(mostLabelledBalls);
    std::erase_if(balls, [&](BallIndex ball) { return frame().balls[ball].position == scene().balls[ball].position; });
    return balls;
}

std::vector<Impact> ArenaContext::constructedImpacts() const
{
    constexpr std::size_t mostBalls = 20;
    if (!lab.showsConstruction()) {
        return {};
    }
    std::vector<Impact> impacts = lab.playback().lastCollision();
    std::size_t balls = 0;
    std::erase_if(impacts, [&](const Impact& impact) { return (balls += impact.participants.size()) > mostBalls; });
    return impacts;
}

} // namespace carom
