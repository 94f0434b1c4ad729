#include "core/text/expression/Expression.h"

namespace carom {

std::span<const Operator> operators()
{
    using enum Operation;
    static constexpr auto all = std::to_array<Operator>({
        {Or, Binding::Or, u"|", u"%1 ∨ %2"},
        {And, Binding::And, u"&", u"%1 ∧ %2"},
        {Not, Binding::Not, u"!", u"¬%1"},
        {AtMost, Binding::Comparison, u"<=", u"%1 ≤ %2"},
        {AtLeast, Binding::Comparison, u">=", u"%1 ≥ %2"},
        {Less, Binding::Comparison, u"<", u"%1 < %2"},
        {Greater, Binding::Comparison, u">", u"%1 > %2"},
        {Equal, Binding::Comparison, u"=", u"%1 = %2"},
        {About, Binding::Comparison, u"~", u"%1 ≈ %2"},
        {Sum, Binding::Sum, u"+", u"%1 + %2"},
        {Difference, Binding::Sum, u"-", u"%1 − %2"},
        {Product, Binding::Product, u"*", u"%1 · %2"},
        {Quotient, Binding::Product, u"/", u"\\frac{%1}{%2}"},
        {Negation, Binding::Power, u"-", u"−%1"},
        {Power, Binding::Power, u"^", u"%1^{%2}"},
        {Root, Binding::Operand, u"sqrt", u"\\sqrt{%1}"},
        {Absolute, Binding::Operand, u"abs", u"|%1|"},
        {ArcSine, Binding::Operand, u"asin", u"\\text{arcsin}(%1)"},
        {ArcCosine, Binding::Operand, u"acos", u"\\text{arccos}(%1)"},
    });
    return all;
}

Expression::Expression(Operation kind, Expression operand) : operation(kind)
{
    operands.push_back(std::move(operand));
}

Expression::Expression(Operation kind, Expression first, Expression second) : Expression(kind, std::move(first))
{
    operands.push_back(std::move(second));
}

Expression squared(Expression a)
{
    return {Operation::Power, std::move(a), 2};
}

Expression root(Expression a)
{
    return {Operation::Root, std::move(a)};
}

QStringList namesIn(const Expression& expression)
{
    QStringList names = expression.operation == Operation::Name ? QStringList{expression.name} : QStringList();
    for (const Expression& operand : expression.operands) {
        names += namesIn(operand);
    }
    return names;
}

std::optional<Expression> solvedFor(const QString& name, const Expression& left, const Expression& right)
{
    if (namesIn(left).count(name) + namesIn(right).count(name) != 1) {
        return std::nullopt;
    }
    if (namesIn(right).contains(name)) {
        return solvedFor(name, right, left);
    }
    if (left.operation == Operation::Name) {
        return right;
    }
    // The outermost operation on the name's side is undone on both sides.
    const bool isFirst = namesIn(left.left()).contains(name);
    const Expression& inner = isFirst ? left.left() : left.right();
    const Expression& other = isFirst ? left.right() : left.left();
    switch (left.operation) {
    case Operation::Negation:
        return solvedFor(name, inner, -right);
    case Operation::Sum:
        return solvedFor(name, inner, right - other);
    case Operation::Difference:
        return solvedFor(name, inner, isFirst ? other + right : other - right);
    case Operation::Product:
        return solvedFor(name, inner, right / other);
    case Operation::Quotient:
        return solvedFor(name, inner, isFirst ? right * other : other / right);
    case Operation::Power:
        return isFirst && other.number == 2 ? solvedFor(name, inner, root(right)) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace carom
