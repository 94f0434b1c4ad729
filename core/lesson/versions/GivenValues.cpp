#include "core/lesson/versions/GivenValues.h"

#include "core/lesson/versions/WrittenNumbers.h"
#include "core/scene/Traits.h"
#include "core/study/Placeholders.h"
#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

#include <ranges>

namespace carom {

namespace {

/// The other balls of a crowd change as the listed ones do.
constexpr BallIndex mostBallsListed = 24;

bool isCrowdOfGivens(const Scene& scene)
{
    return scene.balls.size() > mostBallsToChooseFrom;
}

/// The values are in SI units, and may be zero.
std::vector<GivenValue> givensOfBall(const Scene& scene, BallIndex index, const std::vector<ScaledValue>& rows)
{
    const auto named = [&](QStringList stems) {
        if (isCrowdOfGivens(scene) && (stems.contains("m") || stems.contains("v"))) {
            return QStringList{stems.contains("m") ? "m" : "v"};
        }
        for (QString& stem : stems) {
            stem += QString::number(index + 1);
        }
        return stems;
    };
    std::vector<GivenValue> values;
    for (const auto& [name, kind, value] : rows) {
        if (name.isOfBall() && name.index == index && name.appliesTo(scene)) {
            values.push_back({kind, value, named({name.value->name.toString()})});
        }
    }

    const Vec2 velocity = scene.balls[index].velocity;
    const DisplayUnit unit = unitOfKind(Given::Speed, scene);
    const bool isOblique = velocity.x != 0 && velocity.y != 0;
    // In the plane, a ball would take another direction, or miss another that moves.
    const bool isAimed = !scene.track && (isOblique || std::ranges::count(scene.balls, Vec2{}, &Ball::velocity) + 1 <
                                                           std::ssize(scene.balls));
    if (isOblique &&
        std::max(digitCost(unit.fromSi(velocity.x)), digitCost(unit.fromSi(velocity.y))) > costOfThreeDigits) {
        values.push_back({Given::Speed, length(velocity), named({"v"}), isAimed});
    } else {
        values.push_back({Given::Speed, velocity.x, scene.track ? named({"vx", "v"}) : named({"v", "vx"}), isAimed});
        values.push_back({Given::Speed, velocity.y, named({"v", "vy"}), isAimed});
    }

    if (const auto [name, kind, value] = scaledPlaceOf(scene, index); scene.track || !isCrowdOfGivens(scene)) {
        QStringList stems{name.value->name.toString()};
        if (scene.balls[index].thread) {
            stems << (kind == Given::Swing ? "h" : "swing");
        }
        values.push_back({kind, value, named(stems)});
    }
    return values;
}

/// The names that stand alone between braces, in any unit and with any sign, in each of the languages.
QSet<QString> insertedIn(const Wording& wording)
{
    std::optional<QSet<QString>> common;
    for (const QString& text : wording.versions) {
        QSet<QString> inserted;
        for (const Placeholder& placeholder : placeholdersIn(text)) {
            if (const QStringList names = namesIn(placeholder.formula); names.size() == 1) {
                inserted << names.front();
            }
        }
        common = common ? *common & inserted : inserted;
    }
    return common.value_or(QSet<QString>());
}

/// Only what the students read counts: an explanation says nothing about the wording of its question.
QSet<QString> insertedIn(const Lesson& lesson, std::size_t place)
{
    const Question& question = lesson.questions.at(place);
    QSet<QString> names = insertedIn(question.text);
    for (const Choice& choice : question.choices) {
        names += question.kind == Question::Kind::Choice ? insertedIn(choice.text) : QSet<QString>();
    }
    return place == 0 ? names + insertedIn(lesson.title) + insertedIn(lesson.notes) : names;
}

std::vector<std::vector<GivenValue>> withPermits(const Lesson& lesson, const Exercises& exercises, bool trustsTexts)
{
    std::vector<std::vector<GivenValue>> all;
    std::vector<QSet<QString>> inserted;
    for (const Exercise& exercise : exercises) {
        inserted.push_back(trustsTexts ? insertedIn(lesson, all.size()) : QSet<QString>());
        all.push_back(givenValuesOf(*exercise.scene, exercise.question.end));
    }
    // A value that one question inserts may change for as long as no question sets another in its place.
    const auto isInsertedFrom = [&](const GivenValue& given, std::ptrdiff_t place, std::ptrdiff_t step) {
        const auto isSame = [&](const GivenValue& other) {
            return other.value == given.value && other.names == given.names;
        };
        for (; place >= 0 && place < std::ssize(all) && std::ranges::any_of(all[place], isSame); place += step) {
            if (std::ranges::any_of(given.names, [&](const QString& name) { return inserted[place].contains(name); })) {
                return given.canBeInserted;
            }
        }
        return false;
    };
    for (std::ptrdiff_t place = 0; place < std::ssize(all); ++place) {
        for (GivenValue& given : all[place]) {
            if (std::ranges::any_of(given.names, [&](const QString& name) { return lesson.ticked.contains(name); })) {
                given.permit = Permit::Ticked;
            } else if (isTicked(lesson, ticks::all)) {
                given.permit = Permit::AllTicked;
            } else if (isInsertedFrom(given, place, 1) || isInsertedFrom(given, place, -1)) {
                given.permit = Permit::Inserted;
            }
        }
    }
    return all;
}

/// Whether the typed value is a right angle, the whole in per cent, or a start value that no question inserts.
bool staysTrue(double value, const WrittenUnit& written, const std::vector<GivenValue>& givens, const Outcome& outcome)
{
    const auto isIt = [&](const ValueName& name, double own) {
        return DisplayUnit(name.value->dimension).unit().powers == written.unit.powers &&
               sizeOf(own) == sizeOf(written.unit.toSi(value));
    };
    bool stays = written.symbol == "%" ? value == 100 : written.symbol == "°" && std::fmod(value, 90) == 0;
    for (const GivenValue& given : givens) {
        if (const std::optional<ValueName> name = ValueName::parse(given.names.front());
            name && isIt(*name, unitOfKind(given.kind, outcome.scene()).toSi(given.value))) {
            if (given.permit == Permit::Inserted) {
                return false;
            }
            stays = true;
        }
    }
    const std::vector<BallIndex> balls = firstBalls(std::min(outcome.scene().balls.size(), mostBallsToChooseFrom));
    // These are never varied, and follow from no value that is.
    QStringList constants{"r", "thread", "length", "slope", "rise", "g"};
    constants += hasSlopes(outcome.scene()) || hasThreads(outcome.scene()) ? QStringList() : QStringList{"x"};
    return stays || std::ranges::any_of(startValuesOf(outcome.scene(), balls), [&](const ValueName& name) {
               return constants.contains(name.value->name) && isIt(name, outcome.valueOf(name));
           });
}

} // namespace

std::vector<GivenValue> givenValuesOf(const Scene& scene, Moment end)
{
    const std::vector<ScaledValue> rows = scaledValuesOf(scene);
    std::vector<GivenValue> values{{Given::Clock, end.time().value_or(0), {"t", "t'"}}};
    for (BallIndex ball = 0; ball < std::min(scene.ballCount(), mostBallsListed); ++ball) {
        std::ranges::move(givensOfBall(scene, ball, rows), std::back_inserter(values));
    }
    for (const auto& [name, kind, value] : rows) {
        if (!name.isOfBall()) {
            // One tick stands for all spring constants, and one for all times on the clock.
            const QString tick = kind == Given::Stiffness ? "k" : (kind == Given::Clock ? "t" : name.text());
            values.push_back({.kind = kind, .value = value, .names = {tick}, .canBeInserted = tick == name.text()});
        }
    }
    for (std::size_t place = 0; const Push& push : scene.pushes) {
        const QStringList names{ValueName::of(u"pushTime", place++).text()};
        values.push_back({.kind = Given::Time, .value = push.from, .names = names, .canBeInserted = false});
        values.push_back({Given::Time, push.until, names});
    }
    values.push_back({Given::Clock, traitsOf(scene).hasFixedStep ? scene.frameRate : 0, {"rate"}});
    std::ranges::stable_partition(values, [](const GivenValue& given) { return given.kind != Given::Clock; });
    for (GivenValue& given : values) {
        given.value = unitOfKind(given.kind, scene).fromSi(given.value);
    }
    std::erase_if(values, [](const GivenValue& given) { return given.value == 0; });
    if (isCrowdOfGivens(scene)) { // These two stand for the balls that are not listed.
        values.insert(values.begin(), {{Given::Mass, 0, {"m"}}, {Given::Speed, 0, {"v"}}});
    }
    return values;
}

std::vector<std::vector<GivenValue>> givenValuesOf(const Lesson& lesson, const Exercises& exercises)
{
    // A task's numbers are in its text, and its scene must go on showing them.
    if (std::ranges::any_of(lesson.questions, [](const Question& question) { return question.task.has_value(); })) {
        Lesson unticked = lesson;
        unticked.ticked.clear();
        return withPermits(unticked, exercises, false);
    }
    return withPermits(lesson, exercises, !hasStar(lesson) && typedNumbersAtRisk(lesson, exercises).isEmpty());
}

QStringList typedNumbersAtRisk(const Lesson& lesson, const Exercises& exercises)
{
    Lesson unticked = lesson;
    unticked.ticked.clear();
    const auto givens = withPermits(unticked, exercises, true);
    if (std::ranges::count(givens | std::views::join, Permit::Inserted, &GivenValue::permit) == 0) {
        return {};
    }
    QStringList numbers;
    for (std::size_t place = 0; place < exercises.size(); ++place) {
        for (const Wording* wording : wordingsAt(unticked, place)) {
            for (const WrittenNumber& figure : numbersWrittenIn(wording->versions.values().join('\n'))) {
                if (figure.unit && !staysTrue(figure.value, *figure.unit, givens[place], *exercises[place].outcome)) {
                    numbers << withUnit(figure.number, figure.unit->symbol);
                }
            }
        }
    }
    numbers.removeDuplicates();
    return numbers;
}

bool isTicked(const Lesson& lesson, const QString& name)
{
    return lesson.ticked.contains(name) || lesson.ticked.contains(ticks::all);
}

bool hasStar(const Lesson& lesson)
{
    return std::ranges::any_of(lesson.questions, &Question::hasStar);
}

QString wordsForTick(const QString& name, const Scene& scene)
{
    if (const std::optional<ValueName> value = ValueName::parse(name)) {
        return wordsFor(*value, scene);
    }
    return name == ticks::ratios ? QCoreApplication::translate("GivenValues", "Ratios such as 2:1")
           : name == "m"         ? QCoreApplication::translate("GivenValues", "All masses")
                                 : QCoreApplication::translate("GivenValues", "All speeds");
}

} // namespace carom
