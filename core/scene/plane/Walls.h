#pragma once

#include "core/scene/Vec2.h"

#include <cstdint>
#include <optional>
#include <vector>

// The parts that only the plane has, and the geometry of drawn walls.

namespace carom {

struct Rules;

using WallIndex = std::uint32_t;

/// A drawn wall: a segment without thickness, which reflects on both sides and at its ends.
struct Wall {
    Vec2 from;
    Vec2 to;
    std::optional<double> restitution{}; ///< Without one, it has that of the arena's sides.

    friend bool operator==(const Wall&, const Wall&) = default;
};

/// A target that is painted on the table. It has no effect on the motion.
struct Ring {
    Vec2 centre;
    double radius = 0.5;

    friend bool operator==(const Ring&, const Ring&) = default;
};

/// What the table is drawn as. It has no effect on the motion.
enum class Cover : std::uint8_t { Plain, Cloth, Ice };

/// Whether the scene has drawn walls or a rough table, or is seen from the side.
bool hasPlaneParts(const Rules& rules);
/// Whether a ball can hit a side of the arena or a drawn wall.
bool hasAnyWalls(const Rules& rules);
bool hasLossyWalls(const Rules& rules);
/// m/s² by which gravity or the table's friction changes the velocity of a free ball in the plane; 0 without either.
double pullOf(const Rules& rules);
/// m/s² on a free ball of that velocity.
Vec2 pullOn(const Rules& rules, Vec2 velocity);

/// A drawn wall as the balls meet it. Across the edges of a wrap-around arena, one wall has several.
struct WallFace {
    Vec2 from;
    Vec2 to;
    Vec2 along; ///< Unit vector.
    double length = 0;
    WallIndex wall = 0;
};

/// The walls must have a length.
std::vector<WallFace> facesOf(const Rules& rules);

/// How a ball lies to the nearest point of a wall.
struct WallTouch {
    Vec2 normal;                    ///< Unit vector from the ball towards the wall.
    double gap = 0;                 ///< m; negative when the ball reaches into the wall.
    bool isFlat = true;             ///< Otherwise the nearest point is an end.
    const WallFace* face = nullptr; ///< Null for a side of the arena.
};

WallTouch touchWith(const WallFace& face, Vec2 position, double radius);
double restitutionAt(const Rules& rules, const WallFace* face);
/// The first face that a disc overlaps by more than rounding, or null.
const WallFace* faceThrough(const std::vector<WallFace>& faces, Vec2 position, double radius);

/// Adds the sides of a box that are at most `range` away.
void addSidesInRange(const Rules& rules, Vec2 position, double radius, double range, std::vector<WallTouch>& touches);
void addIfInRange(const WallFace& face, Vec2 position, double radius, double range, std::vector<WallTouch>& touches);
/// Drops each point that lies on or behind a nearer wall, so that a joint is no edge and counts only once.
void dropHiddenTouches(Vec2 position, double radius, std::vector<WallTouch>& touches);
/// All three, for every face.
std::vector<WallTouch> touchesInRange(const Rules& rules, const std::vector<WallFace>& faces, Vec2 position,
                                      double radius, double range);

} // namespace carom
