#include "core/scene/Geometry.h"

namespace carom {

Vec2 separation(const Arena& arena, Vec2 from, Vec2 to)
{
    const Vec2 direct = to - from;
    if (arena.boundary != Boundary::Wrap) {
        return direct;
    }
    return {std::remainder(direct.x, arena.width), std::remainder(direct.y, arena.height)};
}

Vec2 wrapped(const Arena& arena, Vec2 position)
{
    if (arena.boundary != Boundary::Wrap) {
        return position;
    }
    const auto wrap = [](double value, double size) {
        const double rest = std::fmod(value, size);
        return rest < 0 ? rest + size : rest;
    };
    return {wrap(position.x, arena.width), wrap(position.y, arena.height)};
}

Vec2 confined(const Arena& arena, Vec2 position, double radius)
{
    if (arena.boundary == Boundary::OneWall) {
        return {std::min(position.x, arena.width - radius), position.y};
    }
    if (arena.boundary != Boundary::Walls) {
        return wrapped(arena, position);
    }
    return {std::max(radius, std::min(position.x, arena.width - radius)),
            std::max(radius, std::min(position.y, arena.height - radius))};
}

std::vector<Vec2> images(const Arena& arena, Vec2 position, double radius)
{
    if (arena.boundary != Boundary::Wrap) {
        return {position};
    }
    std::vector<Vec2> result;
    const Vec2 inside = wrapped(arena, position);
    for (const double x : {inside.x, inside.x - arena.width, inside.x + arena.width}) {
        for (const double y : {inside.y, inside.y - arena.height, inside.y + arena.height}) {
            if (x > -radius && x < arena.width + radius && y > -radius && y < arena.height + radius) {
                result.push_back({x, y});
            }
        }
    }
    return result;
}

bool touch(const Arena& arena, const Ball& a, const Ball& b)
{
    const double reach = a.radius + b.radius;
    return length(separation(arena, a.position, b.position)) - reach <= allowedOverlap(reach, a.position);
}

} // namespace carom
