#pragma once

#include "tests/core/lesson/ClosedForms.h"

namespace carom::test::theory {

/// Ball 1 slides up to ball 2, which then slides to rest between elastic walls. Those only fold its way.
inline End slideIntoRing(const Scene& scene, Moment /*end*/)
{
    const Ball& first = scene.balls[0];
    const Ball& second = scene.balls[1];
    const double slowing = 2 * scene.friction * scene.gravity;
    const Vec2 direction = unit(first.velocity);
    const Vec2 offset = second.position - first.position;
    const double reach = first.radius + second.radius;
    const double way = dot(offset, direction) - std::sqrt(reach * reach - std::pow(cross(direction, offset), 2));
    const double squared = dot(first.velocity, first.velocity) - slowing * way;
    Vec2 place = second.position;
    if (squared > 0) {
        const Vec2 normal = (offset - direction * way) / reach;
        const double share = (1 + scene.restitution) * first.mass / (first.mass + second.mass) * dot(direction, normal);
        place += normal * (share * share * squared / slowing);
    }
    const auto folded = [r = second.radius](double x, double size) {
        return r + std::abs(std::remainder(x - r, 2 * (size - 2 * r)));
    };
    const Ring ring = scene.ring.value_or(Ring());
    const Vec2 rest{folded(place.x, scene.arena.width), folded(place.y, scene.arena.height)};
    return {{}, {{"miss2'", length(rest - ring.centre)}, {"ringR", ring.radius}, {"v2'", 0}}};
}

} // namespace carom::test::theory
