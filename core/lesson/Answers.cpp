#include "core/lesson/Answers.h"

#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"

#include <QRegularExpression>
#include <QSet>

namespace carom {

namespace {

/// Rounding on the way to a result of three digits costs about this much.
constexpr double numberTolerance = 0.02;
/// An arrow is drawn by eye.
constexpr double arrowTolerance = 0.1;
/// An answer that is just at a limit must not fall beyond it by the run's rounding.
constexpr double leeway = 1 + 1e-9;

/// Halves go away from zero.
bool isRoundingOf(double right, int digits, double given)
{
    return roundedToDigits(right * leeway, digits) == roundedToDigits(given, 12);
}

/// A rounding to three digits or more is within the tolerance anyway.
bool isCloseTo(double right, double given)
{
    return std::abs(given - right) <= numberTolerance * leeway * std::abs(right) || isRoundingOf(right, 2, given);
}

/// `given` and `right` are in the question's unit. A student rounds in the unit that the field shows.
bool isRightNumber(double given, const Estimate& right, const Question& question, const Scene& scene)
{
    const DisplayUnit own{question.unit};
    const DisplayUnit shown = unitOfAnswer(question, scene);
    const auto asShown = [&](double number) { return shown == own ? number : shown.fromSi(number); };
    if (right.sense == Sense::Direction) {
        const double turns = 360 * std::round((given - right.value) / 360);
        return isCloseTo(asShown(right.value), asShown(withoutNoise(given - turns, turns))) ||
               isRoundingOf(asShown(right.value + turns), 3, asShown(given));
    }
    // A time or a mass has no direction, though it may be a root, or a momentum over a velocity.
    const auto measures = [&](Dimension dimension) {
        return own.unit().powers == DisplayUnit(dimension).unit().powers;
    };
    const bool isMagnitude =
        right.sense == Sense::Magnitude && !measures(Dimension::Time) && !measures(Dimension::Mass);
    return isCloseTo(asShown(right.value), asShown(isMagnitude ? std::abs(given) : given));
}

std::optional<Vec2> velocityAfter(BallIndex ball, const Outcome& outcome)
{
    const auto x = outcome.evaluate(QStringLiteral("vx%1'").arg(ball + 1));
    const auto y = outcome.evaluate(QStringLiteral("vy%1'").arg(ball + 1));
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

std::optional<bool> markOfArrow(Vec2 arrow, BallIndex ball, const Outcome& outcome)
{
    const std::optional<Vec2> right = velocityAfter(ball, outcome);
    if (!right) {
        return std::nullopt;
    }
    const double size = length(*right == Vec2{} ? outcome.scene().balls[ball].velocity : *right);
    return length(arrow - *right) <= arrowTolerance * leeway * size;
}

QStringList formulasForAnswers(const Lesson& lesson)
{
    QStringList formulas;
    for (const Question& question : lesson.questions) {
        formulas += formulasOf(question);
    }
    return formulas;
}

} // namespace

QString textOf(const Wording& wording, const Outcome& outcome, const QStringList& hidden)
{
    // A ball stays on one line with its number.
    static const QRegularExpression beforeNumber(
        "(?<=[Bb]all|[Cc]art|[Bb]lock|[Bb]ullet|Kugel|Wagen|Klotz|Geschoss|小球|小车|物块|子弹) (?=[0-9])");
    return fillIn(wording.text(), outcome.variables(), hidden).replace(beforeNumber, QString(QChar::Nbsp));
}

DisplayUnit unitOfAnswer(const Question& question, const Scene& scene)
{
    const DisplayUnit own =
        question.kind == Question::Kind::Arrow ? DisplayUnit(Dimension::Speed) : DisplayUnit(question.unit);
    return own.dimension() == Dimension::None || question.keepsUnit ? own : unitIn(scene, own.dimension());
}

QString predictionText(const Prediction& prediction, const Question& question, const Scene& scene)
{
    const DisplayUnit unit = unitOfAnswer(question, scene);
    if (const auto* number = std::get_if<double>(&prediction)) {
        return unit.given(DisplayUnit(question.unit).toSi(*number));
    }
    const auto* velocity = std::get_if<Vec2>(&prediction);
    return velocity ? vectorText(*velocity, scene, unit, formatGiven) : QString();
}

bool isRight(const Choice& choice, const Question& question, const Outcome& outcome)
{
    return !question.starOutdated && outcome.evaluate(choice.when).value_or(0) != 0;
}

std::optional<bool> markOf(const Attempt& attempt, const Question& question, const Outcome& outcome)
{
    if (!outcome.isComplete()) {
        return std::nullopt;
    }
    if (question.kind == Question::Kind::Challenge) {
        return isMet(question, outcome);
    }
    if (const auto* place = std::get_if<std::size_t>(&attempt.value);
        place && question.kind == Question::Kind::Choice) {
        const auto holds = [&](const Choice& choice) { return outcome.evaluate(choice.when).value_or(0) != 0; };
        if (attempt.starOutdated || std::ranges::none_of(question.choices, holds)) {
            return std::nullopt;
        }
        return *place < question.choices.size() && holds(question.choices[*place]);
    }
    if (const auto* number = std::get_if<double>(&attempt.value); number && question.kind == Question::Kind::Number) {
        const std::optional<Estimate> right = estimate(question.formula, outcome.variables());
        return right ? std::optional(isRightNumber(*number, *right, question, outcome.scene())) : std::nullopt;
    }
    const auto* arrow = std::get_if<Vec2>(&attempt.value);
    return arrow && question.kind == Question::Kind::Arrow ? markOfArrow(*arrow, question.ball, outcome) : std::nullopt;
}

bool isMet(const Question& challenge, const Outcome& outcome)
{
    // A cart that never moved has not been stopped.
    return outcome.hasHappened() && fits(challenge, outcome) && outcome.evaluate(challenge.formula).value_or(0) != 0;
}

bool fits(const Question& question, const Outcome& outcome)
{
    return outcome.evaluate(question.assumes).value_or(1) != 0;
}

QString answerTo(const Question& question, const Outcome& outcome)
{
    const DisplayUnit unit = unitOfAnswer(question, outcome.scene());
    const QString unknown = withUnit("?", unit.symbol());
    QStringList right;
    switch (question.kind) {
    case Question::Kind::Number: {
        const std::optional<double> number = outcome.evaluate(question.formula);
        return number ? unit.reading(DisplayUnit(question.unit).toSi(*number)) : unknown;
    }
    case Question::Kind::Arrow: {
        const std::optional<Vec2> velocity = velocityAfter(question.ball, outcome);
        return velocity ? vectorText(*velocity, outcome.scene(), unit) : unknown;
    }
    case Question::Kind::Choice:
        for (const Choice& choice : question.choices) {
            if (isRight(choice, question, outcome)) {
                right << textOf(choice.text, outcome);
            }
        }
        return right.join(" / ");
    case Question::Kind::Challenge:
        for (const ValueSetting& setting : question.solution) {
            right << equationFor(setting.name, setting.value, outcome.scene());
        }
        return right.join("; ");
    case Question::Kind::Open:
        break;
    }
    return {};
}

bool givesAway(const Question& earlier, const Question& next)
{
    const bool isShown =
        next.kind == Question::Kind::Arrow || (next.kind == Question::Kind::Number && next.formula.contains('\''));
    return isShown && next.settings.empty() && !next.method && next.end == earlier.end &&
           earlier.kind != Question::Kind::Challenge;
}

bool lacksBall(const Question& question, const Scene& scene)
{
    QStringList texts{question.text.text(), question.explanation.text(), question.working.text()};
    for (const Choice& choice : question.choices) {
        texts << choice.text.text();
    }
    return (question.kind == Question::Kind::Arrow && question.ball >= scene.ballCount()) ||
           std::ranges::any_of(valuesNamedIn(formulasIn(texts) + formulasOf(question)),
                               [&](const ValueName& name) { return name.isOfBall() && !name.existsIn(scene); });
}

QStringList faultyFormulas(const Scene& scene, const Lesson& lesson)
{
    QStringList formulas = formulasForAnswers(lesson);
    formulas.removeIf([&](const QString& formula) { return isFormulaFor(scene, formula); });
    return formulas;
}

QStringList faultyPlaceholders(const Scene& scene, const Lesson& lesson)
{
    QStringList faulty;
    QSet<QString> seen; // Most stand in every language, and in several texts.
    for (const QString& text : allTextsOf(lesson)) {
        for (const Placeholder& placeholder : placeholdersIn(text)) {
            const QString whole = text.mid(placeholder.start, placeholder.length);
            if (!seen.contains(whole) && !isFormulaFor(scene, placeholder.formula)) {
                faulty << whole;
            }
            seen << whole;
        }
    }
    return faulty;
}

QStringList namesLackingPrimeIn(const Lesson& lesson)
{
    QStringList names;
    for (const QString& formula : formulasForAnswers(lesson) + formulasIn(allTextsOf(lesson))) {
        names += namesLackingPrime(formula);
    }
    names.removeDuplicates();
    return names;
}

} // namespace carom
