#include "core/lesson/versions/Scaling.h"

#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/scene/track/TrackEdits.h"

#include <numbers>

namespace carom {

namespace {

/// Carts on one slope are raised together, by the height of the first that has a round one.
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

/// The edit of a swing would push the neighbours aside, and that of a height would not keep the gaps on a slope.
std::optional<Problem> scalePlace(const Scaling& scaled, const Scene& before, BallIndex index, Scene& scene)
{
    const auto [name, kind, given] = scaledPlaceOf(before, index);
    const double other = scaled.scaledIn(before, kind, given);
    Vec2& position = scene.balls[index].position;
    if (other == given) {
        return std::nullopt;
    }
    if (before.balls[index].thread) {
        return (kind == Given::Swing ? edits::setSwing(index, other) : name.setAloneTo(other))(scene);
    }
    if (kind == Given::Offset) {
        position.y = roundedToDigits(before.balls.front().position.y + other, 10);
        return std::nullopt;
    }
    const std::size_t section = sectionAt(before, position.x);
    position.x = roundedToDigits(position.x + (other - given) / fromPolar(1, before.sections[section].slope).y, 14);
    return sectionAt(before, position.x) == section ? std::nullopt
                                                    : std::optional(Problem{Problem::Kind::NoSuchHeight, {index}});
}

/// The edits of a velocity and of a push's times carry other balls and pushes along, but a version scales each by
/// itself. The frame rate and the contacts that are under way only follow the other values.
void scaleMotion(const Scaling& scaled, Scene& scene)
{
    for (Ball& ball : scene.balls) {
        ball.velocity = {scaled.scaledIn(scene, Given::Speed, ball.velocity.x),
                         scaled.scaledIn(scene, Given::Speed, ball.velocity.y)};
    }
    for (Push& push : scene.pushes) {
        push.from = scaled.scaledIn(scene, Given::Time, push.from);
        push.until = scaled.scaledIn(scene, Given::Time, push.until);
    }
    scene.frameRate *= traitsOf(scene).hasFixedStep ? scaled(Given::Speed, 1) : 1;
    for (SoftContact& contact : scene.contacts) {
        contact.force *= scaled(Given::Stiffness, 1);
        contact.peakForce *= scaled(Given::Stiffness, 1);
        contact.impulse = contact.impulse * (scaled(Given::Stiffness, 1) * scaled.factorOf(Given::Clock));
        contact.elapsed *= scaled.factorOf(Given::Clock);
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

std::vector<ScaledValue> scaledValuesOf(const Scene& scene)
{
    std::vector<ScaledValue> values;
    for (const ValueName& name : valuesIn(scene, [](const NamedValue& row) { return row.scaledAs.has_value(); })) {
        const Given kind = name.value->scaledAs.value_or(Given::Clock);
        const double value = name.value->given(scene, name.index);
        if (std::isfinite(value) && value != 0 && (kind != Given::Restitution || value < 1)) {
            values.push_back({name, kind, value});
        }
    }
    return values;
}

ScaledValue scaledPlaceOf(const Scene& scene, BallIndex ball)
{
    const Ball& own = scene.balls[ball];
    if (!scene.track) {
        return {ValueName::of(u"y", ball), Given::Offset, own.position.y - scene.balls.front().position.y};
    }
    const std::optional<BallIndex> raised = own.thread ? ball : leaderOnSlope(scene, ball);
    const double height = raised ? heightOf(scene, *raised, scene.balls[*raised].position.x) : 0;
    if (own.thread) {
        const double swing = swingOf(scene, *own.thread, own.position.x) * 180 / std::numbers::pi; // With whole loops.
        if (digitCost(unitOfKind(Given::Swing, scene).fromSi(swing)) <= costOfThreeDigits ||
            digitCost(height) > costOfThreeDigits) {
            return {ValueName::of(u"swing", ball), Given::Swing, swing};
        }
    }
    return {ValueName::of(u"h", ball), Given::Height, height};
}

bool Scaling::changesNothing() const
{
    return std::ranges::all_of(ofKind, [](double factor) { return factor == 1; }) &&
           std::ranges::all_of(ofSize, [](const auto& own) { return own.second == 1; });
}

double Scaling::operator()(Given kind, double number) const
{
    const auto own = ofSize.empty() ? ofSize.end() : ofSize.find({kind, sizeOf(number)});
    const double factor = own != ofSize.end() ? own->second : factorOf(kind);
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
        }
        for (const auto& [name, kind, value] : scaledValuesOf(before)) {
            name.setAloneTo(scaled.scaledIn(before, kind, value))(scene);
        }
        scene.stick = before.stick; // The edit of the elasticity ends it.
        scaleMotion(scaled, scene);
        return std::nullopt;
    };
}

} // namespace carom
