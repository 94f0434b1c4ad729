#include "core/physics/GasState.h"
#include "core/scene/Traits.h"
#include "core/study/ValueChoices.h"
#include "core/study/ValueTables.h"

namespace carom::valueTables {

namespace {

template <auto Member>
double ofRules(const Scene& scene, OwnerIndex /*index*/)
{
    return static_cast<double>(scene.*Member);
}

template <double Rules::* Member>
Edit changeRule(OwnerIndex /*index*/, double value)
{
    return edits::changeScene([value](Scene& scene) { scene.*Member = value; });
}

/// Balls that are to bounce stop sticking.
Edit changeRestitution(OwnerIndex /*index*/, double restitution)
{
    return edits::changeScene([restitution](Scene& scene) {
        scene.restitution = restitution;
        scene.stick = scene.stick && restitution == 0;
    });
}

template <double Arena::* Side>
Edit changeSide(OwnerIndex /*index*/, double size)
{
    return [size](Scene& scene) {
        Arena arena = scene.arena;
        arena.*Side = size;
        return edits::setArena(arena)(scene);
    };
}

constexpr auto centreX = [](Ring& ring) -> double& { return ring.centre.x; };
constexpr auto centreY = [](Ring& ring) -> double& { return ring.centre.y; };
constexpr auto ringRadius = [](Ring& ring) -> double& { return ring.radius; };

bool hasRing(const Scene& scene, OwnerIndex /*index*/)
{
    return scene.ring.has_value();
}

template <auto Part>
double ofRing(const Scene& scene, OwnerIndex /*index*/)
{
    Ring ring = scene.ring.value_or(Ring{{noValue, noValue}, noValue});
    return Part(ring);
}

template <auto Part>
Edit changeRing(OwnerIndex /*index*/, double value)
{
    return edits::changeScene([value](Scene& scene) { Part(scene.ring ? *scene.ring : scene.ring.emplace()) = value; });
}

template <double Totals::* Member>
double ofTotals(Seen seen)
{
    return seen.frame.totals.*Member;
}

template <Vec2 Totals::* Member, double Vec2::* Part>
double ofMomentum(Seen seen)
{
    return withoutNoise(seen.frame.totals.*Member.*Part, seen.momentumScale);
}

double openingAngleOf(Seen seen)
{
    const std::vector<BallState>& balls = seen.frame.balls;
    return balls.size() >= 2 ? withoutNoise(degreesBetween(balls[0].velocity, balls[1].velocity), 90) : noValue;
}

double movingCount(Seen seen)
{
    const auto moves = [](const BallState& ball) { return ball.velocity != Vec2{}; };
    return static_cast<double>(std::ranges::count_if(seen.frame.balls, moves));
}

template <auto Measure>
double ofLastContact(Seen seen)
{
    if (seen.frame.lastContact) {
        return std::invoke(Measure, *seen.frame.lastContact);
    }
    return seen.scene.isSoft() && &seen.frame == &seen.start ? 0 : noValue;
}

template <auto Measure>
double ofKind(Seen seen)
{
    const GasState gas = gasStateOf(seen.scene, seen.frame);
    return seen.index < gas.kinds.size() ? std::invoke(Measure, gas.kinds[seen.index]) : noValue;
}

bool hasSoftContacts(const Scene& scene, OwnerIndex /*index*/)
{
    return scene.isSoft();
}

bool isCrowd(const Scene& scene, OwnerIndex /*index*/)
{
    return scene.balls.size() > mostBallsToChooseFrom;
}

} // namespace

// clang-format off
constinit const Rows sceneValues{
    {.name = u"e", .symbol = u"e", .words = QT_TRANSLATE_NOOP("Values", "Elasticity between balls"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Elasticity between carts"),
     .takesOtherWords = [](const Scene& scene, OwnerIndex) { return hasCarts(scene); },
     .given = ofRules<&Rules::restitution>, .isStored = true, .change = changeRestitution, .span = Share,
     .scaledAs = Given::Restitution, .fileKey = u"restitution"},
    {.name = u"stick", .words = QT_TRANSLATE_NOOP("Values", "Sticking together"), .given = ofRules<&Rules::stick>,
     .isSwitch = true,
     .change = [](OwnerIndex, double on) { return edits::changeScene([on](Scene& scene) { scene.stick = on != 0; }); },
     .turn = Last, .span = Share, .atStart = ToAuthors},
    {.name = u"eWall", .symbol = u"eW", .words = QT_TRANSLATE_NOOP("Values", "Elasticity at walls"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Elasticity at the floor"),
     .takesOtherWords = [](const Scene& scene, OwnerIndex) { return isUpright(scene); },
     .applies = [](const Scene& scene, OwnerIndex) { return hasAnyWalls(scene); },
     .given = ofRules<&Rules::wallRestitution>, .isStored = true, .change = changeRule<&Rules::wallRestitution>,
     .span = Share, .scaledAs = Given::Restitution, .fileKey = u"wallRestitution"},
    {.name = u"k", .symbol = u"k", .dimension = Stiffness, .words = QT_TRANSLATE_NOOP("Values", "Spring constant"),
     .applies = [](const Scene& scene, OwnerIndex) { return scene.stiffness != rigid; },
     .given = ofRules<&Rules::stiffness>, .isStored = true, .change = changeRule<&Rules::stiffness>,
     .scaledAs = Given::Stiffness, .fileKey = u"stiffness"},
    {.name = u"g", .symbol = u"g", .dimension = Acceleration, .words = QT_TRANSLATE_NOOP("Values", "Gravity"),
     .applies = [](const Scene& scene, OwnerIndex) { return hasHeights(scene) || hasFriction(scene) ||
                                                           scene.isFromSide; },
     .given = ofRules<&Rules::gravity>, .isStored = true, .change = changeRule<&Rules::gravity>, .span = NotNegative},
    {.name = u"mu", .symbol = u"μ", .words = QT_TRANSLATE_NOOP("Values", "Coefficient of friction of the table"),
     .applies = [](const Scene& scene, OwnerIndex) { return scene.friction > 0; },
     .given = ofRules<&Rules::friction>, .isStored = true, .change = changeRule<&Rules::friction>, .span = Friction,
     .scaledAs = Given::Friction},
    {.name = u"ringX", .symbol = u"xᵣ", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Centre of the ring: x"), .applies = hasRing,
     .given = ofRing<centreX>, .isStored = true, .change = changeRing<centreX>, .span = AlongX, .atStart = ToAuthors},
    {.name = u"ringY", .symbol = u"yᵣ", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Centre of the ring: y"), .applies = hasRing,
     .given = ofRing<centreY>, .isStored = true, .change = changeRing<centreY>, .span = AlongY, .atStart = ToAuthors},
    {.name = u"ringR", .symbol = u"R", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Radius of the ring"), .applies = hasRing,
     .given = ofRing<ringRadius>, .isStored = true, .change = changeRing<ringRadius>, .atStart = ToAuthors},
    {.name = u"rate", .symbol = u"f", .dimension = Frequency, .words = QT_TRANSLATE_NOOP("Values", "Frame rate"),
     .applies = [](const Scene& scene, OwnerIndex) { return traitsOf(scene).hasFixedStep; },
     .given = ofRules<&Rules::frameRate>, .isStored = true, .change = changeRule<&Rules::frameRate>,
     .fileKey = u"frameRate", .atStart = ToAuthors},
    {.name = u"width", .symbol = u"B", .dimension = Length, .words = QT_TRANSLATE_NOOP("Values", "Width of the arena"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Length of the track"),
     .given = [](const Scene& scene, OwnerIndex) { return scene.arena.width; }, .isStored = true,
     .change = changeSide<&Arena::width>, .atStart = Nowhere},
    {.name = u"height", .symbol = u"H", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Height of the arena"), .applies = isInPlane,
     .given = [](const Scene& scene, OwnerIndex) { return scene.arena.height; }, .isStored = true,
     .change = changeSide<&Arena::height>, .atStart = Nowhere},
    {.name = u"N", .symbol = u"N", .words = QT_TRANSLATE_NOOP("Values", "Number of balls"),
     .given = [](const Scene& scene, OwnerIndex) { return static_cast<double>(scene.ballCount()); }, .isStored = true,
     .atStart = Nowhere},

    {.name = u"theta", .symbol = u"θ", .dimension = Angle, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Angle between balls 1 and 2"),
     .applies = [](const Scene& scene, OwnerIndex) { return !scene.track && scene.ballCount() >= 2; },
     .read = openingAngleOf, .atStart = Nowhere},
    {.name = u"px", .symbol = u"px", .dimension = Momentum, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Total momentum x"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Total momentum"), .read = ofMomentum<&Totals::momentum, &Vec2::x>},
    {.name = u"py", .symbol = u"py", .dimension = Momentum, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Total momentum y"), .applies = isInPlane,
     .read = ofMomentum<&Totals::momentum, &Vec2::y>},
    {.name = u"p", .symbol = u"p", .dimension = Momentum, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Size of the total momentum"), .applies = isInPlane,
     .read = [](Seen seen) { return withoutNoise(length(seen.frame.totals.momentum), seen.momentumScale); }},
    {.name = u"E", .symbol = u"E", .dimension = Energy, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Total kinetic energy"), .read = ofTotals<&Totals::kineticEnergy>},
    {.name = u"Q", .symbol = u"Q", .dimension = Energy, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Converted energy"), .read = ofTotals<&Totals::energyConverted>},
    {.name = u"t", .symbol = u"t", .dimension = Time, .course = FromZero, .words = QT_TRANSLATE_NOOP("Values", "Time"),
     .read = [](Seen seen) { return seen.frame.time; }},
    {.name = u"Epot", .symbol = u"ΔEₚ", .dimension = Energy, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Potential energy gained"),
     .applies = [](const Scene& scene, OwnerIndex) { return hasHeights(scene) || scene.isFromSide; },
     .read = ofTotals<&Totals::potentialEnergy>},
    {.name = u"heat", .symbol = u"Qₕ", .dimension = Energy, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Heat of friction"),
     .applies = [](const Scene& scene, OwnerIndex) { return hasFriction(scene); },
     .read = ofTotals<&Totals::frictionHeat>},
    {.name = u"work", .symbol = u"W", .dimension = Energy, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Work done by pushes"),
     .applies = [](const Scene& scene, OwnerIndex) { return !scene.pushes.empty(); },
     .read = ofTotals<&Totals::workDone>},
    {.name = u"outside", .symbol = u"Δpₑₓₜ", .dimension = Momentum, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Momentum x from outside"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Momentum from outside"),
     .applies = [](const Scene& scene, OwnerIndex) { return hasOutsideForces(scene); },
     .read = ofMomentum<&Totals::momentumFromOutside, &Vec2::x>},
    {.name = u"outsideY", .symbol = u"Δpₑₓₜ,y", .dimension = Momentum, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Momentum y from outside"),
     .applies = [](const Scene& scene, OwnerIndex) { return pullOf(scene) > 0; },
     .read = ofMomentum<&Totals::momentumFromOutside, &Vec2::y>},
    {.name = u"collisions", .course = FromZero, .words = QT_TRANSLATE_NOOP("Values", "Number of collisions"),
     .read = [](Seen seen) {
         return static_cast<double>(seen.frame.totals.ballCollisions + seen.frame.totals.wallCollisions); },
     .atEnd = ToAuthors},
    {.name = u"moving", .course = Changing, .words = QT_TRANSLATE_NOOP("Values", "Number of those that move"),
     .read = movingCount, .atStart = Nowhere, .atEnd = ToAuthors},
    {.name = u"wallx", .dimension = Momentum, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Momentum x given to the walls"),
     .otherWords = QT_TRANSLATE_NOOP("Values", "Momentum given to the walls"),
     .applies = [](const Scene& scene, OwnerIndex) {
         return hasAnyWalls(scene) || std::ranges::any_of(scene.balls, &Ball::fixed); },
     .read = ofMomentum<&Totals::momentumToWalls, &Vec2::x>, .atEnd = ToAuthors},
    {.name = u"wally", .dimension = Momentum, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Momentum y given to the walls"),
     .read = ofMomentum<&Totals::momentumToWalls, &Vec2::y>, .atEnd = Nowhere},

    {.name = u"contactTime", .symbol = u"Δt", .dimension = Time, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Contact time"), .applies = hasSoftContacts,
     .read = ofLastContact<&ContactSummary::duration>},
    {.name = u"impulse", .symbol = u"J", .dimension = Impulse, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Impulse"), .applies = hasSoftContacts,
     .read = ofLastContact<&ContactSummary::impulse>},
    {.name = u"meanForce", .symbol = u"⟨F⟩", .dimension = Force, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Mean force"), .applies = hasSoftContacts,
     .read = ofLastContact<&ContactSummary::meanForce>},
    {.name = u"peakForce", .symbol = u"Fₘₐₓ", .dimension = Force, .course = FromZero, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Peak force"), .applies = hasSoftContacts,
     .read = ofLastContact<&ContactSummary::peakForce>},
    {.name = u"compression", .symbol = u"sₘₐₓ", .dimension = Length, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Greatest compression"), .applies = hasSoftContacts,
     .read = ofLastContact<&ContactSummary::compression>},
    {.name = u"peakEnergy", .symbol = u"Eₑₗ,ₘₐₓ", .dimension = Energy, .course = FromZero,
     .words = QT_TRANSLATE_NOOP("Values", "Greatest elastic energy"), .applies = hasSoftContacts,
     .read = ofLastContact<&ContactSummary::peakEnergy>},
    {.name = u"Eel", .symbol = u"Eₑₗ", .dimension = Energy, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Elastic energy"), .applies = hasSoftContacts,
     .read = ofTotals<&Totals::elasticEnergy>, .atStart = Nowhere},
};

constinit const Rows kindValues{
    {.name = u"meanv", .dimension = Speed, .course = Changing, .sense = Magnitude,
     .words = QT_TRANSLATE_NOOP("Values", "Mean speed of balls of kind %1"), .applies = isCrowd,
     .read = ofKind<&KindOfBall::meanSpeed>, .atEnd = ToAuthors},
    {.name = u"meanE", .dimension = Energy, .course = Changing,
     .words = QT_TRANSLATE_NOOP("Values", "Mean kinetic energy of balls of kind %1"), .applies = isCrowd,
     .read = ofKind<&KindOfBall::meanEnergy>, .atEnd = ToAuthors},
    {.name = u"meanm", .dimension = Mass, .words = QT_TRANSLATE_NOOP("Values", "Mass of balls of kind %1"),
     .read = ofKind<&KindOfBall::mass>, .atStart = Nowhere},
    {.name = u"right", .course = Changing, .words = QT_TRANSLATE_NOOP("Values", "Share of kind %1 in the right half"),
     .applies = isCrowd, .read = ofKind<&KindOfBall::shareOnRight>, .atEnd = ToAuthors},
};
// clang-format on

} // namespace carom::valueTables
