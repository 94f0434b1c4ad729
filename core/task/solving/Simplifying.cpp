#include "core/task/solving/Simplifying.h"

#include "core/text/expression/Rearranging.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

bool isSurelyPositive(const Theory& theory, const Expression& part)
{
    switch (part.operation) {
    case Operation::Number:
        return part.number > 0;
    case Operation::Name:
        return theory.cells[theory.indexOf(part.name)].range == Cell::Range::Positive;
    case Operation::Sum:
    case Operation::Product:
    case Operation::Quotient:
        return isSurelyPositive(theory, part.left()) && isSurelyPositive(theory, part.right());
    default:
        return false;
    }
}

bool isNeverNegative(const Theory& theory, const Expression& part)
{
    if (part.operation == Operation::Product) {
        return isNeverNegative(theory, part.left()) && isNeverNegative(theory, part.right());
    }
    return isSurelyPositive(theory, part) || (part.operation == Operation::Power && part.right().number == 2) ||
           (part.operation == Operation::Name &&
            theory.cells[theory.indexOf(part.name)].range == Cell::Range::NotNegative);
}

Expression withoutPositiveFactors(const Theory& theory, const Expression& side)
{
    const bool isProduct = side.operation == Operation::Product;
    if ((isProduct || side.operation == Operation::Quotient) && isSurelyPositive(theory, side.right())) {
        return withoutPositiveFactors(theory, side.left());
    }
    return isProduct && isSurelyPositive(theory, side.left()) ? withoutPositiveFactors(theory, side.right()) : side;
}

} // namespace

Expression withReplaced(const Expression& expression, const QString& name, const Expression& formula)
{
    return substituted(
        expression, [&](const Expression& part) { return part.name == name ? std::optional(formula) : std::nullopt; });
}

Expression withoutIdleBars(const Theory& theory, const Expression& formula)
{
    return substituted(formula, [&](const Expression& part) {
        return part.operation == Operation::Absolute && isNeverNegative(theory, part.left())
                   ? std::optional(part.left())
                   : std::nullopt;
    });
}

void dropFactorsBesideZero(const Theory& theory, Expression& left, Expression& right)
{
    const auto isZero = [](const Expression& side) { return side.operation == Operation::Number && side.number == 0; };
    if (isZero(left) || isZero(right)) {
        left = withoutPositiveFactors(theory, left);
        right = withoutPositiveFactors(theory, right);
    }
}

Expression withArcTangents(const Expression& formula, const ValueOfPart& valueOfPart)
{
    return substituted(formula, [&](const Expression& part) -> std::optional<Expression> {
        const std::optional<Estimate> y =
            part.operation == Operation::Direction ? valueOfPart(part.left()) : std::nullopt;
        const std::optional<Estimate> x = y ? valueOfPart(part.right()) : std::nullopt;
        if (!x || !y || (x->value == 0 && y->value == 0)) {
            return std::nullopt;
        }
        if (x->value == 0 || y->value == 0) {
            return y->value < 0 ? -inDegrees(90) : inDegrees(valueOf(Operation::Direction, y->value + 0.0, x->value));
        }
        const Expression angle(Operation::ArcTangent, part.left() / part.right());
        return x->value > 0 ? angle : (y->value > 0 ? angle + inDegrees(180) : angle - inDegrees(180));
    });
}

bool isOutsideDomain(const Expression& formula, const ValueOfPart& valueOfPart)
{
    const bool isLimited = formula.operation == Operation::Root || formula.operation == Operation::ArcSine ||
                           formula.operation == Operation::ArcCosine;
    if (const std::optional<Estimate> inner = isLimited ? valueOfPart(formula.left()) : std::nullopt) {
        return (formula.operation == Operation::Root ? -inner->value : std::abs(inner->value) - 1) > 1e3 * inner->error;
    }
    return std::ranges::any_of(formula.operands,
                               [&](const Expression& part) { return isOutsideDomain(part, valueOfPart); });
}

} // namespace carom
