#include "core/scene/plane/PlaneEdits.h"

#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"

#include <algorithm>

namespace carom {

Surface surfaceOf(const Rules& rules)
{
    return rules.isFromSide ? Surface::FromSide : (rules.friction > 0 ? Surface::Rough : Surface::Smooth);
}

void dropPlaneParts(Scene& scene)
{
    scene.walls.clear();
    scene.friction = 0;
    scene.isFromSide = false;
    scene.ring.reset();
    scene.cover = Cover::Plain;
}

void movePlaneParts(Rules& rules, const std::function<Vec2(Vec2)>& newPlace)
{
    for (Wall& wall : rules.walls) {
        wall = {newPlace(wall.from), newPlace(wall.to), wall.restitution};
    }
    if (rules.ring) {
        rules.ring->centre = newPlace(rules.ring->centre);
    }
}

namespace edits {
namespace {

Edit needingWall(WallIndex wall, Edit edit)
{
    return [wall, edit = std::move(edit)](Scene& scene) -> std::optional<Problem> {
        return wall < scene.walls.size() ? edit(scene) : Problem{.kind = Problem::Kind::NoSuchWall, .wall = wall};
    };
}

} // namespace

Edit setSurface(Surface surface)
{
    return changeScene([surface](Scene& scene) {
        if (surface == surfaceOf(scene)) {
            return;
        }
        scene.friction = 0;
        scene.isFromSide = false;
        const Scales scales = scalesOf(scene);
        scene.isFromSide = surface == Surface::FromSide;
        if (surface == Surface::Rough) {
            scene.gravity = scene.gravity > 0 ? scene.gravity : usualGravity;
            const double suitable = scales.speed * scales.speed / (6 * scene.gravity * scales.length);
            scene.friction = niceAtLeast(std::clamp(suitable, 0.01, 0.5));
        }
    });
}

Edit addWall(const Wall& wall)
{
    return changeScene([wall](Scene& scene) { scene.walls.push_back(wall); });
}

Edit addWall()
{
    return [](Scene& scene) -> std::optional<Problem> {
        for (const double share : {8.0, 20.0, 50.0}) {
            const double half = niceAtLeast(std::min(scene.arena.width, scene.arena.height) / share);
            if (const std::optional<Vec2> spot = freeSpotNear(scene, scene.arena.centre(), half)) {
                const auto end = [&](double way) { return Vec2{roundedToDigits(spot->x + way, 14), spot->y}; };
                return addWall({end(-half), end(half)})(scene);
            }
        }
        return Problem{Problem::Kind::NoRoom};
    };
}

Edit changeWall(WallIndex wall, std::function<void(Wall&)> change)
{
    return needingWall(wall,
                       changeScene([wall, change = std::move(change)](Scene& scene) { change(scene.walls[wall]); }));
}

Edit removeWall(WallIndex wall)
{
    return needingWall(wall, changeScene([wall](Scene& scene) { scene.walls.erase(scene.walls.begin() + wall); }));
}

Edit setRing(bool hasRing)
{
    return changeScene([hasRing](Scene& scene) {
        const double radius = roundedToDigits(std::min(scene.arena.width, scene.arena.height) / 8, 1);
        const Vec2 centre = roundedToStep({0.75 * scene.arena.width, scene.arena.height / 2}, powerOfTenAtMost(radius));
        scene.ring = hasRing ? std::optional(scene.ring.value_or(Ring{centre, radius})) : std::nullopt;
    });
}

} // namespace edits
} // namespace carom
