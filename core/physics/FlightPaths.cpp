#include "core/physics/FlightPaths.h"

#include "core/physics/Edges.h"
#include "core/scene/Geometry.h"

namespace carom {

namespace {

constexpr std::size_t mostPieces = 2000;

} // namespace

void appendStraightFlight(Path& path, const Arena& arena, const PathPoint& start, double from, double until)
{
    const Vec2 velocity = start.state.velocity;
    Vec2 position = wrapped(arena, start.state.position + velocity * (from - start.time));
    path.push_back({from, {position, velocity}});
    for (std::size_t laps = 0; arena.boundary == Boundary::Wrap && laps < mostPieces; ++laps) {
        const auto [delay, leap] = nextWrap(arena, position, velocity);
        if (from + delay >= until) {
            break;
        }
        from += delay;
        position += velocity * delay;
        path.push_back({from, {position, velocity}});
        position -= leap;
        path.push_back({from, {position, velocity}, PathPoint::Join::Jump});
    }
    path.push_back({until, {position + velocity * (until - from), velocity}});
}

void appendOrbit(Path& path, const Orbit& orbit, BallIndex ball, double from, double until)
{
    constexpr double radiansPerPiece = 0.1; // The curve is then within 3e-7 of the radius.
    const double turned = std::abs(orbit.angularVelocity()) * (until - from);
    const int pieces = 1 + static_cast<int>(std::min(turned / radiansPerPiece, static_cast<double>(mostPieces)));
    for (int piece = 0; piece <= pieces; ++piece) {
        const double time = from + (until - from) * piece / pieces;
        path.push_back({time, orbit.stateAt(ball, {time}),
                        piece > 0 && turned > 0 ? PathPoint::Join::Curve : PathPoint::Join::Line});
    }
}

} // namespace carom
