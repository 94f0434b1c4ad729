#include "core/study/NamedValues.h"

#include "core/physics/GasState.h"
#include "core/physics/Heights.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Reaches.h"

#include <QRegularExpression>

#include <numbers>

namespace carom {

namespace {

using Owner = NamedValue::Owner;
using enum NamedValue::Course;
using Seen = const Observation&;

constexpr double notThere = std::numeric_limits<double>::quiet_NaN();

double massOf(Seen seen)
{
    return seen.scene.balls[seen.index].mass;
}

Vec2 velocityOf(Seen seen)
{
    const Vec2 exact = seen.frame.balls[seen.index].velocity;
    return {withoutNoise(exact.x, maxNorm(exact)), withoutNoise(exact.y, maxNorm(exact))};
}

double momentum(Seen seen, double value)
{
    return withoutNoise(value, seen.momentumScale);
}

double openingAngleOf(Seen seen)
{
    const std::vector<BallState>& balls = seen.frame.balls;
    return balls.size() >= 2 ? withoutNoise(degreesBetween(balls[0].velocity, balls[1].velocity), 90) : notThere;
}

double movingCount(Seen seen)
{
    const auto moves = [](const BallState& ball) { return ball.velocity != Vec2{}; };
    return static_cast<double>(std::ranges::count_if(seen.frame.balls, moves));
}

template <std::size_t Place, auto Measure>
double ofKind(Seen seen)
{
    const GasState gas = gasStateOf(seen.scene, seen.frame);
    return Place < gas.kinds.size() ? std::invoke(Measure, gas.kinds[Place]) : notThere;
}

double directionOf(Seen seen)
{
    return velocityOf(seen) == Vec2{} ? notThere : degreesOf(velocityOf(seen));
}

template <auto Measure>
double ofLastContact(Seen seen)
{
    if (seen.frame.lastContact) {
        return std::invoke(Measure, *seen.frame.lastContact);
    }
    return seen.scene.isSoft() && &seen.frame == &seen.start ? 0 : notThere;
}

/// A rigid hit has no force that could be named.
Vec2 forceOf(Seen seen)
{
    return seen.scene.isSoft() || !seen.scene.pushes.empty() ? forceOn(seen.frame, static_cast<BallIndex>(seen.index))
                                                             : Vec2{notThere, notThere};
}

// Balls that a spring holds together move and are aimed as one.
template <double Vec2::* Part>
Edit changePosition(BallIndex index, double value)
{
    return edits::fromBall(index, [=](Ball ball) {
        ball.position.*Part = value;
        return edits::moveBall(index, ball.position);
    });
}

template <double Vec2::* Part>
Edit changeVelocity(BallIndex index, double value)
{
    return edits::fromBall(index, [=](Ball ball) {
        ball.velocity.*Part = value;
        return edits::setVelocity(index, ball.velocity);
    });
}

Edit changeSpeed(BallIndex index, double speed)
{
    return edits::fromBall(index, [=](const Ball& ball) {
        return edits::setVelocity(index, (ball.velocity == Vec2{} ? Vec2{1, 0} : unit(ball.velocity)) * speed);
    });
}

Edit changeDirection(BallIndex index, double degrees)
{
    return edits::fromBall(
        index, [=](const Ball& ball) { return edits::setVelocity(index, fromPolar(length(ball.velocity), degrees)); });
}

Edit changeRadius(BallIndex index, double radius)
{
    return edits::keepingHeights(edits::setRadius(index, radius, false));
}

BallIndex ballOf(Seen seen)
{
    return static_cast<BallIndex>(seen.index);
}

double heightSeen(Seen seen)
{
    return seen.scene.track
               ? withoutNoise(heightIn(seen.scene, seen.frame, ballOf(seen)), seen.scene.balls[seen.index].radius)
               : notThere;
}

template <auto Part>
double ofReach(Seen seen)
{
    if (!seen.reaches) {
        return 0;
    }
    const std::optional<Reach> reach = seen.reaches->of(ballOf(seen));
    return reach ? std::optional<double>((*reach).*Part).value_or(notThere) : notThere;
}

double* threadLengthIn(Scene& scene, std::size_t ball)
{
    std::optional<Pendulum>& thread = scene.balls[ball].thread;
    return thread ? &thread->length : nullptr;
}

double bumperRestitution(Seen seen)
{
    const Bumper& bumper = seen.scene.bumpers[seen.index];
    return restitutionAt(seen.scene, {bumper.first, bumper.second});
}

/// It keeps its length. A greater rise than that gives no slope, and is refused as such.
Edit changeRise(BallIndex index, double rise)
{
    return edits::changeScene([=](Scene& scene) {
        Section& section = scene.sections[index];
        section.slope = std::asin(rise / section.length) * 180 / std::numbers::pi;
    });
}

/// A lone level section stays, so that its values keep their names.
Edit changeLength(BallIndex index, double length)
{
    return [=](Scene& scene) {
        std::optional<Problem> problem =
            edits::changeSection(index, [=](Section& section) { section.length = length; })(scene);
        if (scene.sections.empty()) {
            scene.sections = {{length}};
        }
        return problem;
    };
}

Edit changePushTime(BallIndex index, double seconds)
{
    return edits::setPushDuration(index, seconds);
}

constexpr NamedValue withSense(Sense sense, NamedValue value)
{
    value.sense = sense;
    return value;
}

// clang-format off
constexpr auto table = std::to_array<NamedValue>({
    {u"m", Owner::Ball, units::mass, Constant, massOf,
     [](Scene& scene, std::size_t ball) { return &scene.balls[ball].mass; }, u"mass"},
    {u"vx", Owner::Ball, units::speed, Changing, [](Seen seen) { return velocityOf(seen).x; },
     [](Scene& scene, std::size_t ball) { return &scene.balls[ball].velocity.x; }, u"vx", changeVelocity<&Vec2::x>},
    {u"vy", Owner::Ball, units::speed, Changing, [](Seen seen) { return velocityOf(seen).y; },
     [](Scene& scene, std::size_t ball) { return &scene.balls[ball].velocity.y; }, u"vy", changeVelocity<&Vec2::y>},
    withSense(Sense::Magnitude,
     {u"v", Owner::Ball, units::speed, Changing, [](Seen seen) { return length(velocityOf(seen)); },
     nullptr, {}, changeSpeed}),
    withSense(Sense::Direction,
     {u"angle", Owner::Ball, units::angle, Changing, directionOf, nullptr, {}, changeDirection}),
    withSense(Sense::Magnitude, {u"turn", Owner::Ball, units::angle, FromZero,
     [](Seen seen) { return withoutNoise(degreesBetween(seen.start.balls[seen.index].velocity, velocityOf(seen)), 90); }}),
    {u"px", Owner::Ball, units::momentum, Changing, [](Seen seen) { return massOf(seen) * velocityOf(seen).x; }},
    {u"py", Owner::Ball, units::momentum, Changing, [](Seen seen) { return massOf(seen) * velocityOf(seen).y; }},
    withSense(Sense::Magnitude,
     {u"p", Owner::Ball, units::momentum, Changing, [](Seen seen) { return massOf(seen) * length(velocityOf(seen)); }}),
    {u"E", Owner::Ball, units::energy, Changing, [](Seen seen) { return kineticEnergy(massOf(seen), velocityOf(seen)); }},
    {u"x", Owner::Ball, units::length, Changing, [](Seen seen) { return seen.frame.balls[seen.index].position.x; },
     [](Scene& scene, std::size_t ball) { return &scene.balls[ball].position.x; }, u"x", changePosition<&Vec2::x>},
    {u"y", Owner::Ball, units::length, Changing, [](Seen seen) { return seen.frame.balls[seen.index].position.y; },
     [](Scene& scene, std::size_t ball) { return &scene.balls[ball].position.y; }, u"y", changePosition<&Vec2::y>},
    {u"r", Owner::Ball, units::length, Constant, [](Seen seen) { return seen.scene.balls[seen.index].radius; },
     [](Scene& scene, std::size_t ball) { return &scene.balls[ball].radius; }, u"radius", changeRadius},
    {u"Fx", Owner::Ball, u"N", Changing, [](Seen seen) { return forceOf(seen).x; }},
    {u"Fy", Owner::Ball, u"N", Changing, [](Seen seen) { return forceOf(seen).y; }},
    withSense(Sense::Magnitude, {u"F", Owner::Ball, u"N", Changing, [](Seen seen) { return length(forceOf(seen)); }}),
    {u"h", Owner::Ball, units::length, Changing, heightSeen, nullptr, {}, edits::setHeight},
    {u"swing", Owner::Ball, units::angle, Changing,
     [](Seen seen) { return withoutNoise(swingIn(seen.scene, seen.frame, ballOf(seen)).value_or(notThere), 90); },
     nullptr, {}, edits::dragSwing},
    {u"thread", Owner::Ball, units::length, Constant,
     [](Seen seen) { return seen.scene.balls[seen.index].thread.value_or(Pendulum{notThere}).length; },
     threadLengthIn, {}, edits::setThread},
    withSense(Sense::Magnitude, {u"slide", Owner::Ball, units::length, FromZero, ofReach<&Reach::distance>}),
    {u"hmax", Owner::Ball, units::length, FromZero, ofReach<&Reach::height>},
    withSense(Sense::Magnitude, {u"swingmax", Owner::Ball, units::angle, FromZero, ofReach<&Reach::swing>}),
    {u"length", Owner::Section, units::length, Constant,
     [](Seen seen) { return seen.scene.sections[seen.index].length; },
     [](Scene& scene, std::size_t section) { return &scene.sections[section].length; }, {}, changeLength},
    {u"slope", Owner::Section, units::angle, Constant, [](Seen seen) { return seen.scene.sections[seen.index].slope; },
     [](Scene& scene, std::size_t section) { return &scene.sections[section].slope; }},
    {u"rise", Owner::Section, units::length, Constant,
     [](Seen seen) { const Section& own = seen.scene.sections[seen.index]; return fromPolar(own.length, own.slope).y; },
     nullptr, {}, changeRise},
    {u"friction", Owner::Section, {}, Constant, [](Seen seen) { return seen.scene.sections[seen.index].friction; },
     [](Scene& scene, std::size_t section) { return &scene.sections[section].friction; }},
    {u"bumper", Owner::Bumper, {}, Constant, bumperRestitution,
     [](Scene& scene, std::size_t bumper) { return &scene.bumpers[bumper].restitution.emplace(); }},
    {u"push", Owner::Push, units::force, Constant, [](Seen seen) { return seen.scene.pushes[seen.index].force; },
     [](Scene& scene, std::size_t push) { return &scene.pushes[push].force; }},
    {u"pushTime", Owner::Push, units::time, Constant,
     [](Seen seen) { const Push& push = seen.scene.pushes[seen.index]; return push.until - push.from; },
     [](Scene& scene, std::size_t push) { return &scene.pushes[push].until; }, {}, changePushTime},
    {u"spring", Owner::Spring, units::energy, Constant, [](Seen seen) { return seen.scene.springs[seen.index].energy; },
     [](Scene& scene, std::size_t spring) { return &scene.springs[spring].energy; }},

    {u"e", Owner::Scene, {}, Constant, [](Seen seen) { return seen.scene.restitution; },
     [](Scene& scene, std::size_t) { return &scene.restitution; }, u"restitution"},
    {u"stick", Owner::Scene, {}, Constant, [](Seen seen) { return static_cast<double>(seen.scene.stick); }},
    {u"eWall", Owner::Scene, {}, Constant, [](Seen seen) { return seen.scene.wallRestitution; },
     [](Scene& scene, std::size_t) { return &scene.wallRestitution; }, u"wallRestitution"},
    {u"k", Owner::Scene, u"N/m", Constant, [](Seen seen) { return seen.scene.stiffness != rigid ? seen.scene.stiffness : notThere; },
     [](Scene& scene, std::size_t) { return &scene.stiffness; }, u"stiffness"},
    {u"g", Owner::Scene, units::acceleration, Constant, [](Seen seen) { return seen.scene.gravity; },
     [](Scene& scene, std::size_t) { return &scene.gravity; }},
    {u"rate", Owner::Scene, u"Hz", Constant, [](Seen seen) { return seen.scene.frameRate; },
     [](Scene& scene, std::size_t) { return &scene.frameRate; }, u"frameRate"},
    {u"N", Owner::Scene, {}, Constant, [](Seen seen) { return static_cast<double>(seen.scene.ballCount()); }},
    withSense(Sense::Magnitude, {u"theta", Owner::Scene, units::angle, Changing, openingAngleOf}),
    {u"px", Owner::Scene, units::momentum, Changing, [](Seen seen) { return momentum(seen, seen.frame.totals.momentum.x); }},
    {u"py", Owner::Scene, units::momentum, Changing, [](Seen seen) { return momentum(seen, seen.frame.totals.momentum.y); }},
    withSense(Sense::Magnitude, {u"p", Owner::Scene, units::momentum, Changing,
     [](Seen seen) { return momentum(seen, length(seen.frame.totals.momentum)); }}),
    {u"E", Owner::Scene, units::energy, Changing, [](Seen seen) { return seen.frame.totals.kineticEnergy; }},
    {u"Q", Owner::Scene, units::energy, FromZero, [](Seen seen) { return seen.frame.totals.energyConverted; }},
    {u"wallx", Owner::Scene, units::momentum, FromZero,
     [](Seen seen) { return momentum(seen, seen.frame.totals.momentumToWalls.x); }},
    {u"wally", Owner::Scene, units::momentum, FromZero,
     [](Seen seen) { return momentum(seen, seen.frame.totals.momentumToWalls.y); }},
    {u"Epot", Owner::Scene, units::energy, FromZero, [](Seen seen) { return seen.frame.totals.potentialEnergy; }},
    {u"heat", Owner::Scene, units::energy, FromZero, [](Seen seen) { return seen.frame.totals.frictionHeat; }},
    {u"work", Owner::Scene, units::energy, FromZero, [](Seen seen) { return seen.frame.totals.workDone; }},
    {u"outside", Owner::Scene, units::momentum, FromZero,
     [](Seen seen) { return momentum(seen, seen.frame.totals.momentumFromOutside.x); }},
    {u"t", Owner::Scene, units::time, FromZero, [](Seen seen) { return seen.frame.time; }},
    {u"collisions", Owner::Scene, {}, FromZero,
     [](Seen seen) { return static_cast<double>(seen.frame.totals.ballCollisions + seen.frame.totals.wallCollisions); }},
    {u"moving", Owner::Scene, {}, Changing, movingCount},

    {u"Eel", Owner::Scene, units::energy, Changing, [](Seen seen) { return seen.frame.totals.elasticEnergy; }},
    {u"contactTime", Owner::Scene, units::time, FromZero, ofLastContact<&ContactSummary::duration>},
    withSense(Sense::Magnitude, {u"impulse", Owner::Scene, u"N·s", FromZero, ofLastContact<&ContactSummary::impulse>}),
    withSense(Sense::Magnitude,
     {u"meanForce", Owner::Scene, u"N", FromZero, ofLastContact<&ContactSummary::meanForce>}),
    withSense(Sense::Magnitude,
     {u"peakForce", Owner::Scene, u"N", FromZero, ofLastContact<&ContactSummary::peakForce>}),
    {u"compression", Owner::Scene, units::length, FromZero, ofLastContact<&ContactSummary::compression>},
    {u"peakEnergy", Owner::Scene, units::energy, FromZero, ofLastContact<&ContactSummary::peakEnergy>},

    withSense(Sense::Magnitude, {u"meanvA", Owner::Scene, units::speed, Changing, ofKind<0, &KindOfBall::meanSpeed>}),
    withSense(Sense::Magnitude, {u"meanvB", Owner::Scene, units::speed, Changing, ofKind<1, &KindOfBall::meanSpeed>}),
    {u"meanEA", Owner::Scene, units::energy, Changing, ofKind<0, &KindOfBall::meanEnergy>},
    {u"meanEB", Owner::Scene, units::energy, Changing, ofKind<1, &KindOfBall::meanEnergy>},
    {u"meanmA", Owner::Scene, units::mass, Constant, ofKind<0, &KindOfBall::mass>},
    {u"meanmB", Owner::Scene, units::mass, Constant, ofKind<1, &KindOfBall::mass>},
    {u"rightA", Owner::Scene, {}, Changing, ofKind<0, &KindOfBall::shareOnRight>},
    {u"rightB", Owner::Scene, {}, Changing, ofKind<1, &KindOfBall::shareOnRight>},
});
// clang-format on

} // namespace

std::span<const NamedValue> namedValues()
{
    return table;
}

std::size_t countOf(Owner owner, const Scene& scene)
{
    const std::array counts{std::size_t{1},        scene.balls.size(),   scene.springs.size(),
                            scene.sections.size(), scene.bumpers.size(), scene.pushes.size()};
    return counts.at(static_cast<std::size_t>(owner));
}

std::optional<ValueName> ValueName::parse(const QString& text)
{
    static const QRegularExpression parts("^([A-Za-z]+)([0-9]{0,7})('?)$");
    const QRegularExpressionMatch match = parts.match(text);
    const bool numbered = match.capturedLength(2) > 0;
    for (const NamedValue& value : table) {
        if (value.name == match.capturedView(1) && numbered == (value.owner != Owner::Scene)) {
            return ValueName{&value, numbered ? match.captured(2).toUInt() - 1 : 0, match.capturedLength(3) > 0};
        }
    }
    return std::nullopt;
}

bool ValueName::existsIn(const Scene& scene) const
{
    return index < countOf(value->owner, scene);
}

QString ValueName::text() const
{
    return value->name.toString() + (value->owner == Owner::Scene ? QString() : QString::number(index + 1)) +
           (atEnd ? "'" : "");
}

double ValueName::atStartOf(const Scene& scene) const
{
    const Frame start = startFrame(scene);
    return existsIn(scene) ? value->read({scene, start, start, 0, index}) : notThere;
}

Edit ValueName::setTo(double number) const
{
    return [name = *this, number](Scene& scene) -> std::optional<Problem> {
        const auto ball = static_cast<BallIndex>(name.index);
        if (!name.existsIn(scene)) {
            return name.value->owner == Owner::Ball
                       ? Problem{Problem::Kind::NoSuchBall, {ball}}
                       : Problem{name.value->owner == Owner::Spring ? Problem::Kind::SpringBalls
                                                                    : Problem::Kind::NoSuchPart};
        }
        if (name.value->change) {
            return name.value->change(ball, number)(scene);
        }
        *name.value->field(scene, name.index) = number;
        return std::nullopt;
    };
}

} // namespace carom
