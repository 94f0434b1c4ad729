#include "core/text/expression/Typesetting.h"

#include "core/text/numbers/Formatting.h"

#include <algorithm>

namespace carom {

namespace {

const Operator& operatorOf(const Expression& expression)
{
    return *std::ranges::find(operators(), expression.operation, &Operator::operation);
}

/// A fraction's line holds it together as brackets would.
Binding printedBindingOf(const Expression& expression)
{
    return expression.operands.empty() || expression.operation == Operation::Quotient ? Binding::Operand
                                                                                      : operatorOf(expression).binding;
}

struct Typesetter {
    std::function<QString(const QString& name)> markupOfName;
    std::function<bool(const Expression& product)> needsDot;

    QString markupOf(const Expression& expression) const
    {
        if (expression.operands.empty()) {
            return expression.operation == Operation::Name ? markupOfName(expression.name)
                   : expression.number == 0.5              ? QStringLiteral("½")
                                                           : formatGiven(expression.number);
        }
        const QString form = expression.operation == Operation::Product && !needsDot(expression)
                                 ? QStringLiteral("%1\u2009%2")
                                 : operatorOf(expression).markup.toString();
        return expression.operands.size() == 1 ? form.arg(operandOf(expression, false))
                                               : form.arg(operandOf(expression, true), operandOf(expression, false));
    }

    /// In brackets where it would otherwise be misread.
    QString operandOf(const Expression& whole, bool isFirst) const
    {
        const Expression& operand = isFirst ? whole.left() : whole.right();
        const QString markup = markupOf(operand);
        const Binding outer = printedBindingOf(whole);
        const Binding inner = printedBindingOf(operand);
        const bool hasSign = markup.startsWith(u'−');
        bool needsBrackets = false;
        if (whole.operation == Operation::Power) {
            needsBrackets = isFirst && (inner < Binding::Operand || hasSign || markup.contains(u'×'));
        } else if (outer != Binding::Operand) {
            const bool followsSign = !isFirst && outer >= Binding::Sum;
            needsBrackets =
                inner < std::min(outer, Binding::Product) || (followsSign && (inner == Binding::Sum || hasSign));
        }
        return needsBrackets ? '(' + markup + ')' : markup;
    }
};

} // namespace

QString markupInSymbols(const Expression& expression, const std::function<bool(const Expression&)>& isVector)
{
    const auto isScalarProduct = [&](const Expression& product) {
        return std::ranges::all_of(product.operands, isVector);
    };
    return Typesetter{std::identity(), isScalarProduct}.markupOf(expression);
}

QString markupInNumbers(const Expression& expression, const std::function<QString(const QString& name)>& numberFor)
{
    return Typesetter{numberFor, [](const Expression&) { return true; }}.markupOf(expression);
}

} // namespace carom
