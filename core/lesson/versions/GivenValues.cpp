#include "core/lesson/versions/GivenValues.h"

#include "core/lesson/versions/WrittenNumbers.h"
#include "core/scene/Traits.h"
#include "core/study/Placeholders.h"
#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

#include <numeric>
#include <ranges>

namespace carom {

namespace {

/// The others of a crowd change as these do.
constexpr BallIndex mostBallsListed = 24;

class GivenList {
public:
    explicit GivenList(const Scene& scene) : m_scene(scene), m_isCrowd(scene.balls.size() > mostBallsToChooseFrom) {}

    void addBalls()
    {
        if (m_isCrowd) { // For the balls that are not listed.
            m_values = {{Given::Mass, 0, {"m"}}, {Given::Speed, 0, {"v"}}};
        }
        for (BallIndex index = 0; index < std::min(m_scene.ballCount(), mostBallsListed); ++index) {
            const Ball& ball = m_scene.balls[index];
            add({Given::Mass, ball.fixed ? 0 : ball.mass, ofBall("m", index)});
            addVelocity(index);
            addPlace(index);
        }
    }

    void addParts()
    {
        for (const ValueName& name :
             valuesIn(m_scene, [](const NamedValue& row) { return row.scaledAs.has_value(); })) {
            const Given kind = name.value->scaledAs.value_or(Given::Clock);
            const double given = name.value->given(m_scene, name.index);
            // One tick stands for all spring constants.
            const bool goesByK = name.is(u"bumperStiffness");
            add({.kind = kind,
                 .value = isScalable(kind, given) ? given : 0,
                 .names = {goesByK ? "k" : name.text()},
                 .canBeInserted = !goesByK});
        }
        for (std::size_t place = 0; const Push& push : m_scene.pushes) {
            const QStringList names{ValueName::of(u"pushTime", place++).text()};
            add({.kind = Given::Time, .value = push.from, .names = names, .canBeInserted = false});
            add({Given::Time, push.until, names});
        }
    }

    void addClock(Moment end)
    {
        add({Given::Clock, end.time().value_or(0), {"t", "t'"}});
        for (const SpringRelease& spring : m_scene.springs) {
            add({.kind = Given::Clock, .value = spring.time, .names = {"t"}, .canBeInserted = false});
        }
        add({Given::Clock, traitsOf(m_scene).hasFixedStep ? m_scene.frameRate : 0, {"rate"}});
    }

    const std::vector<GivenValue>& values() const { return m_values; }

private:
    /// `stems` are apart by spaces.
    QStringList ofBall(const QString& stems, BallIndex index) const
    {
        QStringList names = stems.split(' ');
        if (m_isCrowd && (names.contains("m") || names.contains("v"))) {
            return {names.contains("m") ? "m" : "v"};
        }
        for (QString& name : names) {
            name += QString::number(index + 1);
        }
        return names;
    }

    /// Takes the value in SI units.
    void add(GivenValue given)
    {
        given.value = unitOfKind(given.kind, m_scene).fromSi(given.value);
        if (sizeOf(given.value) != 0) {
            m_values.push_back(std::move(given));
        }
    }

    void addVelocity(BallIndex index)
    {
        const Vec2 velocity = m_scene.balls[index].velocity;
        const DisplayUnit unit = unitOfKind(Given::Speed, m_scene);
        // In the plane, a ball would take another direction, or miss another that moves.
        const bool isAimed = !m_scene.track && ((velocity.x != 0 && velocity.y != 0) ||
                                                std::ranges::count(m_scene.balls, Vec2{}, &Ball::velocity) + 1 <
                                                    std::ssize(m_scene.balls));
        if (std::max(digitCost(unit.fromSi(velocity.x)), digitCost(unit.fromSi(velocity.y))) > costOfThreeDigits &&
            velocity.x != 0 && velocity.y != 0) {
            add({Given::Speed, length(velocity), ofBall("v", index), isAimed});
            return;
        }
        add({Given::Speed, velocity.x, ofBall(m_scene.track ? "vx v" : "v vx", index), isAimed});
        add({Given::Speed, velocity.y, ofBall("v vy", index), isAimed});
    }

    void addPlace(BallIndex index)
    {
        const Ball& ball = m_scene.balls[index];
        add({Given::Offset, m_isCrowd ? 0 : ball.position.y - m_scene.balls.front().position.y, ofBall("y", index)});
        if (ball.thread && isGivenBySwing(m_scene, index)) {
            add({Given::Swing, degreesOfSwing(m_scene, ball), ofBall("swing h", index)});
        } else if (ball.thread) {
            add({Given::Height, heightOf(m_scene, index, ball.position.x), ofBall("h swing", index)});
        } else if (const std::optional<BallIndex> leader = leaderOnSlope(m_scene, index)) {
            add({Given::Height, heightOf(m_scene, *leader, m_scene.balls[*leader].position.x), ofBall("h", index)});
        }
    }

    const Scene& m_scene;
    bool m_isCrowd;
    std::vector<GivenValue> m_values;
};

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
    std::vector<BallIndex> balls(std::min(outcome.scene().balls.size(), mostBallsToChooseFrom));
    std::iota(balls.begin(), balls.end(), 0);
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
    GivenList list(scene);
    list.addBalls();
    list.addParts();
    list.addClock(end);
    return list.values();
}

std::vector<std::vector<GivenValue>> givenValuesOf(const Lesson& lesson, const Exercises& exercises)
{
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
