#include "core/text/Term.h"

#include "core/text/Formatting.h"

namespace carom {

namespace {

using Binding = Term::Binding;

QString written(const Term& term)
{
    const QString x = formatNumber(term.value.x);
    return term.isVector ? QStringLiteral("\\col{%1}{%2}").arg(x, formatNumber(term.value.y)) : x;
}

QString withUprightUnit(const QString& number, QStringView unit)
{
    return unit.isEmpty() ? number : number + "\\text{" + withUnit({}, unit) + '}';
}

/// In brackets if it binds less tightly than `needed`. A number with a sign also needs them, unless it comes first.
Term operand(Term term, Binding needed, bool first)
{
    const auto bracket = [](QString& text) { text = '(' + text + ')'; };
    if (term.binding < needed) {
        bracket(term.symbols);
        bracket(term.numbers);
    } else if ((!first && term.numbers.startsWith(u'−')) || (needed == Binding::Atom && term.numbers.contains(u'×'))) {
        bracket(term.numbers);
    }
    return term;
}

Term sum(const Term& a, const QString& sign, const Term& b, Vec2 value)
{
    const Term right = operand(b, Binding::Product, false);
    return {a.symbols + sign + right.symbols,
            a.numbers + sign + right.numbers,
            value,
            a.isVector,
            a.size + b.size,
            Binding::Sum};
}

} // namespace

Term Term::scalar(const QString& symbol, double value, double size)
{
    Term term = vector(symbol, {value, 0}, size);
    term.isVector = false;
    term.numbers = written(term);
    return term;
}

Term Term::vector(const QString& symbol, Vec2 value, double size)
{
    Term term{
        symbol, {}, {withoutNoise(value.x, size), withoutNoise(value.y, size)}, true, std::max(size, maxNorm(value))};
    term.numbers = written(term);
    return term;
}

Term Term::given(const QString& symbol, double value)
{
    return {symbol, formatGiven(value), {value, 0}, false, std::abs(value)};
}

Term Term::half()
{
    return {"½", "½", {0.5, 0}, false, 0.5};
}

Term Term::constant(int value)
{
    return scalar(QString::number(value), value);
}

Term operator+(const Term& a, const Term& b)
{
    return sum(a, " + ", b, a.value + b.value);
}

Term operator-(const Term& a, const Term& b)
{
    return sum(a, " − ", b, a.value - b.value);
}

Term operator-(const Term& a)
{
    const Term inner = operand(a, Binding::Product, false);
    return {"−" + inner.symbols, "−" + inner.numbers, -a.value, a.isVector, a.size, Binding::Product};
}

Term operator*(const Term& a, const Term& b)
{
    const Term left = operand(a, Binding::Product, true);
    const Term right = operand(b, Binding::Product, false);
    const bool bothVectors = a.isVector && b.isVector;
    const Vec2 value =
        bothVectors ? Vec2{dot(a.value, b.value), 0} : (a.isVector ? a.value * b.value.x : b.value * a.value.x);
    return {left.symbols + (bothVectors ? " · " : "\u2009") + right.symbols,
            left.numbers + " · " + right.numbers,
            value,
            a.isVector != b.isVector,
            std::max(a.size * maxNorm(b.value), b.size * maxNorm(a.value)),
            Binding::Product};
}

Term operator/(const Term& a, const Term& b)
{
    const QString form = QStringLiteral("\\frac{%1}{%2}");
    return {form.arg(a.symbols, b.symbols), form.arg(a.numbers, b.numbers), a.value / b.value.x, a.isVector,
            a.size / std::abs(b.value.x)};
}

Term squared(const Term& a)
{
    const Term base = operand(a, Binding::Atom, false);
    return {base.symbols + "^{2}", base.numbers + "^{2}", {a.value.x * a.value.x, 0}, false, a.size * a.size};
}

Term root(const Term& a)
{
    const QString form = QStringLiteral("\\sqrt{%1}");
    return {form.arg(a.symbols), form.arg(a.numbers), {std::sqrt(a.value.x), 0}, false, std::sqrt(a.size)};
}

Term define(SolutionStep& step, const QString& symbol, const Term& formula, QStringView unit)
{
    Term result = formula.isVector ? Term::vector(symbol, formula.value, formula.size)
                                   : Term::scalar(symbol, formula.value.x, formula.size);
    Equation equation{symbol, formula.symbols, formula.numbers, withUprightUnit(result.numbers, unit)};
    if (formula.numbers == result.numbers) {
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
    step.equations.push_back({given.symbols, withUprightUnit(given.numbers, unit)});
    return given;
}

} // namespace carom
