#include "ui/arena/ArenaContext.h"

#include "core/scene/Rounding.h"
#include "core/timeline/ContactTime.h"

namespace carom {

namespace {

/// The rim of a ball that fills the picture is no place for its arrow.
double rimOf(const ArenaContext& context, BallIndex ball)
{
    return std::min(context.radiusOf(ball), 80 * context.style.unit);
}

} // namespace

QRectF ArenaContext::floor() const
{
    if (scene().arena.boundary == Boundary::Open) {
        return camera.picture();
    }
    QRectF outline = camera.outline(scene().arena);
    if (scene().track) {
        outline.setTop(camera.picture().top());
        outline.setBottom(camera.picture().bottom());
    }
    return outline & camera.picture();
}

double ArenaContext::radiusOf(BallIndex ball) const
{
    return std::max(scene().balls[ball].radius * camera.scale(), 1.5);
}

Vec2 ArenaContext::rootOf(BallIndex ball, Vec2 velocity) const
{
    if (!scene().track) {
        return centreOf(ball) + unit(Camera::directionToPixels(velocity)) * rimOf(*this, ball);
    }
    const auto flag = std::ranges::find(track.flags, std::optional(ball), &TrackLayout::Flag::ball);
    return {centreOf(ball).x, flag != track.flags.end() ? flag->root.y : track.levelOf(0)};
}

Vec2 ArenaContext::arrowTo(BallIndex ball, Vec2 pixel) const
{
    const Vec2 way = pixel - centreOf(ball);
    return scene().track ? Vec2{way.x, 0} : unit(way) * std::max(0.0, length(way) - rimOf(*this, ball));
}

Vec2 ArenaContext::handleOf(BallIndex ball) const
{
    const Vec2 velocity = frame().balls[ball].velocity;
    const double clearOfBall = scene().track ? 0 : 14 * style.unit;
    return length(velocityArrow(velocity)) >= clearOfBall ? tipOf(ball, velocity)
                                                          : rootOf(ball, {1, 0}) + Vec2{clearOfBall, 0};
}

double ArenaContext::gridStep() const
{
    return niceAtLeast(40 * style.unit / camera.scale());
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
    constexpr double shareOfArena = 0.08; // For the fastest ball, when there are few.
    constexpr double tolerated = 2.5;
    const Scales& scales = playback().scales();
    const double crowding = std::sqrt(std::clamp(scene().ballCount() / 3.0, 1.0, 16.0));
    const auto refit = [&](double& factor, double ideal) {
        if (afresh || factor > tolerated * ideal || factor * tolerated < ideal) {
            factor = ideal;
        }
    };
    refit(arrowSeconds, niceAtLeast(shareOfArena * scales.length / scales.speed / crowding));
    refit(momentumArrowScale, 1.8 * shareOfArena * scales.length / scales.momentum / crowding);
    if (const double force = typicalContactForce(scene()); force > 0) {
        refit(typicalForce, force);
    }
}

void ArenaContext::fitRegion(bool afresh)
{
    constexpr double mostSlack = 3;
    // A view that fitted the outcome would give away the answer to a lesson or a worksheet.
    const bool keepsSecret = lab.lesson().isActive() || (!showsTools && playback().horizon() == 0);
    Region wanted = playback().viewpoint().isLab()
                        ? regionOfAction(lab.runningScene(), keepsSecret ? Foresight::FirstContact : Foresight::Whole)
                        : regionOfSetUp(scene());
    if (scene().track) {
        wanted.least.y = wanted.most.y = scene().arena.centre().y;
    }
    if (afresh || scene().arena.boundary != Boundary::Open ||
        maxNorm(region.size()) > mostSlack * maxNorm(wanted.size())) {
        region = wanted;
    } else if (!camera.visible().contains(wanted)) {
        region.include(wanted.least);
        region.include(wanted.most);
    }
}

} // namespace carom
