#include "core/measure/Recognition.h"

#include "core/measure/VelocityChange.h"

#include <algorithm>

namespace carom {
namespace {

/// s of the longest contact, with the margins that are skipped. Magnets stay below it.
constexpr double longestContact = 1;
/// s within which a spring is released. A hand takes longer.
constexpr double longestRelease = 0.25;

Uncertain changeAmountOf(const MeasuredBody& body)
{
    return amountOf(velocityChangeOf(body), velocityChangeErrorOf(body));
}

/// Whether there are free flights on both sides, and a change between them that no smooth curve has.
bool isSudden(const FittedKink& fitted, double step)
{
    const MeasuredCollision& collision = fitted.collision;
    const MeasuredBody& body = collision.bodies[fitted.kink.body];
    const auto [change, error] = changeAmountOf(body);
    const auto pullOn = [](const FittedFlight& side) {
        return length(side.flight.acceleration) - 2 * length(side.accelerationError);
    };
    const auto [shorter, longer] =
        std::minmax({collision.before.to - collision.before.from, collision.after.to - collision.after.from});

    const bool fliesLongEnough = shorter >= 0.6 * fitted.contact && shorter + longer >= 2.8 * fitted.contact;
    const double pull = std::max(pullOn(body.before), pullOn(body.after));
    return change > 5 * error && change > 0.5 * fitted.kink.jump &&
           change > pull * std::max(2 * fitted.contact, step) && fitted.contact <= std::max(longestContact, 4 * step) &&
           fliesLongEnough;
}

/// A catch leaves the body at rest, and a push makes it faster.
bool isBounce(const MeasuredCollision& collision)
{
    const auto [value, error] = collision.restitution.value_or(Uncertain());
    return value > std::max(0.05, 3 * error) && value < 1.1 + 2 * error;
}

/// Whether each of two bodies gets an impulse, against that on the other.
bool isMutual(const MeasuredCollision& collision)
{
    const auto [first, firstError] = changeAmountOf(collision.bodies[0]);
    const auto [second, secondError] = changeAmountOf(collision.bodies[1]);
    // Beside a far larger change, a small one is more likely a jolt of the track than an impulse.
    // Without an approach, the changes are the only evidence.
    const double clear = !collision.restitution ? 6 : 10 * std::min(first, second) > std::max(first, second) ? 3.5 : 5;
    const Uncertain approach = approachOf(collision, &MeasuredBody::before);
    return first > clear * firstError && second > clear * secondError &&
           200 * std::min(first, second) > std::max(first, second) &&
           degreesBetween(velocityChangeOf(collision.bodies[0]), velocityChangeOf(collision.bodies[1])) > 135 &&
           approach.value > -3 * approach.error - 0.05 * (first + second);
}

MeasuredCollision withSecondReversed(MeasuredCollision collision)
{
    for (Flight* flight : {&collision.bodies[1].before.flight, &collision.bodies[1].after.flight}) {
        *flight = {Vec2{} - flight->position, Vec2{} - flight->velocity, Vec2{} - flight->acceleration};
    }
    collision.restitution = restitutionOf(collision);
    return collision;
}

/// m/s that are small beside the collision's own.
double slightSpeedIn(const MeasuredCollision& collision)
{
    return 0.03 * (length(velocityChangeOf(collision.bodies[0])) + length(velocityChangeOf(collision.bodies[1])));
}

bool areBothAtRest(const MeasuredCollision& collision, FittedFlight MeasuredBody::* side)
{
    return std::ranges::all_of(collision.bodies, [&](const MeasuredBody& body) {
        return length((body.*side).flight.velocity) <=
               slightSpeedIn(collision) + 3 * length((body.*side).velocityError);
    });
}

/// Coupled carts that hit an end stop look like this, if one sensor is taken the wrong way round.
bool isMirrored(const MeasuredCollision& collision)
{
    return std::ranges::all_of(std::array{&MeasuredBody::before, &MeasuredBody::after}, [&](auto side) {
        const FittedFlight& first = collision.bodies[0].*side;
        const FittedFlight& second = collision.bodies[1].*side;
        return length(first.flight.velocity + second.flight.velocity) <=
               slightSpeedIn(collision) + 2 * length(first.velocityError + second.velocityError);
    });
}

struct PossibleCollision {
    MeasuredCollision collision;
    bool isReversed = false;
    double blur = 0;   ///< m by which the bodies' distance at the contact is open.
    double weight = 0; ///< How much it looks like a collision, beside the others of its run.
};

std::optional<PossibleCollision> asCollisionOfTwo(const FittedKink& fitted, const MeasuredMotion& motion, double step)
{
    const bool isReversed = motion.hasSeparateSensors && !motion.isInPlane && !isMutual(fitted.collision);
    const MeasuredCollision collision = isReversed ? withSecondReversed(fitted.collision) : fitted.collision;
    const bool isRelease = !collision.restitution || collision.restitution->value > 1.5;
    if (!isMutual(collision) || (isRelease && fitted.contact > std::max(longestRelease, 3 * step))) {
        return std::nullopt;
    }
    const double first = length(velocityChangeOf(collision.bodies[0]));
    const double second = length(velocityChangeOf(collision.bodies[1]));
    const double duration = std::max(fitted.contact, step);
    const double blur = (first + second) * duration / 2;
    // Two hands can start or catch both bodies at once, but then the impulses draw them together.
    const bool mayBeHands = isRelease || areBothAtRest(collision, &MeasuredBody::after);
    const Vec2 separation = separationAt(collision);
    const bool repels = motion.hasSeparateSensors || length(separation) <= blur ||
                        degreesBetween(separation, impulseDirectionOf(collision)) < 70;
    if ((!repels && (mayBeHands || motion.isInPlane)) || (isReversed && isMirrored(collision) && !isRelease)) {
        return std::nullopt;
    }
    double weight = std::min(first, second) / std::max(duration, 0.1);
    for (const bool isDoubtful : {mayBeHands, !repels, isMirrored(collision), isReversed && isRelease}) {
        weight *= isDoubtful ? 0.1 : 1;
    }
    return PossibleCollision{collision, isReversed, blur, weight};
}

/// Bodies touch at one distance, and on a line they cannot change sides.
bool agreesWith(const PossibleCollision& one, const PossibleCollision& surest, const MeasuredMotion& motion,
                double travel)
{
    const Vec2 own = separationAt(one.collision);
    const Vec2 other = separationAt(surest.collision);
    const double blur = one.blur + surest.blur;
    if (motion.isInPlane) {
        return motion.hasSeparateSensors || std::abs(length(own) - length(other)) <= blur + 0.5 * length(other);
    }
    return one.isReversed == surest.isReversed && length(own - other) <= blur + 0.1 * travel &&
           dot(impulseDirectionOf(one.collision), impulseDirectionOf(surest.collision)) > 0;
}

} // namespace

RecognisedCollisions recogniseCollisions(const std::vector<FittedKink>& kinks, const MeasuredMotion& motion,
                                         double step)
{
    RecognisedCollisions recognised;
    std::vector<PossibleCollision> possible;
    for (const FittedKink& fitted : kinks) {
        if (!isSudden(fitted, step)) {
            continue;
        }
        if (motion.bodies.size() == 1) {
            if (isBounce(fitted.collision)) {
                recognised.collisions.push_back(fitted.collision);
            }
        } else if (std::optional<PossibleCollision> one = asCollisionOfTwo(fitted, motion, step)) {
            possible.push_back(std::move(*one));
        }
    }
    if (possible.empty()) {
        return recognised;
    }
    double travel = 0;
    for (const MeasuredPath& path : motion.bodies) {
        const auto [least, most] = std::ranges::minmax(path.positions, {}, &Vec2::x);
        travel = std::max(travel, most.x - least.x);
    }
    const PossibleCollision& surest = *std::ranges::max_element(possible, {}, &PossibleCollision::weight);
    recognised.isSecondReversed = surest.isReversed;
    for (const PossibleCollision& one : possible) {
        if (agreesWith(one, surest, motion, travel)) {
            recognised.collisions.push_back(one.collision);
        }
    }
    return recognised;
}

} // namespace carom
