// A ball that an edit leaves without room moves to the nearest place where it has some. No other ball moves.

#include "core/scene/Edits.h"
#include "core/scene/Geometry.h"
#include "core/scene/Traits.h"

#include <algorithm>
#include <span>

namespace carom {

namespace {

/// The gap that a ball leaves, over the smaller radius. One that is trapped against a wall would rattle ever faster
/// without it, as the hand closes in.
constexpr double airToOthers = 0.04;

/// Where the centre of the ball that gives way cannot be.
struct BarredDisk {
    Vec2 centre;
    double radius = 0;

    double clearanceOf(Vec2 place) const { return length(place - centre) - radius; }
};

std::vector<BarredDisk> disksBarredTo(const Scene& scene, BallIndex ball, double air)
{
    const Ball& own = scene.balls[ball];
    std::vector<BarredDisk> disks;
    disks.reserve(scene.balls.size());
    for (const Ball& other : scene.balls) {
        if (&other != &own) {
            disks.push_back({own.position + separation(scene.arena, own.position, other.position),
                             own.radius + other.radius + air * std::min(own.radius, other.radius)});
        }
    }
    return disks;
}

bool isOutside(std::span<const BarredDisk> disks, Vec2 place)
{
    return std::ranges::all_of(disks, [&](const BarredDisk& disk) {
        return disk.clearanceOf(place) >= -allowedOverlap(disk.radius, place) / 2;
    });
}

/// Adds the two points at which the disk's edge crosses the line through `point` in the unit `direction`.
void addCrossings(const BarredDisk& disk, Vec2 point, Vec2 direction, std::vector<Vec2>& places)
{
    if (const double aside = cross(direction, disk.centre - point); std::abs(aside) <= disk.radius) {
        const double along = dot(direction, disk.centre - point);
        const double half = std::sqrt(disk.radius * disk.radius - aside * aside);
        places.insert(places.end(), {point + direction * (along - half), point + direction * (along + half)});
    }
}

/// The nearest free place is `wish`, or the nearest point of one disk's edge, or where two edges or an edge and a wall
/// meet.
std::vector<Vec2> placesAtEdges(const Scene& scene, std::span<const BarredDisk> disks, Vec2 wish, double radius)
{
    std::vector<Vec2> places{wish};
    for (std::size_t index = 0; index < disks.size(); ++index) {
        const BarredDisk& disk = disks[index];
        addCrossings(disk, wish, scene.track || wish == disk.centre ? Vec2{1, 0} : unit(wish - disk.centre), places);
        if (scene.track) {
            continue;
        }
        for (const BarredDisk& other : disks.first(index)) {
            if (const double distance = length(other.centre - disk.centre); distance > 0) {
                const Vec2 towards = (other.centre - disk.centre) / distance;
                const double chord =
                    (distance + (disk.radius * disk.radius - other.radius * other.radius) / distance) / 2;
                addCrossings(disk, disk.centre + towards * chord, perpendicular(towards), places);
            }
        }
        for (const Vec2 corner :
             {Vec2{radius, radius}, Vec2{scene.arena.width - radius, scene.arena.height - radius}}) {
            if (scene.arena.hasWalls()) {
                addCrossings(disk, corner, {1, 0}, places);
                addCrossings(disk, corner, {0, 1}, places);
            }
        }
    }
    return places;
}

/// Adds where the edges of the strips beside the drawn walls are nearest, and meet each other or a disk's edge.
void addPlacesAtWalls(const std::vector<WallTouch>& walls, std::span<const BarredDisk> disks, Vec2 wish, double radius,
                      std::vector<Vec2>& places)
{
    std::vector<std::pair<Vec2, Vec2>> edges; // A point and a direction.
    for (const WallTouch& wall : walls) {
        const Vec2 along = perpendicular(wall.normal);
        for (const double side : {-1, 1}) {
            const Vec2 point = wish + wall.normal * (wall.gap + radius + side * radius);
            places.push_back(point);
            std::ranges::for_each(disks, [&](const BarredDisk& disk) { addCrossings(disk, point, along, places); });
            for (const auto& [other, direction] : edges) {
                if (const double sine = cross(along, direction); std::abs(sine) > tolerance::wedge) {
                    places.push_back(point + along * (cross(other - point, direction) / sine));
                }
            }
            edges.emplace_back(point, along);
        }
    }
}

std::optional<Vec2> nearestFreePlace(const Scene& scene, BallIndex ball, double air)
{
    const Ball& own = scene.balls[ball];
    const auto withinWalls = [&](Vec2 place) {
        return scene.arena.hasWalls() ? onTrackIfAny(scene, confined(scene.arena, place, own.radius)) : place;
    };
    const Vec2 wish = withinWalls(own.position);
    std::vector<BarredDisk> disks = disksBarredTo(scene, ball, air);
    const std::vector<WallFace> faces = facesOf(scene);
    const std::vector<WallTouch> walls =
        faces.empty() ? std::vector<WallTouch>() : touchesInRange(scene, faces, wish, own.radius, 4 * own.radius);
    // The work grows with the cube of the neighbours that are looked at, and a few are nearly always enough.
    for (const std::size_t most : {12, 60, 300}) {
        const std::size_t count = std::min(most, disks.size());
        std::ranges::partial_sort(disks, disks.begin() + static_cast<std::ptrdiff_t>(count), {},
                                  [&](const BarredDisk& disk) { return disk.clearanceOf(wish); });
        std::vector<Vec2> places = placesAtEdges(scene, std::span(disks).first(count), wish, own.radius);
        addPlacesAtWalls(walls, std::span(disks).first(count), wish, own.radius, places);
        std::ranges::transform(places, places.begin(), withinWalls);
        std::ranges::stable_sort(places, {}, [&](Vec2 place) { return dot(place - wish, place - wish); });
        const auto found = std::ranges::find_if(places, [&](Vec2 place) {
            return isOutside(disks, place) && !faceThrough(faces, wrapped(scene.arena, place), own.radius);
        });
        if (found != places.end()) {
            return wrapped(scene.arena, *found);
        }
    }
    return std::nullopt;
}

bool hasRoom(const Scene& scene, BallIndex ball, double air)
{
    const Ball& own = scene.balls[ball];
    const auto isClear = [&](const WallGap& wall) {
        return -wall.gap <= allowedOverlap(own.radius, {scene.arena.width, scene.arena.height});
    };
    return (!scene.arena.hasWalls() || std::ranges::all_of(wallGaps(scene.arena, own.position, own.radius), isClear)) &&
           !faceThrough(facesOf(scene), own.position, own.radius) &&
           isOutside(disksBarredTo(scene, ball, air), own.position);
}

/// The balls that are new, elsewhere, of another size or in a new wall. A place or a size beyond the limits is left to
/// validation.
std::vector<BallIndex> ballsInNeedOfRoom(const Scene& before, const Scene& after)
{
    const auto hasLength = [](const Wall& wall) { return wall.from != wall.to; };
    const bool hasNewWalls = after.walls != before.walls && std::ranges::all_of(after.walls, hasLength);
    const std::vector<WallFace> faces = hasNewWalls ? facesOf(after) : std::vector<WallFace>();
    std::vector<BallIndex> balls;
    for (BallIndex ball = 0; ball < after.ballCount() && after.ballCount() >= before.ballCount(); ++ball) {
        const Ball& own = after.balls[ball];
        const bool isAsBefore = ball < before.ballCount() && before.balls[ball].position == own.position &&
                                before.balls[ball].radius == own.radius &&
                                (own.fixed || !faceThrough(faces, own.position, own.radius));
        if (!isAsBefore && !own.thread && limits::isLength(own.radius) &&
            std::abs(own.position.x) + std::abs(own.position.y) <= limits::maxCoordinate) {
            balls.push_back(ball);
        }
    }
    return balls;
}

} // namespace

std::optional<BallIndex> ballThatGaveWay(const Scene& before, const Scene& after)
{
    const std::vector<BallIndex> balls = ballsInNeedOfRoom(before, after);
    if (balls.size() != 1 || after.ballCount() != before.ballCount()) {
        return std::nullopt;
    }
    const Ball& old = before.balls[balls.front()];
    const Ball& own = after.balls[balls.front()];
    if (own.radius <= old.radius || !isFarFor(own.radius, own.position - old.position)) {
        return std::nullopt;
    }
    Scene unmoved = after;
    unmoved.balls[balls.front()].position = old.position;
    return hasRoom(unmoved, balls.front(), 0) ? std::nullopt : std::optional(balls.front());
}

Edit edits::givingWay(Edit edit, std::vector<BallIndex> carried)
{
    return [edit = std::move(edit), carried = std::move(carried)](Scene& scene) -> std::optional<Problem> {
        constexpr std::size_t mostPairs = 10'000'000; // Some hundredths of a second.
        const Scene before = scene;
        if (std::optional<Problem> problem = edit(scene)) {
            return problem;
        }
        const std::vector<BallIndex> balls = ballsInNeedOfRoom(before, scene);
        if (scene.arena != before.arena || traitsOf(scene).ballsMayOverlap ||
            balls.size() * scene.balls.size() > mostPairs) {
            return std::nullopt;
        }
        for (const BallIndex ball : balls) {
            if (hasRoom(scene, ball, carried == std::vector{ball} ? airToOthers : 0)) {
                continue;
            }
            std::optional<Vec2> place = nearestFreePlace(scene, ball, airToOthers);
            place = place || !carried.empty() ? place : nearestFreePlace(scene, ball, 0);
            if (!place) {
                return Problem{Problem::Kind::NoRoom};
            }
            scene.balls[ball].position = *place;
        }
        return std::nullopt;
    };
}

} // namespace carom
