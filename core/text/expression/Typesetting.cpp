#include "core/text/expression/Typesetting.h"

#include "core/text/numbers/Formatting.h"

#include <QRegularExpression>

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

/// In brackets where it would otherwise be misread.
QString markupOfOperand(const Expression& whole, bool isFirst, const Typesetting& style)
{
    const Expression& operand = isFirst ? whole.left() : whole.right();
    const QString markup = markupOf(operand, style);
    const Binding outer = printedBindingOf(whole);
    const Binding inner = printedBindingOf(operand);
    const bool hasSign = markup.startsWith(u'−');
    bool needsBrackets = false;
    if (whole.operation == Operation::Power) {
        // A value with a unit or a letter is more than one sign.
        static const QRegularExpression compound(R"(×|\\text\{|\\frac|\\sqrt|^[0-9].*\p{L}|^\p{L}\p{L}| )");
        needsBrackets = isFirst && (inner < Binding::Operand || hasSign || markup.contains(compound));
    } else if (outer != Binding::Operand) {
        const bool followsSign = !isFirst && outer >= Binding::Sum;
        needsBrackets =
            inner < std::min(outer, Binding::Product) || (followsSign && (inner == Binding::Sum || hasSign));
    }
    return needsBrackets ? '(' + markup + ')' : markup;
}

} // namespace

QString markupOf(const Expression& expression, const Typesetting& style)
{
    if (expression.operands.empty()) {
        return expression.operation == Operation::Name ? style.markupOfName(expression.name)
               : expression.number == 0.5              ? QStringLiteral("½")
                                                       : formatGiven(expression.number);
    }
    const QString form = expression.operation == Operation::Product && !style.needsDot(expression)
                             ? QStringLiteral("%1\u2009%2")
                             : operatorOf(expression).markup.toString();
    const QString last = markupOfOperand(expression, false, style);
    return expression.operands.size() == 1 ? form.arg(last) : form.arg(markupOfOperand(expression, true, style), last);
}

} // namespace carom
