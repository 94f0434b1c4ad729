#include "core/study/Placeholders.h"

#include "core/scene/Rounding.h"
#include "core/study/NamedValues.h"
#include "core/text/expression/Expression.h"
#include "core/text/numbers/Digits.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/ValueInput.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace carom {

namespace {

/// Stands for a placeholder while a text is searched for equations. It lies in Unicode's private area.
constexpr QChar numberMark(0xe000);

/// The value of a placeholder, and how it is printed.
struct FilledNumber {
    std::optional<double> value; ///< Nothing for "?".
    int digits = 0;
    bool isPinned = false; ///< The text asks for these digits.

    int digitsIfAskedFor(int wanted) const { return isPinned ? digits : std::max(digits, wanted); }
};

/// Whether the formula is a start value, perhaps with another sign or times the `factor` of another unit.
bool isStartValueAlone(const Expression& formula, double factor = 1)
{
    switch (formula.operation) {
    case Operation::Negation:
    case Operation::Absolute:
        return isStartValueAlone(formula.left(), factor);
    case Operation::Product:
        return formula.right().number > 0
                   ? isStartValueAlone(formula.left(), factor * formula.right().number)
                   : formula.left().number > 0 && isStartValueAlone(formula.right(), factor * formula.left().number);
    case Operation::Quotient:
        return formula.right().number > 0 && isStartValueAlone(formula.left(), factor / formula.right().number);
    default:
        const std::optional<ValueName> name = ValueName::parse(formula.name);
        const auto isOfUnit = [&](const DisplayUnit& unit) { return asTyped(unit.toSi(factor)) == 1; };
        return name && name->isStartValue() && std::isnormal(factor) &&
               (powerOfTenAtMost(asTyped(factor)) == asTyped(factor) ||
                std::ranges::any_of(DisplayUnit::all(name->value->dimension), isOfUnit));
    }
}

FilledNumber numberFor(const Placeholder& placeholder, const Variables& variables, const QStringList& hidden)
{
    const QStringList names = namesIn(placeholder.formula);
    const bool isHidden =
        !names.isEmpty() && std::ranges::all_of(names, [&](const QString& name) { return hidden.contains(name); });
    const std::optional<double> value = isHidden ? std::nullopt : evaluate(placeholder.formula, variables);
    if (!value) {
        return {};
    }
    if (placeholder.digits > 0) {
        return {value, placeholder.digits, true};
    }
    const double typed = asTyped(*value);
    return isStartValueAlone(*treeOf(placeholder.formula)) ? FilledNumber{typed, digitsOfGiven(typed)}
                                                           : FilledNumber{value, shownDigits()};
}

/// One side of an equation, with a mark for each of its numbers, which all have values.
struct EquationSide {
    QString text;
    std::span<FilledNumber> numbers;

    /// The side's value in SI units, with what `valueOf` gives for each number. NaN if it is no calculation.
    double calculated(const std::function<double(const FilledNumber&)>& valueOf) const
    {
        QString filled = text;
        for (const FilledNumber& number : numbers) {
            filled.replace(filled.indexOf(numberMark), 1,
                           '(' + QString::number(valueOf(number), 'g', QLocale::FloatingPointShortest) + ')');
        }
        return calculateInSi(filled).value_or(std::nan(""));
    }

    double asPrinted(int digits) const
    {
        return calculated([digits](const FilledNumber& number) {
            return asFormatted(number.value.value_or(0), number.digitsIfAskedFor(digits));
        });
    }

    /// What the side would come to if nothing cancelled.
    double size() const
    {
        static const QRegularExpression minus("[-−]");
        return EquationSide{QString(text).replace(minus, "+"), numbers}.calculated(
            [](const FilledNumber& number) { return std::abs(number.value.value_or(0)); });
    }

    bool isOneNumber() const
    {
        static const QRegularExpression alone(QStringLiteral(R"(^%1\h?[^\h\d%1]*$)").arg(numberMark));
        return text.contains(alone);
    }
};

/// What the other sides of an equation have to come to.
struct EquationResult {
    double value = 0;
    int digits = 0;
    double unit = 1; ///< In SI units.

    bool followsFrom(const EquationSide& side, int digitsOfSide) const
    {
        return roundsTo(side.asPrinted(digitsOfSide) / unit, value, digits, value == 0 ? side.size() / unit : 0);
    }
};

/// Takes the last side out of `sides` if it is one number. That number keeps its digits, unless it lies at a half.
EquationResult takeResult(std::vector<EquationSide>& sides)
{
    const EquationSide last = sides.back();
    if (!last.isOneNumber()) {
        const double value = last.calculated([](const FilledNumber& number) { return number.value.value_or(0); });
        return {value, digitsClearOfHalf(value, shownDigits())};
    }
    sides.pop_back();
    FilledNumber& number = last.numbers.front();
    const double unit = last.calculated([](const FilledNumber&) { return 1; });
    // The word behind the number need not be a unit.
    const double value = number.value.value_or(0);
    EquationResult result{value, number.isPinned ? number.digits : digitsInUse(value, number.digits),
                          std::isnan(unit) ? 1 : unit};
    if (!number.isPinned &&
        !std::ranges::all_of(sides, [&](const EquationSide& side) { return result.followsFrom(side, 0); })) {
        result.digits = digitsClearOfHalf(result.value, result.digits);
        number.digits = number.digitsIfAskedFor(result.digits);
    }
    return result;
}

/// Gives the numbers of each side the digits that lead to the result. A side that no digits make true stays as it is.
void makeTrue(std::vector<EquationSide> sides)
{
    const EquationResult result = takeResult(sides);
    for (const EquationSide& side : sides) {
        const int needed = fewestDigitsThat([&](int digits) { return result.followsFrom(side, digits); }).value_or(0);
        for (FilledNumber& number : side.numbers) {
            number.digits = number.digitsIfAskedFor(needed);
        }
    }
}

/// Finds the equations in `text`, which has a mark for each of the numbers.
void makeEquationsTrue(const QString& text, std::span<FilledNumber> numbers)
{
    // An equation's sides have only numbers with units, signs and brackets.
    static const QRegularExpression equation(
        QStringLiteral(R"((?(DEFINE)(?<unit>\h?[A-Za-zμµ°%]++(?:[·/][A-Za-z]++|[⁻¹²³])*+))"
                       R"((?<term>[-−]?√?(?:(?:%1|½|\d++(?:\h\d{3}\b)*+(?:[.,]\d++)?)(?&unit)?|\((?&side)\))[²³]?))"
                       R"((?<side>(?&term)(?:\h*+[-+−×·*/]\h*+(?&term))*+)))"
                       R"((?&side)(?:\h*+=\h*+(?&side))++)")
            .arg(numberMark));
    for (const QRegularExpressionMatch& match : equation.globalMatch(text)) {
        std::vector<EquationSide> sides;
        auto rest = numbers.subspan(QStringView(text).left(match.capturedStart()).count(numberMark));
        for (const QString& side : match.captured().split('=')) {
            const auto own = rest.first(side.count(numberMark));
            rest = rest.subspan(own.size());
            if (!own.empty() && std::ranges::all_of(own, [](const FilledNumber& n) { return n.value.has_value(); })) {
                sides.push_back({side.trimmed(), own});
            }
        }
        if (sides.size() > 1) {
            makeTrue(sides);
        }
    }
}

} // namespace

std::vector<Placeholder> placeholdersIn(const QString& text)
{
    // This finds a whole placeholder, or else a name with only one of its braces. Chinese keyboards type wide braces.
    static const QRegularExpression pattern(
        R"([{｛]((?=[^{}｛｝]*?[A-Za-z])[^{}｛｝]*?)(?::([1-9]))?[}｝]|[{｛][A-Za-z][!-z′’]*|(?<![!-z])[!-z]*?[A-Za-z][0-9]*['′’]?[}｝])");
    std::vector<Placeholder> all;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        all.push_back({match.capturedStart(), match.capturedLength(), match.captured(1), match.captured(2).toInt()});
    }
    return all;
}

QString fillIn(const QString& text, const Variables& variables, const QStringList& hidden)
{
    std::vector<FilledNumber> numbers;
    QStringList around; // The text before each number, and that after the last.
    qsizetype done = 0;
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        numbers.push_back(numberFor(placeholder, variables, hidden));
        around << text.mid(done, placeholder.start - done);
        done = placeholder.start + placeholder.length;
    }
    around << text.mid(done);
    if (numbers.size() > 1 && text.contains('=')) {
        makeEquationsTrue(QStringList(around).replaceInStrings(numberMark, "?").join(numberMark), numbers);
    }

    // A number stays on one line with its unit.
    static const QRegularExpression beforeUnit("^ (?=[A-Za-z%])");
    QString result = around.takeFirst();
    for (const FilledNumber& number : numbers) {
        result += number.value ? formatNumber(*number.value, number.digits) : QStringLiteral("?");
        result += around.takeFirst().replace(beforeUnit, QChar(QChar::Nbsp));
    }
    return result;
}

} // namespace carom
