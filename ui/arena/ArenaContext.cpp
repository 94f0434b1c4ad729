#include "ui/arena/ArenaContext.h"

#include "core/scene/Rounding.h"

namespace carom {

double ArenaContext::radiusOf(BallIndex ball) const
{
    return std::max(scene().balls[ball].radius * camera.scale(), 1.5);
}

Vec2 ArenaContext::handleOf(BallIndex ball) const
{
    const Vec2 arrow = velocityArrow(frame().balls[ball].velocity);
    const double clearOfNumber = 16 * style.unit;
    return centreOf(ball) + (length(arrow) >= clearOfNumber
                                 ? arrow
                                 : Vec2{std::min(radiusOf(ball), 60 * style.unit) + clearOfNumber, 0});
}

double ArenaContext::gridStep() const
{
    return niceAtLeast(34 * style.unit / camera.scale());
}

std::vector<BallIndex> ArenaContext::ballsAwayFromStart() const
{
    constexpr std::size_t mostOutlines = 6;
    if (!showsTools || lab.lesson().leads() || !playback().viewpoint().isLab() ||
        scene().balls.size() > mostDetailedBalls) {
        return {};
    }
    std::vector<BallIndex> balls = featuredBalls(mostOutlines);
    std::erase_if(balls, [&](BallIndex ball) { return frame().balls[ball].position == scene().balls[ball].position; });
    return balls;
}

std::vector<Impact> ArenaContext::constructedImpacts() const
{
    constexpr std::size_t mostBalls = 20;
    if (!lab.showsConstruction()) {
        return {};
    }
    std::vector<Impact> impacts = playback().lastCollision();
    std::size_t balls = 0;
    std::erase_if(impacts, [&](const Impact& impact) { return (balls += impact.participants.size()) > mostBalls; });
    return impacts;
}

void ArenaContext::fitArrows(bool afresh)
{
    constexpr double shareOfArena = 0.13; // For the fastest ball, when there are few.
    constexpr double tolerated = 2.5;
    const Scales& scales = playback().scales();
    const double crowding = std::sqrt(std::clamp(scene().ballCount() / 3.0, 1.0, 16.0));
    const auto refit = [&](double& factor, double ideal) {
        if (afresh || factor > tolerated * ideal || factor * tolerated < ideal) {
            factor = ideal;
        }
    };
    refit(arrowSeconds, niceAtLeast(shareOfArena * scales.length / scales.speed / crowding));
    refit(momentumArrowScale, 1.5 * shareOfArena * scales.length / scales.momentum / crowding);
}

} // namespace carom
