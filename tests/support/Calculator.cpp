#include "tests/support/Calculator.h"

#include "core/text/NumberInput.h"

#include <QRegularExpression>

#include <stdexcept>

namespace carom::test {

namespace {

struct Value {
    Vec2 parts;
    bool isVector = false;
};

class Calculator {
public:
    explicit Calculator(QString text) : m_rest(std::move(text)) {}

    Value sum()
    {
        Value result = product();
        for (bool plus = false; (plus = take(" + ")) || take(" − ");) {
            result.parts += product().parts * (plus ? 1 : -1);
        }
        return result;
    }
    bool isDone() const { return m_rest.isEmpty(); }

private:
    bool take(const QString& token)
    {
        const bool found = m_rest.startsWith(token);
        m_rest.remove(0, found ? token.size() : 0);
        return found;
    }

    Value closedBy(const QString& end)
    {
        const Value result = sum();
        if (!take(end)) {
            throw std::invalid_argument(("missing " + end + " before " + m_rest).toStdString());
        }
        return result;
    }

    Value product()
    {
        Value result = power();
        while (take(" · ")) {
            const Value next = power();
            result = result.isVector && next.isVector ? Value{{dot(result.parts, next.parts), 0}}
                     : result.isVector                ? Value{result.parts * next.parts.x, true}
                                                      : Value{next.parts * result.parts.x, next.isVector};
        }
        return result;
    }

    Value power()
    {
        const double sign = take("−") ? -1 : 1;
        const Value base = atom();
        return {base.parts * (sign * (take("^{2}") ? base.parts.x : 1)), base.isVector};
    }

    Value atom()
    {
        if (take("½")) {
            return {{0.5, 0}};
        }
        if (take("(")) {
            return closedBy(")");
        }
        if (take("\\sqrt{")) {
            return {{std::sqrt(closedBy("}").parts.x), 0}};
        }
        if (const bool column = take("\\col{"); column || take("\\frac{")) {
            const Value upper = closedBy("}{");
            const double lower = closedBy("}").parts.x;
            return column ? Value{{upper.parts.x, lower}, true} : Value{upper.parts / lower, upper.isVector};
        }
        static const QRegularExpression number("^[0-9.,]+(×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?");
        const QString digits = number.match(m_rest).captured();
        if (digits.isEmpty() || !take(digits)) {
            throw std::invalid_argument(("no number at " + m_rest).toStdString());
        }
        return {{std::get<double>(parseNumber(digits)), 0}};
    }

    QString m_rest;
};

} // namespace

Vec2 calculate(const QString& markup)
{
    Calculator calculator(markup.section("\\text", 0, 0));
    const Vec2 result = calculator.sum().parts;
    if (!calculator.isDone()) {
        throw std::invalid_argument(("not all numbers: " + markup).toStdString());
    }
    return result;
}

} // namespace carom::test
