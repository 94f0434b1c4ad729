#include "core/scene/Limits.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/track/TrackEdits.h"
#include "core/study/ValueTables.h"

#include <numbers>

namespace carom::valueTables {

namespace {

/// A sum or a difference keeps so many digits, so that 0.1 s + 0.2 s is 0.3 s.
constexpr int digitsOfSum = 14;

template <double Section::* Member>
double ofSection(const Scene& scene, OwnerIndex section)
{
    return sectionsOf(scene)[section].*Member;
}

template <double Section::* Member>
Edit changeOfSection(OwnerIndex index, double value)
{
    return [=](Scene& scene) -> std::optional<Problem> {
        // Even a change by nothing would drop a lone level section, and its length with it.
        if (ofSection<Member>(scene, index) == value) {
            return std::nullopt;
        }
        return edits::changeSection(index, [value](Section& section) { section.*Member = value; })(scene);
    };
}

double riseOf(const Scene& scene, OwnerIndex index)
{
    const Section section = sectionsOf(scene)[index];
    return fromPolar(section.length, section.slope).y;
}

/// The section keeps its length. A greater rise than that gives no slope, and is refused as such.
Edit changeRise(OwnerIndex index, double rise)
{
    return edits::changeSection(index, [rise](Section& section) {
        section.slope = roundedToDigits(std::asin(rise / section.length) * 180 / std::numbers::pi, digitsOfSum);
    });
}

SoftContact contactAtBumper(const Scene& scene, OwnerIndex bumper)
{
    return {scene.bumpers[bumper].first, scene.bumpers[bumper].second};
}

Edit changePushed(OwnerIndex index, double number)
{
    if (number < 1 || number > limits::maxBalls || number != std::round(number)) {
        return [](Scene&) { return Problem{Problem::Kind::NoSuchPart}; };
    }
    return edits::changePush(index, [number](Push& push) { push.ball = static_cast<BallIndex>(number) - 1; });
}

double durationOfPush(const Scene& scene, OwnerIndex index)
{
    return roundedToDigits(scene.pushes[index].until - scene.pushes[index].from, digitsOfSum - 2);
}

/// The push keeps its duration.
Edit changePushStart(OwnerIndex index, double time)
{
    return edits::changePush(index, [time](Push& push) {
        push.until = roundedToDigits(time + (push.until - push.from), digitsOfSum);
        push.from = time;
    });
}

} // namespace

// clang-format off
constinit const Rows springValues{
    {.name = u"spring", .symbol = u"W#", .dimension = Energy,
     .words = QT_TRANSLATE_NOOP("Values", "Energy of spring %1"),
     .given = memberOf<&Scene::springs, &SpringRelease::energy>, .isStored = true,
     .change = storingIn<&Scene::springs, &SpringRelease::energy>, .scaledAs = Given::Energy},
    {.name = u"springTime", .symbol = u"tₛ#", .dimension = Time,
     .words = QT_TRANSLATE_NOOP("Values", "Time of release of spring %1"),
     .given = memberOf<&Scene::springs, &SpringRelease::time>, .isStored = true,
     .change = storingIn<&Scene::springs, &SpringRelease::time>, .span = NotNegative, .scaledAs = Given::Clock},
};

constinit const Rows sectionValues{
    {.name = u"length", .symbol = u"ℓ#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Length of section %1"), .given = ofSection<&Section::length>,
     .isStored = true, .change = changeOfSection<&Section::length>},
    {.name = u"slope", .symbol = u"α#", .dimension = Angle, .words = QT_TRANSLATE_NOOP("Values", "Slope of section %1"),
     .given = ofSection<&Section::slope>, .isStored = true,
     .change = [](OwnerIndex section, double degrees) { return edits::setSlope(section, degrees); }, .turn = Late,
     .span = HalfTurn},
    {.name = u"rise", .symbol = u"Δh#", .dimension = Length, .words = QT_TRANSLATE_NOOP("Values", "Rise of section %1"),
     .given = riseOf, .change = changeRise, .turn = Late, .span = Rise},
    {.name = u"sectionHeight", .symbol = u"H#", .dimension = Length,
     .words = QT_TRANSLATE_NOOP("Values", "Height of section %1"),
     .given = [](const Scene& scene, OwnerIndex section) { return std::abs(riseOf(scene, section)); },
     .change = [](OwnerIndex section, double height) { return edits::setSectionHeight(section, height); }, .turn = Late,
     .atStart = Nowhere},
    {.name = u"friction", .symbol = u"μ#",
     .words = QT_TRANSLATE_NOOP("Values", "Coefficient of friction of section %1"),
     .given = ofSection<&Section::friction>, .isStored = true, .change = changeOfSection<&Section::friction>,
     .span = Friction, .scaledAs = Given::Friction},
};

/// What a bumper leaves to the rest of the scene is read from there.
constinit const Rows bumperValues{
    {.name = u"bumper", .symbol = u"e#", .words = QT_TRANSLATE_NOOP("Values", "Elasticity of bumper %1"),
     .read = [](Seen seen) { return restitutionAt(seen.scene, contactAtBumper(seen.scene, seen.index)); },
     .given = [](const Scene& scene, OwnerIndex own) { return scene.bumpers[own].restitution.value_or(noValue); },
     .isStored = true, .change = storingIn<&Scene::bumpers, &Bumper::restitution>, .span = Share,
     .scaledAs = Given::Restitution},
    {.name = u"bumperStiffness", .symbol = u"k#", .dimension = Stiffness,
     .words = QT_TRANSLATE_NOOP("Values", "Spring constant of bumper %1"),
     .applies = [](const Scene& scene, OwnerIndex own) {
         return stiffnessAt(scene, contactAtBumper(scene, own)) != rigid; },
     .read = [](Seen seen) { return stiffnessAt(seen.scene, contactAtBumper(seen.scene, seen.index)); },
     .given = [](const Scene& scene, OwnerIndex own) { return scene.bumpers[own].stiffness.value_or(noValue); },
     .isStored = true, .change = storingIn<&Scene::bumpers, &Bumper::stiffness>, .scaledAs = Given::Stiffness},
};

constinit const Rows pushValues{
    {.name = u"pushed", .symbol = u"nₚ#", .words = QT_TRANSLATE_NOOP("Values", "Cart of push %1"),
     .given = [](const Scene& scene, OwnerIndex push) { return scene.pushes[push].ball + 1.0; }, .isStored = true,
     .change = changePushed, .turn = First, .span = BallNumber, .atStart = Nowhere},
    {.name = u"push", .symbol = u"Fₚ#", .dimension = Force, .words = QT_TRANSLATE_NOOP("Values", "Force of push %1"),
     .given = memberOf<&Scene::pushes, &Push::force>, .isStored = true,
     .change = storingIn<&Scene::pushes, &Push::force>, .span = AnySign, .scaledAs = Given::Force},
    {.name = u"pushStart", .symbol = u"tₚ#", .dimension = Time,
     .words = QT_TRANSLATE_NOOP("Values", "Start of push %1"), .given = memberOf<&Scene::pushes, &Push::from>,
     .isStored = true, .change = changePushStart, .turn = Late, .span = NotNegative},
    {.name = u"pushTime", .symbol = u"Δt#", .dimension = Time,
     .words = QT_TRANSLATE_NOOP("Values", "Duration of push %1"), .given = durationOfPush, .isStored = true,
     .change = [](OwnerIndex push, double seconds) { return edits::setPushDuration(push, seconds); }},
};
// clang-format on

} // namespace carom::valueTables
