#include "core/physics/Heights.h"
#include "core/scene/track/TrackEdits.h"
#include "core/study/ValueTables.h"
#include "core/timeline/Reaches.h"

namespace carom::valueTables {

namespace {

bool isFree(const Scene& scene, BallIndex ball)
{
    return !scene.balls[ball].fixed;
}

bool isFreeInPlane(const Scene& scene, BallIndex ball)
{
    return isFree(scene, ball) && !scene.track;
}

bool isHanging(const Scene& scene, BallIndex ball)
{
    return scene.balls[ball].thread.has_value();
}

bool canRise(const Scene& scene, BallIndex ball)
{
    return isHanging(scene, ball) || hasSlopes(scene);
}

Vec2 velocityOf(Seen seen)
{
    const Vec2 exact = seen.frame.balls[seen.index].velocity;
    return {withoutNoise(exact.x, maxNorm(exact)), withoutNoise(exact.y, maxNorm(exact))};
}

double massOf(Seen seen)
{
    return seen.scene.balls[seen.index].mass;
}

double directionOf(Vec2 velocity)
{
    return velocity == Vec2{} ? noValue : degreesOf(velocity);
}

/// A rigid hit has no force that could be named.
Vec2 forceOf(Seen seen)
{
    return seen.scene.isSoft() || !seen.scene.pushes.empty() ? forceOn(seen.frame, seen.index) : Vec2{noValue, noValue};
}

double heightSeen(Seen seen)
{
    return seen.scene.track || seen.scene.isFromSide
               ? withoutNoise(heightIn(seen.scene, seen.frame, seen.index), seen.scene.balls[seen.index].radius)
               : noValue;
}

double rangeSeen(Seen seen)
{
    const Landing landing = seen.index < seen.frame.landings.size() ? seen.frame.landings[seen.index] : Landing();
    return landing.place ? std::abs(landing.place->x - landing.takeOff.x) : (&seen.frame == &seen.start ? 0 : noValue);
}

double missSeen(Seen seen)
{
    return seen.scene.ring ? length(seen.frame.balls[seen.index].position - seen.scene.ring->centre) : noValue;
}

template <auto Part>
double ofReach(Seen seen)
{
    if (!seen.reaches) {
        return 0;
    }
    const std::optional<Reach> reach = seen.reaches->of(seen.index);
    return reach ? std::optional<double>((*reach).*Part).value_or(noValue) : noValue;
}

template <Vec2 Ball::* Vector, double Vec2::* Part>
double givenPart(const Scene& scene, BallIndex ball)
{
    return scene.balls[ball].*Vector.*Part;
}

template <double Pendulum::* Member>
double ofThread(const Scene& scene, BallIndex ball)
{
    return scene.balls[ball].thread.value_or(Pendulum{noValue, noValue}).*Member;
}

// Balls that a spring holds together move and are aimed as one.

template <double Vec2::* Part>
Edit changePosition(BallIndex index, double value)
{
    return edits::fromBall(index, [=](Ball ball) {
        // Carrying the others by nothing would still round their places.
        const bool stays = std::exchange(ball.position.*Part, value) == value;
        return stays ? edits::inTurn({}) : edits::moveBall(index, ball.position);
    });
}

template <auto WithValue>
Edit changeVelocity(BallIndex index, double value)
{
    return edits::fromBall(
        index, [=](const Ball& ball) { return edits::setVelocity(index, WithValue(ball.velocity, value)); });
}

constexpr auto withX = [](Vec2 old, double x) { return Vec2{x, old.y}; };
constexpr auto withY = [](Vec2 old, double y) { return Vec2{old.x, y}; };
constexpr auto withSpeed = [](Vec2 old, double speed) { return (old == Vec2{} ? Vec2{1, 0} : unit(old)) * speed; };
constexpr auto withDirection = [](Vec2 old, double degrees) { return fromPolar(length(old), degrees); };

Edit changeRadius(BallIndex index, double radius)
{
    return edits::keepingHeights(edits::setRadius(index, radius));
}

} // namespace

// clang-format off
constinit const Rows ballValues{
    {.name = u"m", .symbol = u"m#", .dimension = Mass, .words = QT_TRANSLATE_NOOP("Values", "Mass of %1"),
     .applies = isFree, .given = memberOf<&Scene::balls, &Ball::mass>, .isStored = true,
     .change = edits::setMass, .scaledAs = Given::Mass, .fileKey = u"mass"},
    {.name = u"v", .symbol = u"v#", .dimension = Speed, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Speed of %1"), .applies = isFreeInPlane,
     .read = [](Seen seen) { return length(velocityOf(seen)); },
     .given = [](const Scene& scene, BallIndex ball) { return length(scene.balls[ball].velocity); },
     .change = changeVelocity<withSpeed>, .span = NotNegative},
    {.name = u"angle", .symbol = u"α#", .dimension = Angle, .course = Changing, .sense = Direction,
     .words = QT_TRANSLATE_NOOP("Values", "Direction of %1"), .applies = isFreeInPlane,
     .read = [](Seen seen) { return directionOf(velocityOf(seen)); },
     .given = [](const Scene& scene, BallIndex ball) { return directionOf(scene.balls[ball].velocity); },
     .change = changeVelocity<withDirection>, .turn = Late, .span = FullTurn},
    {.name = u"turn", .symbol = u"δ#", .dimension = Angle, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Deflection of %1"), .applies = isFreeInPlane,
     .read = [](Seen seen) {
         return withoutNoise(degreesBetween(seen.start.balls[seen.index].velocity, velocityOf(seen)), 90); }},
    {.name = u"vx", .symbol = u"v#x", .dimension = Speed, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Velocity x of %1"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Velocity of %1"), .applies = isFree,
     .read = [](Seen seen) { return velocityOf(seen).x; }, .given = givenPart<&Ball::velocity, &Vec2::x>,
     .isStored = true, .change = changeVelocity<withX>, .span = AnySign},
    {.name = u"vy", .symbol = u"v#y", .dimension = Speed, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Velocity y of %1"), .applies = isFreeInPlane,
     .read = [](Seen seen) { return velocityOf(seen).y; }, .given = givenPart<&Ball::velocity, &Vec2::y>,
     .isStored = true, .change = changeVelocity<withY>, .span = AnySign},
    {.name = u"px", .symbol = u"p#x", .dimension = Momentum, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Momentum x of %1"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Momentum of %1"), .applies = isFree,
     .read = [](Seen seen) { return massOf(seen) * velocityOf(seen).x; }},
    {.name = u"py", .symbol = u"p#y", .dimension = Momentum, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Momentum y of %1"), .applies = isFreeInPlane,
     .read = [](Seen seen) { return massOf(seen) * velocityOf(seen).y; }},
    {.name = u"p", .symbol = u"p#", .dimension = Momentum, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Size of the momentum of %1"), .applies = isFreeInPlane,
     .read = [](Seen seen) { return massOf(seen) * length(velocityOf(seen)); }},
    {.name = u"E", .symbol = u"E#", .dimension = Energy, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Kinetic energy of %1"), .applies = isFree,
     .read = [](Seen seen) { return kineticEnergy(massOf(seen), velocityOf(seen)); }},

    {.name = u"x", .symbol = u"x#", .dimension = Length, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Position x of %1"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Position of %1"),
     .read = [](Seen seen) { return seen.frame.balls[seen.index].position.x; },
     .given = givenPart<&Ball::position, &Vec2::x>, .isStored = true, .change = changePosition<&Vec2::x>,
     .span = AlongX, .atEnd = ToAuthors},
    {.name = u"y", .symbol = u"y#", .dimension = Length, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Position y of %1"), .applies = isInPlane,
     .read = [](Seen seen) { return seen.frame.balls[seen.index].position.y; },
     .given = givenPart<&Ball::position, &Vec2::y>, .isStored = true, .change = changePosition<&Vec2::y>,
     .span = AlongY, .atEnd = ToAuthors},
    {.name = u"r", .symbol = u"r#", .dimension = Length, .words = QT_TRANSLATE_NOOP("Values", "Radius of %1"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Half the length of %1"),
     .takesOtherWords = [](const Scene& scene, BallIndex ball) { return lookOf(scene, ball) != Look::Ball; },
     .given = memberOf<&Scene::balls, &Ball::radius>, .isStored = true, .change = changeRadius, .turn = First,
     .span = Size, .fileKey = u"radius"},
    {.name = u"size", .symbol = u"d#", .dimension = Length, .words = QT_TRANSLATE_NOOP("Values", "Length of %1"),
     .given = [](const Scene& scene, BallIndex ball) { return 2 * scene.balls[ball].radius; },
     .change = [](BallIndex ball, double size) { return changeRadius(ball, size / 2); }, .turn = First, .span = Size,
     .atStart = Nowhere},
    {.name = u"hmax", .symbol = u"h#,ₘₐₓ", .dimension = Length, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Height reached by %1"), .applies = canRise, .read = ofReach<&Reach::height>},
    {.name = u"swingmax", .symbol = u"φ#,ₘₐₓ", .dimension = Angle, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Greatest swing angle of %1"), .applies = isHanging,
     .read = ofReach<&Reach::swing>},
    {.name = u"h", .symbol = u"h#", .dimension = Length, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Height of %1"), .applies = canRise, .read = heightSeen,
     .change = edits::setHeight, .turn = Last, .span = Height},
    {.name = u"swing", .symbol = u"φ#", .dimension = Angle, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Swing angle of %1"), .applies = isHanging,
     .read = [](Seen seen) { return withoutNoise(swingIn(seen.scene, seen.frame, seen.index).value_or(noValue), 90); },
     .change = edits::dragSwing, .turn = Late, .span = FullTurn},
    {.name = u"thread", .symbol = u"L#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Thread length of %1"), .applies = isHanging,
     .given = ofThread<&Pendulum::length>, .isStored = true, .change = edits::setThread},
    {.name = u"restX", .symbol = u"x#,₀", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Rest position of %1"), .given = ofThread<&Pendulum::restX>,
     .isStored = true, .atStart = Nowhere},
    {.name = u"slide", .symbol = u"s#", .dimension = Length, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Distance slid by %1"),
     .applies = [](const Scene& scene, BallIndex ball) {
         return scene.track && !isHanging(scene, ball) && hasOutsideForces(scene); },
     .read = ofReach<&Reach::distance>},
    {.name = u"range", .symbol = u"s#", .dimension = Length, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Range of the flight of %1"),
     .applies = [](const Scene& scene, BallIndex) { return scene.isFromSide; }, .read = rangeSeen},
    {.name = u"miss", .symbol = u"d#", .dimension = Length, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Distance of %1 from the centre of the ring"),
     .applies = [](const Scene& scene, BallIndex) { return scene.ring.has_value(); }, .read = missSeen,
     .atStart = Nowhere},
    {.name = u"Fx", .symbol = u"F#x", .dimension = Force, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Force x on %1"), .otherWords = QT_TRANSLATE_NOOP("Values", "Force on %1"),
     .applies = [](const Scene& scene, BallIndex) { return scene.isSoft() && scene.track; },
     .read = [](Seen seen) { return forceOf(seen).x; }, .atStart = Nowhere},
    {.name = u"Fy", .symbol = u"F#y", .dimension = Force, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Force y on %1"), .read = [](Seen seen) { return forceOf(seen).y; },
     .atStart = Nowhere, .atEnd = Nowhere},
    {.name = u"F", .symbol = u"F#", .dimension = Force, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Size of the force on %1"),
     .applies = [](const Scene& scene, BallIndex) { return scene.isSoft() && !scene.track; },
     .read = [](Seen seen) { return length(forceOf(seen)); }, .atStart = Nowhere},
};
// clang-format on

} // namespace carom::valueTables
