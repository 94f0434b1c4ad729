#include "core/scene/Rounding.h"
#include "core/scene/plane/PlaneEdits.h"
#include "core/study/ValueTables.h"

namespace carom::valueTables {
namespace {

template <Vec2 Wall::* End, double Vec2::* Part>
double ofEnd(const Scene& scene, OwnerIndex wall)
{
    return scene.walls[wall].*End.*Part;
}

template <Vec2 Wall::* End, double Vec2::* Part>
Edit changeEnd(OwnerIndex index, double value)
{
    return edits::changeWall(index, [value](Wall& wall) { wall.*End.*Part = value; });
}

Vec2 wayAlong(const Wall& wall)
{
    return wall.to - wall.from;
}

/// The first end stays.
void setWay(Wall& wall, Vec2 way)
{
    wall.to = {roundedToDigits(wall.from.x + way.x, 15), roundedToDigits(wall.from.y + way.y, 15)};
}

Edit changeWallAngle(OwnerIndex index, double degrees)
{
    return edits::changeWall(index,
                             [degrees](Wall& wall) { setWay(wall, fromPolar(length(wayAlong(wall)), degrees)); });
}

Edit changeWallLength(OwnerIndex index, double metres)
{
    return edits::changeWall(index,
                             [metres](Wall& wall) { setWay(wall, unit(wayAlong(wall)) * std::max(metres, 0.0)); });
}

} // namespace

// clang-format off
constinit const Rows wallValues{
    {.name = u"fromX", .symbol = u"xₐ#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "First end of wall %1: x"),
     .given = ofEnd<&Wall::from, &Vec2::x>, .isStored = true, .change = changeEnd<&Wall::from, &Vec2::x>,
     .span = AlongX, .atStart = ToAuthors},
    {.name = u"fromY", .symbol = u"yₐ#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "First end of wall %1: y"),
     .given = ofEnd<&Wall::from, &Vec2::y>, .isStored = true, .change = changeEnd<&Wall::from, &Vec2::y>,
     .span = AlongY, .atStart = ToAuthors},
    {.name = u"toX", .symbol = u"xₑ#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Second end of wall %1: x"),
     .given = ofEnd<&Wall::to, &Vec2::x>, .isStored = true, .change = changeEnd<&Wall::to, &Vec2::x>,
     .span = AlongX, .atStart = ToAuthors},
    {.name = u"toY", .symbol = u"yₑ#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Second end of wall %1: y"),
     .given = ofEnd<&Wall::to, &Vec2::y>, .isStored = true, .change = changeEnd<&Wall::to, &Vec2::y>,
     .span = AlongY, .atStart = ToAuthors},
    {.name = u"wallAngle", .symbol = u"β#", .dimension = Angle,
     .words = QT_TRANSLATE_NOOP("Values", "Angle of wall %1"),
     .given = [](const Scene& scene, OwnerIndex wall) { return degreesOf(wayAlong(scene.walls[wall])); },
     .change = changeWallAngle, .turn = Late, .span = FullTurn},
    {.name = u"wallLength", .symbol = u"ℓ#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Length of wall %1"),
     .given = [](const Scene& scene, OwnerIndex wall) { return length(wayAlong(scene.walls[wall])); },
     .change = changeWallLength, .turn = Late, .atStart = ToAuthors},
    // What a wall leaves to the rest of the scene is read from there.
    {.name = u"wallE", .symbol = u"e#", .words = QT_TRANSLATE_NOOP("Values", "Elasticity of wall %1"),
     .read = [](Seen seen) { return seen.scene.walls[seen.index].restitution.value_or(seen.scene.wallRestitution); },
     .given = [](const Scene& scene, OwnerIndex wall) { return scene.walls[wall].restitution.value_or(noValue); },
     .isStored = true, .change = storingIn<&Scene::walls, &Wall::restitution>, .span = Share,
     .scaledAs = Given::Restitution},
};
// clang-format on

} // namespace carom::valueTables
