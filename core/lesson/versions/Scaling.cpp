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
        if (const double other = scaled(Given::Offset, offset); other != offset) {
            scene.balls[index].position.y = roundedToDigits(before.balls.front().position.y + other, 10);
        }
    } else if (const double swing = degreesOfSwing(before, ball); swing != 0) {
        const bool bySwing = isGivenBySwing(before, index);
        const double given = bySwing ? swing : heightOf(before, index, ball.position.x);
        if (const double other = scaled(bySwing ? Given::Swing : Given::Height, given); other != given) {
            return (bySwing ? edits::setSwing : edits::setHeight)(index, other)(scene);
        }
    } else if (const auto leader = leaderOnSlope(before, index)) {
        const double height = heightOf(before, *leader, before.balls[*leader].position.x);
        const double slope = before.sections[sectionAt(before, ball.position.x)].slope;
        if (const double rise = scaled(Given::Height, height) - height; rise != 0) {
            const double x = roundedToDigits(ball.position.x + rise / fromPolar(1, slope).y, 14);
            if (sectionAt(before, x) != sectionAt(before, ball.position.x)) {
                return Problem{Problem::Kind::NoSuchHeight, {index}};
            }
            scene.balls[index].position.x = x;
        }
    }
    return std::nullopt;
}

void scaleRules(const Scaling& scaled, Scene& scene)
{
    const auto restitution = [&](double value) { return value < 1 ? scaled(Given::Restitution, value) : value; };
    const auto stiffness = [&](double value) { return value != rigid ? scaled(Given::Stiffness, value) : value; };
    scene.restitution = restitution(scene.restitution);
    scene.wallRestitution = restitution(scene.wallRestitution);
    scene.stiffness = stiffness(scene.stiffness);
    scene.frameRate *= traitsOf(scene).hasFixedStep ? scaled(Given::Speed, 1) : 1;
    for (Bumper& bumper : scene.bumpers) {
        bumper.restitution = bumper.restitution ? std::optional(restitution(*bumper.restitution)) : std::nullopt;
        bumper.stiffness = bumper.stiffness ? std::optional(stiffness(*bumper.stiffness)) : std::nullopt;
    }
    for (Section& section : scene.sections) {
        section.friction = scaled(Given::Friction, section.friction);
    }
    for (Push& push : scene.pushes) {
        push = {push.ball, scaled(Given::Force, push.force), scaled(Given::Time, push.from),
                scaled(Given::Time, push.until)};
    }
    for (SpringRelease& spring : scene.springs) {
        spring.energy = scaled(Given::Energy, spring.energy);
        spring.time *= scaled.ofClock;
    }
    for (SoftContact& contact : scene.contacts) {
        contact.force *= scaled(Given::Stiffness, 1);
        contact.peakForce *= scaled(Given::Stiffness, 1);
        contact.impulse = contact.impulse * (scaled(Given::Stiffness, 1) * scaled.ofClock);
        contact.elapsed *= scaled.ofClock;
    }
}

} // namespace

double sizeOf(double value)
{
    return roundedToDigits(std::abs(value), 10);
}

bool isWhole(double value)
{
    return std::abs(value - std::round(value)) <= 1e-8 * value;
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
    return digitCost(degreesOfSwing(scene, own)) <= costOfThreeDigits ||
           digitCost(heightOf(scene, ball, own.position.x)) > costOfThreeDigits;
}

bool Scaling::changesNothing() const
{
    return std::ranges::all_of(ofKind, [](double factor) { return factor == 1; }) &&
           std::ranges::all_of(ofSize, [](const auto& own) { return own.second == 1; });
}

double Scaling::operator()(Given kind, double value) const
{
    const auto own = ofSize.empty() ? ofSize.end() : ofSize.find({kind, sizeOf(value)});
    const double factor = own != ofSize.end() ? own->second : ofKind.at(static_cast<std::size_t>(kind));
    if (factor == 1) {
        return value;
    }
    return digitCost(value * factor) <= costOfThreeDigits ? roundedToDigits(value * factor, 3) : value * factor;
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
            ball.mass = scaled(Given::Mass, ball.mass);
            ball.velocity = {scaled(Given::Speed, ball.velocity.x), scaled(Given::Speed, ball.velocity.y)};
        }
        scaleRules(scaled, scene);
        return std::nullopt;
    };
}

} // namespace carom
