#include "core/scene/plane/PlaneValidation.h"

#include "core/scene/Geometry.h"
#include "core/scene/Traits.h"

#include <algorithm>

namespace carom {
namespace {

std::optional<Problem::Kind> faultOfPlaneSettings(const Scene& scene)
{
    using enum Problem::Kind;
    const bool isPulled = pullOf(scene) > 0;
    const bool mayFormHeap = scene.isFromSide && (scene.restitution < 1 || hasLossyWalls(scene));
    const auto moving = static_cast<std::size_t>(std::ranges::count(scene.balls, false, &Ball::fixed));
    const auto isFinite = [](Vec2 place) { return std::abs(place.x) + std::abs(place.y) <= limits::maxCoordinate; };
    const std::initializer_list<std::pair<Problem::Kind, bool>> checks{
        {PartsNeedPlane, scene.track && (hasPlaneParts(scene) || scene.ring)},
        {FramesLackPlaneParts, traitsOf(scene).hasFixedStep && hasPlaneParts(scene)},
        {StickWithPlaneParts, scene.stick && hasPlaneParts(scene)},
        {Friction, !limits::isBetween(scene.friction, 0, limits::maxFriction)},
        {FrictionFromSide, scene.isFromSide && scene.friction > 0},
        {FallInWrap, scene.isFromSide && scene.arena.boundary == Boundary::Wrap},
        {TooManyWalls, scene.walls.size() > limits::maxWalls},
        {TooManyPulled,
         isPulled && (scene.balls.size() > limits::maxPulledBalls || (mayFormHeap && moving > limits::maxBallsInHeap))},
        {RingValues, scene.ring && !(isFinite(scene.ring->centre) && limits::isLength(scene.ring->radius))},
    };
    const auto* const failed = std::ranges::find_if(checks, [](const auto& check) { return check.second; });
    return failed == checks.end() ? std::nullopt : std::optional(failed->first);
}

std::optional<Problem::Kind> faultOfWall(const Arena& arena, const Wall& wall)
{
    const double size = std::max(arena.width, arena.height);
    const auto isNear = [=](Vec2 end) { return std::abs(end.x) + std::abs(end.y) <= limits::maxWallDistance * size; };
    if (!isNear(wall.from) || !isNear(wall.to)) {
        return Problem::Kind::WallTooFar;
    }
    if (length(wall.to - wall.from) <= tolerance::roundNumber * size) {
        return Problem::Kind::WallWithoutLength;
    }
    return limits::isBetween(wall.restitution.value_or(1), 0, 1) ? std::nullopt
                                                                 : std::optional(Problem::Kind::Restitution);
}

} // namespace

std::optional<Problem> findPlaneProblem(const Scene& scene)
{
    if (const std::optional<Problem::Kind> kind = faultOfPlaneSettings(scene)) {
        return Problem{*kind};
    }
    for (WallIndex wall = 0; wall < scene.walls.size(); ++wall) {
        if (const std::optional<Problem::Kind> kind = faultOfWall(scene.arena, scene.walls[wall])) {
            return Problem{.kind = *kind, .wall = wall};
        }
    }
    // Soft contacts have a check of their own.
    const std::vector<WallFace> faces = scene.contacts.empty() ? facesOf(scene) : std::vector<WallFace>();
    for (BallIndex ball = 0; ball < scene.ballCount() && !faces.empty(); ++ball) {
        const Ball& own = scene.balls[ball];
        if (const WallFace* face = faceThrough(faces, wrapped(scene.arena, own.position), own.radius)) {
            return Problem{.kind = Problem::Kind::WallThroughBall, .balls = {ball}, .wall = face->wall};
        }
    }
    return std::nullopt;
}

} // namespace carom
