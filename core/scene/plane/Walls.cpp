#include "core/scene/plane/Walls.h"

#include "core/scene/Geometry.h"

#include <algorithm>

namespace carom {

bool hasPlaneParts(const Rules& rules)
{
    return !rules.walls.empty() || rules.friction != 0 || rules.isFromSide;
}

bool hasAnyWalls(const Rules& rules)
{
    return rules.arena.hasWalls() || !rules.walls.empty();
}

bool hasLossyWalls(const Rules& rules)
{
    const auto isLossy = [&](const Wall& wall) { return wall.restitution.value_or(rules.wallRestitution) < 1; };
    return (rules.arena.hasWalls() && rules.wallRestitution < 1) || std::ranges::any_of(rules.walls, isLossy);
}

double pullOf(const Rules& rules)
{
    return rules.gravity * (rules.isFromSide ? 1 : rules.friction);
}

Vec2 pullOn(const Rules& rules, Vec2 velocity)
{
    return rules.isFromSide ? Vec2{0, -rules.gravity} : Vec2{} - unit(velocity) * pullOf(rules);
}

std::vector<WallFace> facesOf(const Rules& rules)
{
    const int laps = rules.arena.boundary == Boundary::Wrap ? 1 : 0;
    std::vector<WallFace> faces;
    for (WallIndex index = 0; const Wall& wall : rules.walls) {
        const Vec2 way = wall.to - wall.from;
        for (int column = -laps; column <= laps; ++column) {
            for (int row = -laps; row <= laps; ++row) {
                const Vec2 shift{column * rules.arena.width, row * rules.arena.height};
                faces.push_back({wall.from + shift, wall.to + shift, unit(way), length(way), index});
            }
        }
        ++index;
    }
    return faces;
}

WallTouch touchWith(const WallFace& face, Vec2 position, double radius)
{
    const double foot = dot(position - face.from, face.along);
    if (const double margin = tolerance::wallEnd * radius; foot < -margin || foot > face.length + margin) {
        const Vec2 way = (foot < 0 ? face.from : face.to) - position;
        return {unit(way), length(way) - radius, false, &face};
    }
    const double aside = cross(face.along, position - face.from);
    return {perpendicular(face.along) * (aside > 0 ? -1 : 1) + Vec2{}, std::abs(aside) - radius, true, &face};
}

double restitutionAt(const Rules& rules, const WallFace* face)
{
    return face ? rules.walls[face->wall].restitution.value_or(rules.wallRestitution) : rules.wallRestitution;
}

const WallFace* faceThrough(const std::vector<WallFace>& faces, Vec2 position, double radius)
{
    const auto found = std::ranges::find_if(faces, [&](const WallFace& face) {
        return std::abs(cross(face.along, position - face.from)) < radius &&
               -touchWith(face, position, radius).gap > allowedOverlap(radius, {maxNorm(position), face.length});
    });
    return found == faces.end() ? nullptr : &*found;
}

void addSidesInRange(const Rules& rules, Vec2 position, double radius, double range, std::vector<WallTouch>& touches)
{
    for (const WallGap& side : wallGaps(rules.arena, position, radius)) {
        if (rules.arena.boundary == Boundary::Walls && side.gap <= range) {
            touches.push_back({side.normal, side.gap});
        }
    }
}

void addIfInRange(const WallFace& face, Vec2 position, double radius, double range, std::vector<WallTouch>& touches)
{
    const WallTouch touch = touchWith(face, position, radius);
    if (touch.gap <= range + tolerance::coordinate * (maxNorm(face.from) + face.length)) {
        touches.push_back(touch);
    }
}

void dropHiddenTouches(Vec2 position, double radius, std::vector<WallTouch>& touches)
{
    if (touches.size() < 2) {
        return;
    }
    const double slack = touchingGap(radius, position);
    // Of two that are equally near, a drawn wall comes before a side, and either before an end.
    std::ranges::stable_sort(touches, {}, [=](const WallTouch& touch) {
        return touch.gap + (touch.isFlat ? (touch.face ? 0 : slack / 2) : slack);
    });
    auto kept = touches.begin();
    for (const WallTouch& touch : touches) {
        const auto hides = [&](const WallTouch& nearer) {
            return dot(touch.normal, nearer.normal) * (radius + touch.gap) >= radius + nearer.gap - 2 * slack;
        };
        if (std::none_of(touches.begin(), kept, hides)) {
            *kept++ = touch;
        }
    }
    touches.erase(kept, touches.end());
}

std::vector<WallTouch> touchesInRange(const Rules& rules, const std::vector<WallFace>& faces, Vec2 position,
                                      double radius, double range)
{
    std::vector<WallTouch> touches;
    addSidesInRange(rules, position, radius, range, touches);
    for (const WallFace& face : faces) {
        addIfInRange(face, position, radius, range, touches);
    }
    dropHiddenTouches(position, radius, touches);
    return touches;
}

} // namespace carom
