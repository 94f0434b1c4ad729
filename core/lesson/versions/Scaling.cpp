#include "core/lesson/versions/Scaling.h"

#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/scene/track/TrackEdits.h"

#include <numbers>

namespace carom {

namespace {

std::optional<Problem> scalePlace(const Scaling& scaled, const Scene& before, BallIndex index, Scene& scene)
{
    const Ball& ball = before.balls[index];
    if (!before.track) {
        const double offset = ball.position.y - before.balls.front().position.y;
        if (const double other = scaled.scaledIn(before, Given::Offset, offset); other != offset) {
            scene.balls[index].position.y = roundedToDigits(before.balls.front().position.y + other, 10);
        }
    } else if (const double swing = degreesOfSwing(before, ball); swing != 0) {
        const bool bySwing = isGivenBySwing(before, index);
        const double given = bySwing ? swing : heightOf(before, index, ball.position.x);
        if (const double other = scaled.scaledIn(before, bySwing ? Given::Swing : Given::Height, given);
            other != given) {
            return (bySwing ? edits::setSwing : edits::setHeight)(index, other)(scene);
        }
    } else if (const auto leader = leaderOnSlope(before, index)) {
        const double height = heightOf(before, *leader, before.balls[*leader].position.x);
        const double slope = before.sections[sectionAt(before, ball.position.x)].slope;
        if (const double rise = scaled.scaledIn(before, Given::Height, height) - height; rise != 0) {
            const double x = roundedToDigits(ball.position.x + rise / fromPolar(1, slope).y, 14);
            if (sectionAt(before, x) != sectionAt(before, ball.position.x)) {
                return Problem{Problem::Kind::NoSuchHeight, {index}};
            }
            scene.balls[index].position.x = x;
        }
    }
    return std::nullopt;
}

void scaleRules(const Scaling& scaled, const Scene& before, Scene& scene)
{
    for (const ValueName& name : valuesIn(before, [](const NamedValue& row) { return row.scaledAs.has_value(); })) {
        const Given kind = name.value->scaledAs.value_or(Given::Clock);
        const double given = name.value->given(before, name.index);
        if (isScalable(kind, given)) {
            name.setTo(scaled.scaledIn(before, kind, given))(scene);
        }
    }
    scene.stick = before.stick;
    // Moments keep their order only if each is scaled by itself, and none carries another along.
    for (Push& push : scene.pushes) {
        push.from = scaled.scaledIn(before, Given::Time, push.from);
        push.until = scaled.scaledIn(before, Given::Time, push.until);
    }
    for (SpringRelease& spring : scene.springs) {
        spring.time *= scaled.ofClock;
    }
    scene.frameRate *= traitsOf(scene).hasFixedStep ? scaled(Given::Speed, 1) : 1;
    for (SoftContact& contact : scene.contacts) {
        contact.force *= scaled(Given::Stiffness, 1);
        contact.peakForce *= scaled(Given::Stiffness, 1);
        contact.impulse = contact.impulse * (scaled(Given::Stiffness, 1) * scaled.ofClock);
        contact.elapsed *= scaled.ofClock;
    }
}

} // namespace

DisplayUnit unitOfKind(Given kind, const Scene& scene)
{
    using enum Dimension;
    // In the order of Given. The clock holds both times and a rate, and only follows the others.
    constexpr std::array<Dimension, kindsOfGiven> dimensions{Mass,      Speed, Length, Angle, Time, Energy,
                                                             Stiffness, Force, Length, None,  None, None};
    return unitIn(scene, dimensions.at(static_cast<std::size_t>(kind)));
}

bool isScalable(Given kind, double value)
{
    return std::isfinite(value) && value != 0 && (kind != Given::Restitution || value < 1);
}

double sizeOf(double value)
{
    return roundedToDigits(std::abs(value), 10);
}

bool isWhole(double value)
{
    constexpr double lastDigitsOfSize = 1e-8;
    return std::abs(value - std::round(value)) <= lastDigitsOfSize * value;
}

int digitCost(double value)
{
    const double size = sizeOf(value);
    if (size == 0 || !std::isfinite(size)) {
        return 1;
    }
    const double mantissa = size / powerOfTenAtMost(size);
    int rank = 1;
    for (const double parts : {1, 2, 10, 20, 100}) {
        if (isWhole(mantissa * parts)) {
            break;
        }
        ++rank;
    }
    return rank;
}

double degreesOfSwing(const Scene& scene, const Ball& ball)
{
    return ball.thread ? swingOf(scene, *ball.thread, ball.position.x) * 180 / std::numbers::pi : 0;
}

std::optional<BallIndex> leaderOnSlope(const Scene& scene, BallIndex ball)
{
    const auto slopeOf = [&](BallIndex cart) -> std::optional<std::size_t> {
        const Ball& own = scene.balls[cart];
        const std::size_t section = sectionAt(scene, own.position.x);
        const bool isRaised = !own.thread && !own.fixed && scene.sections[section].slope != 0 &&
                              heightOf(scene, cart, own.position.x) > own.radius / 100;
        return isRaised ? std::optional(section) : std::nullopt;
    };
    if (scene.sections.empty() || !slopeOf(ball)) {
        return std::nullopt;
    }
    std::optional<BallIndex> first;
    for (BallIndex cart = 0; cart < scene.ballCount(); ++cart) {
        if (slopeOf(cart) == slopeOf(ball)) {
            if (digitCost(heightOf(scene, cart, scene.balls[cart].position.x)) <= costOfThreeDigits) {
                return cart;
            }
            first = first.value_or(cart);
        }
    }
    return first;
}

bool isGivenBySwing(const Scene& scene, BallIndex ball)
{
    const Ball& own = scene.balls[ball];
    return digitCost(unitOfKind(Given::Swing, scene).fromSi(degreesOfSwing(scene, own))) <= costOfThreeDigits ||
           digitCost(heightOf(scene, ball, own.position.x)) > costOfThreeDigits;
}

bool Scaling::changesNothing() const
{
    return std::ranges::all_of(ofKind, [](double factor) { return factor == 1; }) &&
           std::ranges::all_of(ofSize, [](const auto& own) { return own.second == 1; });
}

double Scaling::operator()(Given kind, double number) const
{
    const auto own = ofSize.empty() ? ofSize.end() : ofSize.find({kind, sizeOf(number)});
    const double factor = own != ofSize.end() ? own->second : ofKind.at(static_cast<std::size_t>(kind));
    if (factor == 1) {
        return number;
    }
    return digitCost(number * factor) <= costOfThreeDigits ? roundedToDigits(number * factor, 3) : number * factor;
}

double Scaling::scaledIn(const Scene& scene, Given kind, double value) const
{
    const DisplayUnit unit = unitOfKind(kind, scene);
    const double number = unit.fromSi(value);
    const double other = (*this)(kind, number);
    if (other == number) {
        return value;
    }
    // A value that is not round takes the very factor, so that a doubling leaves every bit of a chaotic run as it is.
    return unit.isSi() || digitCost(other) <= costOfThreeDigits ? unit.toSi(other) : value * (other / number);
}

Edit Scaling::edit() const
{
    return [scaled = *this](Scene& scene) -> std::optional<Problem> {
        const Scene before = scene;
        for (BallIndex index = 0; index < scene.ballCount(); ++index) {
            if (auto problem = scalePlace(scaled, before, index, scene)) {
                return problem;
            }
            Ball& ball = scene.balls[index];
            ball.mass = scaled.scaledIn(before, Given::Mass, ball.mass);
            ball.velocity = {scaled.scaledIn(before, Given::Speed, ball.velocity.x),
                             scaled.scaledIn(before, Given::Speed, ball.velocity.y)};
        }
        scaleRules(scaled, before, scene);
        return std::nullopt;
    };
}

} // namespace carom
