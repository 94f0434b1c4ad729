#include "core/text/working/Term.h"

#include "core/text/numbers/Digits.h"
#include "core/text/numbers/Formatting.h"

#include <numbers>

namespace carom {

namespace {

using Printed = Term::Printed;

Vec2 withoutSigns(Vec2 vector)
{
    return {std::abs(vector.x), std::abs(vector.y)};
}

/// A value at a half gets one more place, wherever it stands.
Printed printed(Vec2 value, bool isVector, int digits)
{
    const auto digitsFor = [digits](double part) { return std::max(digits, digitsClearOfHalf(part, shownDigits())); };
    const QString x = formatNumber(value.x, digitsFor(value.x));
    return {isVector ? QStringLiteral("\\col{%1}{%2}").arg(x, formatNumber(value.y, digitsFor(value.y))) : x,
            {asFormatted(value.x, digitsFor(value.x)), asFormatted(value.y, digitsFor(value.y))},
            withoutSigns(value)};
}

Term number(const QString& symbol, Vec2 exact, bool isVector, double size)
{
    const Vec2 value{withoutNoise(exact.x, size), withoutNoise(exact.y, size)};
    return {symbol, [=](int digits) { return printed(value, isVector, digits); }, value, isVector,
            std::max(size, maxNorm(exact))};
}

QString withUprightUnit(const QString& number, QStringView unit)
{
    return unit.isEmpty() ? number : number + "\\text{" + withUnit({}, unit) + '}';
}

/// In brackets if it binds less tightly than `needed`. A number with a sign also needs them, unless it comes first.
Term operand(Term term, Term::Binding needed, bool first)
{
    const bool isLoose = term.binding < needed;
    term.symbols = isLoose ? '(' + term.symbols + ')' : term.symbols;
    term.print = [=, inner = std::move(term.print)](int digits) {
        auto [numbers, value, uncancelled] = inner(digits);
        if (isLoose || (!first && numbers.startsWith(u'−')) ||
            (needed == Term::Binding::Atom && numbers.contains(u'×'))) {
            numbers = '(' + numbers + ')';
        }
        return Printed{numbers, value, uncancelled};
    };
    return term;
}

/// `form` has %1 for the operand. The size and the binding are left to the caller.
Term applied(const QString& form, const Term& a, const std::function<Vec2(Vec2)>& operation)
{
    const auto print = [=, inner = a.print](int digits) {
        const auto [numbers, value, uncancelled] = inner(digits);
        return Printed{form.arg(numbers), operation(value), withoutSigns(operation(uncancelled))};
    };
    return {form.arg(a.symbols), print, operation(a.value), a.isVector};
}

/// Likewise with %1 and %2.
Term combined(const QString& form, const Term& a, const Term& b, const std::function<Vec2(Vec2, Vec2)>& operation)
{
    const auto print = [=, first = a.print, second = b.print](int digits) {
        const Printed left = first(digits);
        const Printed right = second(digits);
        // Turning one sign round makes a difference a sum, and leaves the size of a product as it is.
        const Vec2 straight = withoutSigns(operation(left.uncancelled, right.uncancelled));
        const Vec2 turned = withoutSigns(operation(left.uncancelled, -right.uncancelled));
        return Printed{form.arg(left.numbers, right.numbers),
                       operation(left.value, right.value),
                       {std::max(straight.x, turned.x), std::max(straight.y, turned.y)}};
    };
    return {form.arg(a.symbols, b.symbols), print, operation(a.value, b.value), a.isVector};
}

Term sum(const QString& form, const Term& a, const Term& b, const std::function<Vec2(Vec2, Vec2)>& operation)
{
    Term term = combined(form, a, operand(b, Term::Binding::Product, false), operation);
    term.size = a.size + b.size;
    term.binding = Term::Binding::Sum;
    return term;
}

/// With the fewest digits that lead to the result. Nothing if so much cancels that none do.
std::optional<QString> numbersFor(const Term& formula, Vec2 result)
{
    const std::optional<int> needed = fewestDigitsThat([&](int digits) {
        const Printed line = formula.print(digits);
        const auto holdsIn = [&](double Vec2::* part) {
            return roundsTo(line.value.*part, result.*part, digitsClearOfHalf(result.*part, shownDigits()),
                            line.uncancelled.*part);
        };
        return holdsIn(&Vec2::x) && (!formula.isVector || holdsIn(&Vec2::y));
    });
    return needed ? std::optional(formula.print(*needed).numbers) : std::nullopt;
}

} // namespace

Term Term::scalar(const QString& symbol, double value, double size)
{
    return number(symbol, {value, 0}, false, size);
}

Term Term::vector(const QString& symbol, Vec2 value, double size)
{
    return number(symbol, value, true, size);
}

Term Term::given(const QString& symbol, double value)
{
    const auto print = [value](int digits) {
        return printed({value, 0}, false, std::max(digits, digitsOfGiven(value)));
    };
    return {symbol, print, {value, 0}, false, std::abs(value)};
}

Term Term::half()
{
    return {"½", [](int) { return Printed{"½", {0.5, 0}, {0.5, 0}}; }, {0.5, 0}, false, 0.5};
}

Term Term::constant(int value)
{
    return scalar(QString::number(value), value);
}

Term operator+(const Term& a, const Term& b)
{
    return sum("%1 + %2", a, b, std::plus());
}

Term operator-(const Term& a, const Term& b)
{
    return sum("%1 − %2", a, b, std::minus());
}

Term operator-(const Term& a)
{
    Term term = applied("−%1", operand(a, Term::Binding::Product, false), std::negate());
    term.size = a.size;
    term.binding = Term::Binding::Product;
    return term;
}

Term operator*(const Term& a, const Term& b)
{
    const Term left = operand(a, Term::Binding::Product, true);
    const Term right = operand(b, Term::Binding::Product, false);
    const bool bothVectors = a.isVector && b.isVector;
    Term term = combined("%1 · %2", left, right, [bothVectors, firstIsVector = a.isVector](Vec2 u, Vec2 v) {
        return bothVectors ? Vec2{dot(u, v), 0} : (firstIsVector ? u * v.x : v * u.x);
    });
    term.symbols = bothVectors ? term.symbols : left.symbols + "\u2009" + right.symbols;
    term.isVector = a.isVector != b.isVector;
    term.size = std::max(a.size * maxNorm(b.value), b.size * maxNorm(a.value));
    term.binding = Term::Binding::Product;
    return term;
}

Term operator/(const Term& a, const Term& b)
{
    Term term = combined("\\frac{%1}{%2}", a, b, [](Vec2 u, Vec2 v) { return u / v.x; });
    term.size = a.size / std::abs(b.value.x);
    return term;
}

Term squared(const Term& a)
{
    Term term = applied("%1^{2}", operand(a, Term::Binding::Atom, false), [](Vec2 u) { return Vec2{u.x * u.x, 0}; });
    term.isVector = false;
    term.size = a.size * a.size;
    return term;
}

Term root(const Term& a)
{
    Term term = applied("\\sqrt{%1}", a, [](Vec2 u) { return Vec2{std::sqrt(u.x), 0}; });
    term.size = std::sqrt(a.size);
    return term;
}

Term arccos(const Term& a)
{
    Term term =
        applied("\\text{arccos}(%1)", a, [](Vec2 u) { return Vec2{std::acos(u.x) * 180 / std::numbers::pi, 0}; });
    term.size = 180;
    return term;
}

Term define(SolutionStep& step, const QString& symbol, const Term& formula, QStringView unit)
{
    Term result =
        number(symbol, {formula.value.x, formula.isVector ? formula.value.y : 0}, formula.isVector, formula.size);
    const QString answer = result.print(shownDigits()).numbers;
    const QString numbers = numbersFor(formula, result.value).value_or(answer);
    Equation equation{symbol, formula.symbols, numbers, withUprightUnit(answer, unit)};
    if (numbers == answer) {
        equation.removeAt(2);
    }
    step.equations.push_back(equation);
    return result;
}

void equate(SolutionStep& step, const Term& left, const Term& right)
{
    step.equations.push_back({left.symbols, right.symbols});
}

Term state(SolutionStep& step, const Term& given, QStringView unit)
{
    step.equations.push_back({given.symbols, withUprightUnit(given.print(shownDigits()).numbers, unit)});
    return given;
}

} // namespace carom
