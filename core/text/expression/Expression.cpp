#include "core/text/expression/Expression.h"

#include "core/scene/Vec2.h"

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
        {ArcTangent, Binding::Operand, u"atan", u"\\text{arctan}(%1)"},
        {Sine, Binding::Operand, u"sin", u"\\text{sin}(%1)"},
        {Cosine, Binding::Operand, u"cos", u"\\text{cos}(%1)"},
        {Degrees, Binding::Operand, u"°", u"%1°"},
        {Direction, Binding::Operand, u"∠", u"∠\\col{%2}{%1}"},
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

Expression sizeOf(Expression a)
{
    return {Operation::Absolute, std::move(a)};
}

Expression sine(Expression degrees)
{
    return {Operation::Sine, std::move(degrees)};
}

Expression cosine(Expression degrees)
{
    return {Operation::Cosine, std::move(degrees)};
}

Expression inDegrees(double angle)
{
    return {Operation::Degrees, angle};
}

QStringList namesIn(const Expression& expression)
{
    QStringList names = expression.operation == Operation::Name ? QStringList{expression.name} : QStringList();
    for (const Expression& operand : expression.operands) {
        names += namesIn(operand);
    }
    return names;
}

double valueOf(Operation operation, double a, double b)
{
    constexpr double degreesPerRadian = 180 / std::numbers::pi;
    // Beside 1, an arc would make a visible angle of rounding, or none at all.
    const double ratio = std::abs(std::abs(a) - 1) < 1e-13 ? std::copysign(1, a) : a;
    switch (operation) {
    case Operation::Negation:
        return -a;
    case Operation::Root:
        return std::sqrt(a);
    case Operation::Absolute:
        return std::abs(a);
    case Operation::ArcSine:
        return std::asin(ratio) * degreesPerRadian;
    case Operation::ArcCosine:
        return std::acos(ratio) * degreesPerRadian;
    case Operation::ArcTangent:
        return std::atan(a) * degreesPerRadian;
    case Operation::Sine:
        return fromPolar(1, a).y;
    case Operation::Cosine:
        return fromPolar(1, a).x;
    case Operation::Degrees:
        return a;
    case Operation::Direction:
        return a == 0 && b == 0 ? std::nan("") : degreesOf({b, a});
    case Operation::Power:
        return b == 2 ? a * a : std::pow(a, b);
    case Operation::Product:
        return a * b;
    case Operation::Quotient:
        return a / b;
    case Operation::Sum:
        return a + b;
    case Operation::Difference:
        return a - b;
    default:
        return std::nan("");
    }
}

} // namespace carom
