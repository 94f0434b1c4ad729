#include "core/study/Formula.h"

#include "core/scene/Limits.h"

#include <QRegularExpression>

namespace carom {

namespace {

/// It also bounds the depth of the recursion.
constexpr qsizetype longestFormula = 300;

/// Without blanks, with one sign for each logical word, and with the primes and minus signs of other keyboards.
QString compact(QString formula)
{
    static const QRegularExpression both(R"(\band\b)");
    static const QRegularExpression either(R"(\bor\b)");
    static const QRegularExpression negation(R"(\bnot\b)");
    // A blank between two numbers or names stays as a fault, or “1 2” would be twelve.
    static const QRegularExpression blanks("(?<![A-Za-z0-9. ]) ++| ++(?![A-Za-z0-9.])");
    static const QRegularExpression logicalWord(R"(\b(?:and|or|not)\b)");
    if (formula.contains(logicalWord)) {
        formula.replace(both, "&").replace(either, "|").replace(negation, "!");
    }
    return formula.remove(blanks).replace(u'′', '\'').replace(u'’', '\'').replace(u'−', '-');
}

bool isAbout(double a, double b)
{
    return std::abs(a - b) <= (a == 0 || b == 0 ? 0.005 : 0.01 * std::max(std::abs(a), std::abs(b)));
}

/// A zero stands for one by the laws, so nothing else equals it.
Estimate operator+(Estimate a, Estimate b)
{
    const double sum = a.value + b.value;
    const double error = a.error + b.error;
    const bool cancels = a.value != 0 && b.value != 0 && std::isfinite(sum) && std::abs(sum) <= error;
    const bool turns = a.sense == Sense::Direction || b.sense == Sense::Direction;
    return {cancels ? 0 : sum, error, turns ? Sense::Direction : Sense::Signed};
}

Estimate operator-(Estimate a)
{
    return {-a.value, a.error, a.sense == Sense::Direction ? a.sense : Sense::Signed};
}

/// A force over a mass is the size of an acceleration, but a momentum over a speed is no size of anything.
Sense senseOfProduct(Estimate a, Estimate b)
{
    const bool keeps = (a.sense == Sense::Magnitude) != (b.sense == Sense::Magnitude) && a.value >= 0 && b.value >= 0;
    return keeps ? Sense::Magnitude : Sense::Signed;
}

Estimate operator*(Estimate a, Estimate b)
{
    return {a.value * b.value, a.error * std::abs(b.value) + b.error * std::abs(a.value), senseOfProduct(a, b)};
}

Estimate operator/(Estimate a, Estimate b)
{
    const double quotient = a.value / b.value;
    return {quotient, (a.error + b.error * std::abs(quotient)) / std::abs(b.value), senseOfProduct(a, b)};
}

Estimate power(Estimate base, double exponent)
{
    const double value = exponent == 0.5 ? std::sqrt(base.value) : std::pow(base.value, exponent);
    return {value, base.value == 0 ? 0 : std::abs(value * exponent / base.value) * base.error,
            exponent == 0.5 ? Sense::Magnitude : Sense::Signed};
}

/// In degrees.
Estimate arcSine(Estimate sine)
{
    const auto degrees = [](double value) { return std::asin(std::clamp(value, -1.0, 1.0)) * 180 / std::numbers::pi; };
    return {std::abs(sine.value) <= 1 + sine.error ? degrees(sine.value) : std::nan(""),
            (degrees(sine.value + sine.error) - degrees(sine.value - sine.error)) / 2};
}

/// It reads on after a fault, which it only notes.
class Parser {
public:
    Parser(const QString& formula, const Variables& variables) : m_rest(compact(formula)), m_variables(variables) {}

    /// Nothing if the formula is malformed or has an unknown name. The value need not be finite.
    std::optional<Estimate> whole()
    {
        const Estimate result = m_rest.size() <= longestFormula ? alternatives() : fault();
        return m_rest.isEmpty() && !m_faulty ? std::optional(result) : std::nullopt;
    }

private:
    Estimate fault()
    {
        m_faulty = true;
        return std::nan("");
    }

    bool take(QChar sign)
    {
        const bool found = m_rest.startsWith(sign);
        m_rest.remove(0, found ? 1 : 0);
        return found;
    }

    // One part that decides the whole makes up for another that has no value.
    Estimate alternatives()
    {
        Estimate result = conjunction();
        while (take('|')) {
            const double next = conjunction().value;
            result = std::abs(result.value) > 0 || std::abs(next) > 0 ? 1 : result.value + next;
        }
        return result;
    }

    Estimate conjunction()
    {
        Estimate result = negation();
        while (take('&')) {
            const double value = result.value;
            const double next = negation().value;
            result = value == 0 || next == 0 ? 0 : (std::isnan(value + next) ? value + next : 1);
        }
        return result;
    }

    Estimate negation()
    {
        if (!take('!')) {
            return comparison();
        }
        const double value = negation().value;
        return std::isnan(value) ? value : static_cast<double>(value == 0);
    }

    Estimate comparison()
    {
        const Estimate left = sum();
        const bool about = take('~');
        const bool less = !about && take('<');
        const bool greater = !about && !less && take('>');
        const bool same = about || take('=');
        if (!less && !greater && !same) {
            return left;
        }
        const Estimate right = sum();
        const double excess = (left + -right).value;
        const bool equal = about ? isAbout(left.value, right.value) : excess == 0;
        const bool holds = equal ? same : (excess < 0 ? less : greater);
        return std::isnan(excess) ? excess : static_cast<double>(holds);
    }

    Estimate sum()
    {
        Estimate result = product();
        for (bool plus = take('+'); plus || take('-'); plus = take('+')) {
            result = result + (plus ? product() : -product());
        }
        return result;
    }

    Estimate product()
    {
        Estimate result = factor();
        for (bool times = take('*'); times || take('/'); times = take('*')) {
            result = times ? result * factor() : result / factor();
        }
        return result;
    }

    Estimate bracketed()
    {
        const Estimate result = alternatives();
        return take(')') ? result : fault();
    }

    Estimate factor()
    {
        if (take('-')) {
            return -factor();
        }
        const Estimate base = operand();
        return take('^') ? power(base, factor().value) : base;
    }

    Estimate operand()
    {
        if (take('(')) {
            return bracketed();
        }
        static const QRegularExpression token("^([0-9.]+(?:[eE][-+]?[0-9]+)?|[A-Za-z]+[0-9]*'?)");
        const QString word = token.match(m_rest).captured();
        m_rest.remove(0, word.size());
        if (word == "abs" || word == "sqrt" || word == "asin") {
            const Estimate argument = take('(') ? bracketed() : fault();
            return word == "abs" ? Estimate(std::abs(argument.value), argument.error, Sense::Magnitude)
                                 : (word == "sqrt" ? power(argument, 0.5) : arcSine(argument));
        }
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        const std::optional<Estimate> known =
            isNumber ? Estimate(number, tolerance::epsilon * number) : m_variables(word);
        return known ? *known : fault();
    }

    QString m_rest;
    const Variables& m_variables;
    bool m_faulty = false;
};

} // namespace

std::optional<Estimate> estimate(const QString& formula, const Variables& variables)
{
    const std::optional<Estimate> result = Parser(formula, variables).whole();
    return result && std::isfinite(result->value) ? result : std::nullopt;
}

std::optional<double> evaluate(const QString& formula, const Variables& variables)
{
    const std::optional<Estimate> result = estimate(formula, variables);
    return result ? std::optional(result->value + 0.0) : std::nullopt;
}

bool isWellFormed(const QString& formula, const Variables& variables)
{
    return Parser(formula, variables).whole().has_value();
}

} // namespace carom
