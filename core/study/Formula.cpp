#include "core/study/Formula.h"

#include "core/text/Formatting.h"

#include <QRegularExpression>

namespace carom {

namespace {

/// It also bounds the depth of the recursion.
constexpr qsizetype longestFormula = 300;

const QRegularExpression& logicalWords()
{
    static const QRegularExpression words(R"(\b(?:and|or|not)\b)");
    return words;
}

/// Without blanks, with one sign for each logical word, and with the primes and minus signs of other keyboards.
QString compact(QString formula)
{
    static const QRegularExpression both(R"(\band\b)");
    static const QRegularExpression either(R"(\bor\b)");
    static const QRegularExpression negation(R"(\bnot\b)");
    if (formula.contains(logicalWords())) {
        formula.replace(both, "&").replace(either, "|").replace(negation, "!");
    }
    return formula.remove(' ').replace(u'′', '\'').replace(u'’', '\'').replace(u'−', '-');
}

bool isAbout(double a, double b)
{
    return std::abs(a - b) <= (a == 0 || b == 0 ? 0.005 : 0.01 * std::max(std::abs(a), std::abs(b)));
}

/// It reads on after a fault, which it only notes.
class Parser {
public:
    Parser(const QString& formula, const Variables& variables) : m_rest(compact(formula)), m_variables(variables) {}

    /// Nothing if the formula is malformed or has an unknown name. The value need not be finite.
    std::optional<double> whole()
    {
        const double value = m_rest.size() <= longestFormula ? alternatives() : fault();
        return m_rest.isEmpty() && !m_faulty ? std::optional(value) : std::nullopt;
    }

private:
    double fault()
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
    double alternatives()
    {
        double value = conjunction();
        while (take('|')) {
            const double next = conjunction();
            value = std::abs(value) > 0 || std::abs(next) > 0 ? 1 : value + next;
        }
        return value;
    }

    double conjunction()
    {
        double value = negation();
        while (take('&')) {
            const double next = negation();
            value = value == 0 || next == 0 ? 0 : (std::isnan(value + next) ? value + next : 1);
        }
        return value;
    }

    double negation()
    {
        if (!take('!')) {
            return comparison();
        }
        const double value = negation();
        return std::isnan(value) ? value : static_cast<double>(value == 0);
    }

    double comparison()
    {
        const double left = sum();
        const bool about = take('~');
        const bool less = !about && take('<');
        const bool greater = !about && !less && take('>');
        const bool same = about || take('=');
        if (!less && !greater && !same) {
            return left;
        }
        const double right = sum();
        const bool equal =
            about ? isAbout(left, right) : std::abs(left - right) <= 1e-9 * std::max(std::abs(left), std::abs(right));
        const bool holds = equal ? same : (left < right ? less : greater);
        return std::isnan(left + right) ? left + right : static_cast<double>(holds);
    }

    double sum()
    {
        double value = product();
        for (bool plus = take('+'); plus || take('-'); plus = take('+')) {
            const double next = product();
            value = withoutNoise(plus ? value + next : value - next, 100 * next);
        }
        return value;
    }

    double product()
    {
        double value = factor();
        for (bool times = take('*'); times || take('/'); times = take('*')) {
            value = times ? value * factor() : value / factor();
        }
        return value;
    }

    double bracketed()
    {
        const double value = alternatives();
        return take(')') ? value : fault();
    }

    double factor()
    {
        if (take('-')) {
            return -factor();
        }
        const double base = operand();
        return take('^') ? std::pow(base, factor()) : base;
    }

    double operand()
    {
        if (take('(')) {
            return bracketed();
        }
        static const QRegularExpression token("^([0-9.]+(?:[eE][-+]?[0-9]+)?|[A-Za-z]+[0-9]*'?)");
        const QString word = token.match(m_rest).captured();
        m_rest.remove(0, word.size());
        if (word == "abs" || word == "sqrt" || word == "asin") {
            const double argument = take('(') ? bracketed() : fault();
            return word == "abs"
                       ? std::abs(argument)
                       : (word == "sqrt" ? std::sqrt(argument)
                                         : std::asin(std::clamp(argument, -1.0, 1.0)) * 180 / std::numbers::pi);
        }
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        const std::optional<double> value = isNumber ? number : m_variables(word);
        return value ? *value : fault();
    }

    QString m_rest;
    const Variables& m_variables;
    bool m_faulty = false;
};

} // namespace

std::optional<double> evaluate(const QString& formula, const Variables& variables)
{
    const std::optional<double> value = Parser(formula, variables).whole();
    return value && std::isfinite(*value) ? std::optional(*value + 0.0) : std::nullopt;
}

bool isWellFormed(const QString& formula, const Variables& variables)
{
    return Parser(formula, variables).whole().has_value();
}

bool usesLaterSyntax(const QString& formula)
{
    static const QRegularExpression later(R"([&|!~^′’−]|[<>]=|stick)");
    return formula.contains(later) || formula.contains(logicalWords());
}

} // namespace carom
