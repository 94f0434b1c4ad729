#include "core/measure/VelocityChange.h"

#include <algorithm>

namespace carom {
namespace {

Vec2 inQuadrature(Vec2 one, Vec2 other)
{
    return {std::hypot(one.x, other.x), std::hypot(one.y, other.y)};
}

/// The velocity of body 1 as the other, or the wall, sees it.
struct RelativeVelocity {
    Vec2 value;
    Vec2 error;
};

RelativeVelocity relativeVelocityOf(const MeasuredCollision& collision, FittedFlight MeasuredBody::* side)
{
    const FittedFlight first = collision.bodies.front().*side;
    const FittedFlight second = collision.bodies.size() > 1 ? collision.bodies[1].*side : FittedFlight{};
    return {first.flight.velocity - second.flight.velocity, inQuadrature(first.velocityError, second.velocityError)};
}

/// m, of the separation.
double separationErrorOf(const MeasuredCollision& collision)
{
    double squares = 0;
    for (const auto& [before, after] : collision.bodies) {
        squares += std::pow(maxNorm(before.positionError), 2) + std::pow(maxNorm(after.positionError), 2);
    }
    return std::sqrt(squares) / 2;
}

} // namespace

double errorAlong(Vec2 errors, Vec2 factors)
{
    return std::hypot(errors.x * factors.x, errors.y * factors.y);
}

Uncertain amountOf(Vec2 vector, Vec2 errors)
{
    return {length(vector), length(vector) > 0 ? errorAlong(errors, unit(vector)) : maxNorm(errors)};
}

Vec2 velocityChangeOf(const MeasuredBody& body)
{
    return body.after.flight.velocity - body.before.flight.velocity;
}

Vec2 velocityChangeErrorOf(const MeasuredBody& body)
{
    return inQuadrature(body.before.velocityError, body.after.velocityError);
}

Vec2 impulseDirectionOf(const MeasuredCollision& collision)
{
    return unit(relativeVelocityOf(collision, &MeasuredBody::before).value -
                relativeVelocityOf(collision, &MeasuredBody::after).value);
}

Vec2 separationAt(const MeasuredCollision& collision)
{
    const auto placeOf = [](const MeasuredBody& body) {
        return (body.before.flight.position + body.after.flight.position) / 2;
    };
    return placeOf(collision.bodies.back()) - placeOf(collision.bodies.front());
}

std::optional<Vec2> lineOfCentresOf(const MeasuredCollision& collision)
{
    // A textbook's points have no size, and those of separate sensors no common zero.
    const Vec2 separation = separationAt(collision);
    const double way = length(relativeVelocityOf(collision, &MeasuredBody::before).value) *
                       (collision.before.to - collision.before.from);
    const bool isClear = length(separation) > 8 * separationErrorOf(collision) + 1e-3 * way;
    const Vec2 impulse = impulseDirectionOf(collision);
    return isClear && impulse != Vec2{} && degreesBetween(separation, impulse) < 60 ? std::optional(unit(separation))
                                                                                    : std::nullopt;
}

Uncertain approachOf(const MeasuredCollision& collision, FittedFlight MeasuredBody::* side)
{
    const Vec2 normal = lineOfCentresOf(collision).value_or(impulseDirectionOf(collision));
    const auto [value, error] = relativeVelocityOf(collision, side);
    return {dot(value, normal), errorAlong(error, normal)};
}

std::optional<Uncertain> restitutionOf(const MeasuredCollision& collision)
{
    const Uncertain approach = approachOf(collision, &MeasuredBody::before);
    const double parting = -approachOf(collision, &MeasuredBody::after).value;
    // Carts that wait for their spring may creep a little.
    if (approach.value <= std::max(3 * approach.error, 0.1 * parting)) {
        return std::nullopt;
    }
    const RelativeVelocity before = relativeVelocityOf(collision, &MeasuredBody::before);
    const RelativeVelocity after = relativeVelocityOf(collision, &MeasuredBody::after);
    const double restitution = std::abs(parting) > 1e-10 * approach.value ? parting / approach.value : 0;
    // Pucks rub, which turns their impulse away from the line of centres. The textbook's e is taken along that line.
    if (const std::optional<Vec2> centres = lineOfCentresOf(collision)) {
        // The line turns with the places, and with the time of the collision, which has an error of its own.
        const double across = cross(*centres, before.value + after.value) / length(before.value - after.value);
        const double angle = separationErrorOf(collision) * std::hypot(1, across) / length(separationAt(collision));
        const double error =
            std::hypot(restitution * errorAlong(before.error, *centres), errorAlong(after.error, *centres),
                       angle * cross(*centres, after.value + before.value * restitution));
        return Uncertain{restitution, error / approach.value};
    }
    // In the plane an error also turns the impulse, which mixes in the velocity across it.
    const Vec2 normal = impulseDirectionOf(collision);
    const Vec2 turn = (before.value - normal * approach.value) / approach.value;
    const double error =
        std::hypot(errorAlong(before.error, normal * restitution + turn), errorAlong(after.error, normal - turn));
    return Uncertain{restitution, error / approach.value};
}

std::optional<Uncertain> massRatioOf(const MeasuredCollision& collision)
{
    if (collision.bodies.size() < 2) {
        return std::nullopt;
    }
    const Vec2 normal = impulseDirectionOf(collision);
    const double first = -dot(velocityChangeOf(collision.bodies[0]), normal);
    const double second = dot(velocityChangeOf(collision.bodies[1]), normal);
    const double firstError = errorAlong(velocityChangeErrorOf(collision.bodies[0]), normal);
    const double secondError = errorAlong(velocityChangeErrorOf(collision.bodies[1]), normal);
    if (first <= std::max(2 * firstError, 1e-9 * second) || second <= std::max(2 * secondError, 1e-9 * first)) {
        return std::nullopt;
    }
    return Uncertain{first / second, first / second * std::hypot(firstError / first, secondError / second)};
}

} // namespace carom
