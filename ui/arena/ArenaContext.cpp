#include "ui/arena/ArenaContext.h"

#include "core/physics/Heights.h"
#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/ContactTime.h"

namespace carom {

namespace {

/// The rim of a ball that fills the picture is no place for its arrow.
double rimOf(const ArenaContext& context, BallIndex ball)
{
    return std::min(context.radiusOf(ball), 80 * context.style.unit);
}

} // namespace

bool ArenaContext::shows(Option option) const
{
    using enum Option;
    const bool tells = option == MomentumArrows || option == Values || option == CentreOfMass || option == Preview;
    return lab.options().isOn(option) && (!tells || lab.options().hidden().isEmpty());
}

QString ArenaContext::unlessHidden(const QString& number, QStringView name, std::size_t index) const
{
    return lab.options().hidden().hides(name, index) ? QStringLiteral("?") : number;
}

QString ArenaContext::energyOf(const SpringRelease& spring) const
{
    const auto place = static_cast<std::size_t>(std::ranges::find(scene().springs, spring) - scene().springs.begin());
    return withUnit(unlessHidden(formatGiven(spring.energy), u"spring", place), units::energy);
}

bool ArenaContext::hidesVelocity(BallIndex ball) const
{
    return lab.options().hidden().hides(u"v", ball) &&
           (!frame().lastImpactTime || playback().frame().balls[ball].velocity == scene().balls[ball].velocity);
}

bool ArenaContext::hidesSpeed(BallIndex ball) const
{
    return hidesVelocity(ball) || (frame().lastImpactTime && lab.options().hidden().hidesSpeedsAfterwards());
}

Vec2 ArenaContext::drawnVelocity(BallIndex ball) const
{
    constexpr double usualArrow = 50; // Units.
    const Vec2 velocity = frame().balls[ball].velocity;
    return hidesVelocity(ball) && velocity != Vec2{}
               ? unit(velocity) * (usualArrow * style.unit / velocityArrow({1, 0}).x)
               : velocity;
}

QRectF ArenaContext::floor() const
{
    if (scene().arena.hasOpenEnd() || track.isFromSide) {
        return camera.picture();
    }
    QRectF outline = camera.outline(scene().arena);
    if (scene().track) {
        outline.setTop(camera.picture().top());
        outline.setBottom(camera.picture().bottom());
    }
    return outline & camera.picture();
}

Pose ArenaContext::poseAt(const Ball& ball, Vec2 position) const
{
    return inPixels(track.isFromSide ? side.poseAt(scene(), ball, position.x) : Pose{position});
}

Vec2 ArenaContext::positionAt(Vec2 pixel) const
{
    const Vec2 point = camera.toMetres(pixel);
    return track.isFromSide ? Vec2{side.placeNear(scene(), point), scene().arena.centre().y} : point;
}

bool ArenaContext::isCarried(BallIndex ball) const
{
    return ball < track.poses.size() && carrierOf(scene(), frame(), ball).value_or(ball) != ball;
}

double ArenaContext::radiusOf(const Ball& ball) const
{
    return std::max(ball.radius * camera.scale(), track.isFromSide ? 4 * style.unit : 1.5);
}

Vec2 ArenaContext::rootOf(BallIndex ball, Vec2 velocity) const
{
    if (isDisc(scene().balls[ball])) {
        return centreOf(ball) + poseOf(ball).turned(unit(Camera::directionToPixels(velocity))) * rimOf(*this, ball);
    }
    const auto flag = std::ranges::find(track.flags, std::optional(ball), &TrackLayout::Flag::ball);
    return flag != track.flags.end() ? flag->root : track.pixelBeside(poseOf(ball), track.levelOf(0));
}

Vec2 ArenaContext::arrowTo(BallIndex ball, Vec2 pixel) const
{
    Vec2 way = poseOf(ball).wayTo(pixel);
    way.y = scene().track ? 0 : way.y;
    return isDisc(scene().balls[ball]) ? unit(way) * std::max(0.0, length(way) - rimOf(*this, ball)) : way;
}

Vec2 ArenaContext::handleOf(BallIndex ball) const
{
    const Vec2 velocity = drawnVelocity(ball);
    const double clearOfBall = isDisc(scene().balls[ball]) ? 14 * style.unit : 0;
    return length(velocityArrow(velocity)) >= clearOfBall ? tipOf(ball, velocity)
                                                          : rootOf(ball, {1, 0}) + poseOf(ball).along * clearOfBall;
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
    double force = typicalContactForce(scene());
    for (const Push& push : scene().pushes) {
        force = std::max(force, std::abs(push.force));
    }
    if (force > 0) {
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
    afresh = side.unpin() || afresh;
    if (hasHeights(scene())) {
        wanted = side.regionBetween(scene(), wanted.least.x, wanted.most.x);
    } else if (scene().track) {
        wanted.least.y = wanted.most.y = scene().arena.centre().y;
    }
    if (afresh || (region.size().y == 0) != (wanted.size().y == 0) || !scene().arena.hasOpenEnd() ||
        maxNorm(region.size()) > mostSlack * maxNorm(wanted.size())) {
        region = wanted;
    } else if (!camera.visible().contains(wanted)) {
        region.include(wanted.least);
        region.include(wanted.most);
    }
}

} // namespace carom
