#include "ui/arena/layers/Discs.h"

#include "core/scene/Geometry.h"
#include "ui/drawing/Shapes.h"

namespace carom {

std::vector<Flat> flatsOf(const ArenaContext& context, BallIndex ball)
{
    const Scene& scene = context.scene();
    const Ball& given = scene.balls[ball];
    std::vector<Flat> flats;
    if (!scene.isSoft() || given.fixed) {
        return flats;
    }
    const Vec2 position = context.frame().balls[ball].position;
    const auto add = [&](Vec2 normal, double metres) {
        flats.push_back({Camera::directionToPixels(normal), metres * context.camera.scale()});
    };
    for (const WallGap& wall : wallGaps(scene.arena, position, given.radius)) {
        if (scene.arena.hasWalls() && wall.gap < 0) {
            add(wall.normal, given.radius + wall.gap);
        }
    }
    for (BallIndex other = 0; other < scene.ballCount(); ++other) {
        const Vec2 way = separation(scene.arena, position, context.frame().balls[other].position);
        const double apart = length(way);
        const double radius = scene.balls[other].radius;
        if (other == ball || apart >= given.radius + radius || apart == 0) {
            continue;
        }
        // Bumpers give way alike, and discs meet where their rims cross.
        const double rims = (apart * apart + given.radius * given.radius - radius * radius) / (2 * apart);
        const double shared = scene.track ? apart * given.radius / (given.radius + radius) : rims;
        add(way / apart, scene.track && scene.balls[other].fixed ? apart - radius : shared);
    }
    return flats;
}

QPolygonF flattenedDisc(Vec2 centre, double radius, const std::vector<Flat>& flats)
{
    constexpr int corners = 120;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        Vec2 point = fromPolar(radius, 360.0 * corner / corners);
        for (const Flat& flat : flats) {
            point -= flat.normal * std::max(0.0, dot(point, flat.normal) - flat.distance);
        }
        outline << toPoint(centre + point);
    }
    return outline;
}

} // namespace carom
