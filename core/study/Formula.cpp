#include "core/study/Formula.h"

#include "core/text/Formatting.h"

#include <QRegularExpression>

namespace carom {

namespace {

/// It also bounds the depth of the recursion.
constexpr qsizetype longestFormula = 300;

/// It reads on after a fault, which it only notes.
class Parser {
public:
    Parser(const QString& formula, const Variables& variables)
        : m_rest(QString(formula).remove(' ')), m_variables(variables)
    {
    }

    /// Nothing if the formula is malformed or has an unknown name. The value need not be finite.
    std::optional<double> whole()
    {
        const double value = m_rest.size() <= longestFormula ? comparison() : fault();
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

    double comparison()
    {
        const double left = sum();
        const QChar sign = m_rest.isEmpty() ? QChar() : m_rest.front();
        if (!take('<') && !take('>') && !take('=')) {
            return left;
        }
        const double right = sum();
        const bool equal = std::abs(left - right) <= 1e-9 * std::max(std::abs(left), std::abs(right));
        const bool holds = sign == '=' ? equal : !equal && (sign == '<') == (left < right);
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
        const double value = comparison();
        return take(')') ? value : fault();
    }

    double factor()
    {
        if (take('-')) {
            return -factor();
        }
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

QString fillIn(const QString& text, const Variables& variables)
{
    static const QRegularExpression placeholder(R"(\{([^{}:]*[A-Za-z][^{}:]*)(?::([1-9]))?\}( (?=[A-Za-z%]))?)");
    static const QRegularExpression given("^((m|r|x|y|vx|vy|spring)[0-9]+|e|eWall|k)$");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        if (const auto value = Parser(match.captured(1), variables).whole()) {
            const QString number =
                match.capturedLength(2) > 0
                    ? formatNumber(*value, match.captured(2).toInt())
                    : (given.match(match.captured(1)).hasMatch() ? formatGiven(*value) : formatNumber(*value));
            // A number stays on one line with its unit.
            result += text.mid(done, match.capturedStart() - done) +
                      (std::isfinite(*value) ? number : QStringLiteral("?")) +
                      QString(match.capturedLength(3), u'\u00a0');
            done = match.capturedEnd();
        }
    }
    return result + text.mid(done);
}

} // namespace carom
