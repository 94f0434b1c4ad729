#include "core/text/expression/Rearranging.h"

namespace carom {

namespace {

bool isConstant(const Expression& part, double value)
{
    return part.operation == Operation::Number && part.number == value;
}

bool isNegated(const Expression& part)
{
    return part.operation == Operation::Negation;
}

Expression negated(const Expression& a)
{
    if (isConstant(a, 0) || isNegated(a)) {
        return isNegated(a) ? a.left() : a;
    }
    if (a.operation == Operation::Quotient && a.left().operation == Operation::Difference) {
        return negated(a.left()) / a.right();
    }
    return a.operation == Operation::Difference ? a.right() - a.left() : -a;
}

Expression subtracted(const Expression& a, const Expression& b);

Expression added(const Expression& a, const Expression& b)
{
    if (isConstant(a, 0) || isConstant(b, 0)) {
        return isConstant(a, 0) ? b : a;
    }
    if (isNegated(b)) {
        return subtracted(a, b.left());
    }
    return isNegated(a) ? b - a.left() : a + b;
}

Expression subtracted(const Expression& a, const Expression& b)
{
    if (isConstant(a, 0) || isConstant(b, 0)) {
        return isConstant(b, 0) ? a : negated(b);
    }
    if (isNegated(b)) {
        return added(a, b.left());
    }
    return isNegated(a) ? -(a.left() + b) : a - b;
}

Expression multiplied(const Expression& a, const Expression& b)
{
    if (isConstant(a, 0) || isConstant(b, 1)) {
        return a;
    }
    if (isConstant(b, 0) || isConstant(a, 1)) {
        return b;
    }
    if (isNegated(a) || isNegated(b)) {
        return negated(isNegated(a) ? multiplied(a.left(), b) : multiplied(a, b.left()));
    }
    if (b.operation == Operation::Number) {
        return a.operation == Operation::Number ? Expression(a.number * b.number) : b * a;
    }
    return a * b;
}

/// A zero above the line stays, since what is below may be zero too.
Expression divided(const Expression& a, const Expression& b)
{
    if (isConstant(b, 1) || isConstant(b, 0.5)) {
        return multiplied(1 / b.number, a);
    }
    if (isNegated(a) || isNegated(b)) {
        return negated(isNegated(a) ? divided(a.left(), b) : divided(a, b.left()));
    }
    if (b.operation == Operation::Product && isConstant(b.left(), 0.5)) {
        return divided(multiplied(2, a), b.right());
    }
    if (b.operation == Operation::Quotient) {
        return divided(multiplied(a, b.right()), b.left());
    }
    return a.operation == Operation::Quotient ? a.left() / multiplied(a.right(), b) : a / b;
}

/// An operation with one operand ignores `b`.
Expression tidied(Operation operation, const Expression& a, const Expression& b, bool hasTwoOperands)
{
    const Expression& unsigned1 = isNegated(a) ? a.left() : a;
    switch (operation) {
    case Operation::Negation:
        return negated(a);
    case Operation::Sum:
        return added(a, b);
    case Operation::Difference:
        return subtracted(a, b);
    case Operation::Product:
        return multiplied(a, b);
    case Operation::Quotient:
        return isConstant(a, 0) && !isConstant(b, 0) ? a : divided(a, b);
    case Operation::Power:
        return isConstant(a, 0) || isConstant(a, 1) ? a : Expression(operation, isConstant(b, 2) ? unsigned1 : a, b);
    case Operation::Root:
        if (a.operation == Operation::Power && isConstant(a.right(), 2)) {
            return {Operation::Absolute, a.left()};
        }
        return isConstant(a, 0) ? a : root(a);
    case Operation::Absolute:
        return isConstant(a, 0) ? a : Expression(operation, unsigned1);
    case Operation::Cosine:
        return isConstant(a, 0) ? Expression(1) : cosine(unsigned1);
    case Operation::Sine:
        return isConstant(a, 0) ? a : (isNegated(a) ? -sine(unsigned1) : sine(a));
    default:
        return hasTwoOperands ? Expression(operation, a, b) : Expression(operation, a);
    }
}

qsizetype occurrencesOf(const QString& name, const Expression& expression)
{
    qsizetype count = expression.operation == Operation::Name && expression.name == name ? 1 : 0;
    for (const Expression& operand : expression.operands) {
        count += occurrencesOf(name, operand);
    }
    return count;
}

/// The name occurs once, in `side`, whose outermost operation is undone on both sides.
std::vector<Expression> isolated(const QString& name, const Expression& side, const Expression& value)
{
    if (side.operation == Operation::Name) {
        return {value};
    }
    const bool isFirst = occurrencesOf(name, side.left()) > 0;
    const Expression& inner = isFirst ? side.left() : side.right();
    const Expression& other = isFirst ? side.right() : side.left();
    const auto either = [&](const Expression& one, const Expression& another) {
        std::vector<Expression> all = isolated(name, inner, one);
        std::ranges::move(isolated(name, inner, another), std::back_inserter(all));
        return all;
    };
    const auto eitherSign = [&](const Expression& size) { return either(size, negated(size)); };
    switch (side.operation) {
    case Operation::Negation:
        return isolated(name, inner, negated(value));
    case Operation::Sum:
        return isolated(name, inner, subtracted(value, other));
    case Operation::Difference:
        return isolated(name, inner, isFirst ? added(other, value) : subtracted(other, value));
    case Operation::Product:
        return isolated(name, inner, divided(value, other));
    case Operation::Quotient:
        return isolated(name, inner, isFirst ? multiplied(value, other) : divided(other, value));
    case Operation::Power:
        return isFirst && isConstant(other, 2) ? eitherSign(root(value)) : std::vector<Expression>();
    case Operation::Root:
        return isolated(name, inner, squared(value));
    case Operation::Absolute:
        return eitherSign(value);
    case Operation::Cosine:
        return eitherSign({Operation::ArcCosine, value});
    case Operation::Sine:
        return either({Operation::ArcSine, value}, inDegrees(180) - Expression(Operation::ArcSine, value));
    default:
        return {};
    }
}

/// factor · name + rest.
struct LinearForm {
    Expression factor;
    Expression rest;
};

std::optional<LinearForm> linearIn(const QString& name, const Expression& expression)
{
    if (occurrencesOf(name, expression) == 0) {
        return LinearForm{0, expression};
    }
    if (expression.operands.empty()) {
        return LinearForm{1, 0};
    }
    const std::optional<LinearForm> a = linearIn(name, expression.left());
    const std::optional<LinearForm> b = linearIn(name, expression.right());
    if (!a || !b) {
        return std::nullopt;
    }
    const auto termwise = [&](const LinearForm& one, const LinearForm& other) {
        return LinearForm{tidied(expression.operation, one.factor, other.factor, true),
                          tidied(expression.operation, one.rest, other.rest, true)};
    };
    switch (expression.operation) {
    case Operation::Negation:
    case Operation::Sum:
    case Operation::Difference:
        return termwise(*a, *b);
    case Operation::Product:
        if (isConstant(a->factor, 0)) {
            return termwise({a->rest, a->rest}, *b);
        }
        [[fallthrough]];
    case Operation::Quotient:
        return isConstant(b->factor, 0) ? std::optional(termwise(*a, {b->rest, b->rest})) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

Expression substituted(const Expression& expression, const Replacement& replacement)
{
    if (std::optional<Expression> other = replacement(expression)) {
        return std::move(*other);
    }
    if (expression.operands.empty()) {
        return expression;
    }
    const bool hasTwo = expression.operands.size() > 1;
    return tidied(expression.operation, substituted(expression.left(), replacement),
                  hasTwo ? substituted(expression.right(), replacement) : Expression(), hasTwo);
}

std::vector<Expression> solutionsFor(const QString& name, const Expression& left, const Expression& right)
{
    const qsizetype onLeft = occurrencesOf(name, left);
    const qsizetype count = onLeft + occurrencesOf(name, right);
    if (count <= 1) {
        return count == 0 ? std::vector<Expression>()
                          : isolated(name, onLeft == 1 ? left : right, onLeft == 1 ? right : left);
    }
    if (right.operation == Operation::Quotient && occurrencesOf(name, right.right()) > 0) {
        return solutionsFor(name, multiplied(left, right.right()), right.left());
    }
    const std::optional<LinearForm> a = linearIn(name, left);
    const std::optional<LinearForm> b = linearIn(name, right);
    if (!a || !b) {
        return {};
    }
    const Expression factor = subtracted(a->factor, b->factor);
    return {isNegated(factor) ? divided(subtracted(a->rest, b->rest), factor.left())
                              : divided(subtracted(b->rest, a->rest), factor)};
}

std::optional<Expression> solvedFor(const QString& name, const Expression& left, const Expression& right)
{
    std::vector<Expression> all = solutionsFor(name, left, right);
    return all.empty() ? std::nullopt : std::optional(std::move(all.front()));
}

} // namespace carom
