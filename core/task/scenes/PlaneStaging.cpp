#include "core/scene/Rounding.h"
#include "core/task/scenes/Staging.h"

#include <algorithm>

namespace carom {

Scene planeSceneOf(const Staging& staging)
{
    // On a rough table the bodies start in contact, so that they start with the task's velocities.
    double slide = 0;
    for (std::size_t body = 0; body < staging.bodies.size(); ++body) {
        slide = std::max(slide,
                         staging.bodies[body].phaseAfter == Task::Phase::Slide ? staging.valueOf("slide%1'", body) : 0);
    }
    const double unit = niceAtLeast(
        slide > 0 ? slide / 1.6 : std::max({1.0, staging.wayToWatch(), 8 * staging.contactTime * staging.speed()}));
    const double radius = unit / 4;
    const double lead = slide > 0 ? 0 : numberAtStop(nearestStop(1.4 * unit / staging.speed()));
    Scene scene;
    scene.arena = {6 * unit, 4 * unit, Boundary::Open};
    scene.stick = staging.kind() == Task::Kind::Stick;
    scene.restitution = scene.wallRestitution = scene.stick ? 1 : staging.elasticity;
    if (slide > 0) {
        scene.friction = staging.valueOf("friction");
        scene.gravity = staging.answer->valueOf("g").value_or(usualGravity);
        scene.restitution = std::exchange(scene.stick, false) ? 0 : scene.restitution;
    }

    // The impulse acts along the line of centres. Bodies that stick then meet head-on, so that no spin is left.
    const Staging::Mover& first = staging.bodies.front();
    const Vec2 change = first.before - first.after;
    const Vec2 normal = change / length(change);
    for (const Staging::Mover& body : staging.bodies) {
        const Vec2 atContact = scene.arena.centre() + normal * (scene.balls.empty() ? -radius : radius);
        scene.balls.push_back(
            {atContact - body.before * lead, body.before, body.mass, radius, false, paletteColor(scene.ballCount())});
    }
    if (staging.bodies.size() == 1) {
        const Vec2 half = perpendicular(normal) * (1.8 * unit);
        scene.walls.push_back({scene.arena.centre() - half, scene.arena.centre() + half});
    } else if (staging.kind() == Task::Kind::Apart) {
        scene.springs.push_back(
            {0, 1, kineticEnergy(first.mass, change) * (1 + first.mass / staging.bodies.back().mass), lead});
    }
    return scene;
}

} // namespace carom
