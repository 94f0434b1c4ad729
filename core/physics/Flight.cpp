#include "core/physics/Flight.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace carom {
namespace {

/// The first time found at which `value` is no longer positive. It must be so at `from`, and not at `until`.
template <typename Function>
double firstNotPositive(Function value, double from, double until, unsigned bits)
{
    boost::uintmax_t mostIterations = 200;
    return boost::math::tools::toms748_solve(value, from, until, boost::math::tools::eps_tolerance<double>(bits),
                                             mostIterations)
        .second;
}

double datedBack(double touch, double deep)
{
    return touch >= deep / 2 ? std::min(touch, deep) : deep;
}

/// `gap` is that to the wall's line. `depth` is not positive: the gap to the wall itself, if that is overlapped.
double delayToLine(const Flight& flight, Vec2 normal, double gap, double depth, double slack)
{
    const double speed = -dot(flight.velocity, normal);
    const double acceleration = -dot(flight.acceleration, normal);
    const double deep = delayToZero(gap - depth + slack, speed, acceleration);
    return deep == never ? never : datedBack(delayToZero(gap - depth, speed, acceleration), deep);
}

double straightDelayTo(const Flight& flight, double distance)
{
    const auto& [position, velocity, acceleration] = flight;
    const double approach = -dot(position, velocity);
    const double aside = cross(position, velocity);
    const double discriminant = dot(velocity, velocity) * distance * distance - aside * aside;
    return approach > 0 && discriminant > 0
               ? (dot(position, position) - distance * distance) / (std::sqrt(discriminant) + approach)
               : never;
}

/// The squared distance lies above the least of its Bernstein coefficients.
bool staysBeyond(const Flight& flight, double distance, double duration)
{
    const Vec2 first = flight.position;
    const Vec2 middle = first + flight.velocity * (duration / 2);
    const Vec2 last = flight.after(duration).position;
    return std::min({dot(first, middle), (dot(first, last) + 2 * dot(middle, middle)) / 3, dot(middle, last),
                     dot(last, last)}) > distance * distance;
}

/// A time up to which the distance falls below `distance` exactly once; `never` if it does not.
double endOfFirstApproach(const Flight& flight, double distance, double horizon)
{
    const auto isWithin = [&](double time) { return length(flight.after(time).position) < distance; };
    const auto approach = [&](double time) {
        const Flight then = flight.after(time);
        return -dot(then.position, then.velocity);
    };
    // The approach is a cubic, which is monotonic between the zeros of its derivative.
    const double square = dot(flight.acceleration, flight.acceleration);
    const double vertex = -dot(flight.velocity, flight.acceleration) / square;
    const double spread = std::sqrt(std::max(
        0.0, vertex * vertex -
                 (dot(flight.velocity, flight.velocity) + dot(flight.position, flight.acceleration)) / (1.5 * square)));
    double from = 0;
    for (const double bend : {vertex - spread, vertex + spread, horizon}) {
        const double until = std::clamp(bend, from, horizon);
        if (approach(from) > 0 && approach(until) <= 0) {
            if (const double nearest = firstNotPositive(approach, from, until, 36); isWithin(nearest)) {
                return nearest;
            }
        }
        from = until;
    }
    return isWithin(horizon) ? horizon : never;
}

} // namespace

double delayToSide(const Flight& flight, Vec2 normal, double gap, double slack)
{
    return delayToLine(flight, normal, gap, std::min(gap, 0.0), slack);
}

double delayToPoint(const Flight& flight, double reach, double slack, double horizon)
{
    const double squared = dot(flight.position, flight.position);
    const double touching = squared < reach * reach ? std::sqrt(squared) : reach;
    if (flight.acceleration == Vec2{}) {
        const double deep = straightDelayTo(flight, touching - slack);
        return deep == never ? never : datedBack(straightDelayTo(flight, touching), deep);
    }
    if (horizon < never && staysBeyond(flight, touching - slack, horizon)) {
        return never;
    }
    // After that time the acceleration has carried the ball past the point for good.
    const Vec2 down = unit(flight.acceleration);
    const double passed =
        delayToZero(reach - dot(flight.position, down), -dot(flight.velocity, down), -length(flight.acceleration));
    const double latest = std::min(horizon, passed);
    const double inside = passed == never || staysBeyond(flight, touching - slack, latest)
                              ? never
                              : endOfFirstApproach(flight, touching - slack, latest);
    if (inside == never) {
        return never;
    }
    const auto beyond = [&](double distance) {
        return [&flight, distance](double time) { return length(flight.after(time).position) - distance; };
    };
    const double deep = firstNotPositive(beyond(touching - slack), 0, inside, 52);
    return beyond(touching)(deep / 2) > 0 ? firstNotPositive(beyond(touching), deep / 2, deep, 52) : deep;
}

double delayToWall(const WallFace& face, const Flight& flight, double radius, double slack, double horizon)
{
    const double depth = std::min(touchWith(face, flight.position, radius).gap, 0.0);
    // A ball can graze past an end and go on into the flat part.
    const double margin = std::sqrt(2 * slack * radius);
    double first = never;
    for (const Vec2 normal : {perpendicular(face.along), -perpendicular(face.along)}) {
        const double delay =
            delayToLine(flight, normal, dot(face.from - flight.position, normal) - radius, depth, slack);
        if (delay < first) {
            const double foot = dot(flight.after(delay).position - face.from, face.along);
            first = foot >= -margin && foot <= face.length + margin ? delay : first;
        }
    }
    for (const Vec2 end : {face.from, face.to}) {
        first = std::min(
            first, delayToPoint({flight.position - end, flight.velocity, flight.acceleration}, radius, slack, horizon));
    }
    return first;
}

double delayToEnd(const WallFace& face, const Flight& flight, double radius)
{
    const double margin = 2 * tolerance::wallEnd * radius + tolerance::coordinate * maxNorm(flight.position);
    const double foot = dot(flight.position - face.from, face.along);
    const double speed = dot(flight.velocity, face.along);
    const double acceleration = dot(flight.acceleration, face.along);
    return std::min(delayToZero(foot + margin, speed, acceleration),
                    delayToZero(face.length - foot + margin, -speed, -acceleration));
}

} // namespace carom
