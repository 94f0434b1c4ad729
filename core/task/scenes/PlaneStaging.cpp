#include "core/scene/Rounding.h"
#include "core/task/scenes/Staging.h"

#include <algorithm>

namespace carom {

Scene planeSceneOf(const Staging& staging)
{
    constexpr double wallOverBall = 4000; // A fixed ball so large is a straight wall to the eye.
    const double unit = niceAtLeast(std::max({1.0, staging.wayToWatch(), 8 * staging.contactTime * staging.speed()}));
    const double radius = unit / 4;
    const double lead = numberAtStop(nearestStop(1.4 * unit / staging.speed()));
    Scene scene;
    scene.arena = {6 * unit, 4 * unit, Boundary::Open};
    scene.stick = staging.kind() == Task::Kind::Stick;
    scene.restitution = scene.wallRestitution = scene.stick ? 1 : staging.elasticity;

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
        scene.balls.push_back({scene.arena.centre() + normal * (wallOverBall * radius),
                               {},
                               first.mass,
                               wallOverBall * radius,
                               true,
                               0x8a919c});
    } else if (staging.kind() == Task::Kind::Apart) {
        scene.springs.push_back(
            {0, 1, kineticEnergy(first.mass, change) * (1 + first.mass / staging.bodies.back().mass), lead});
    }
    return scene;
}

} // namespace carom
