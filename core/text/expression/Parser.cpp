#include "core/text/expression/Parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace carom {

namespace {

/// The longest texts also bound the depth of the tree, and so of every recursion over it. A formula's blanks do not
/// count.
constexpr qsizetype longestValue = 200;
constexpr qsizetype longestFormula = 300;

/// With the one spelling of each sign that the parser knows.
QString normalised(QString text, Notation notation)
{
    // Without its brackets, √¼ would be the root of 1, over 4.
    static const QRegularExpression fraction("([¼-¾⅐-⅞])");
    static const QRegularExpression times("[×·⋅]");
    text = withPlainSigns(text.replace(fraction, "(\\1)"));
    if (notation == Notation::Value) {
        // An x for "times" and the word sqrt must not be taken for units.
        static const QRegularExpression letterForTimes(R"((?<=[\d)\s])x(?=[\s\d(]))");
        return text.replace(letterForTimes, "*").replace(times, "*").replace("sqrt", "√");
    }
    static const QRegularExpression both(R"(\band\b)");
    static const QRegularExpression either(R"(\bor\b)");
    static const QRegularExpression negation(R"(\bnot\b)");
    // A blank between two numbers or names stays as a fault, or “1 2” would be twelve.
    static const QRegularExpression blanks("(?<![A-Za-z0-9. ]) ++| ++(?![A-Za-z0-9.])");
    text.replace(times, "*").replace(both, "&").replace(either, "|").replace(negation, "!");
    return text.remove(blanks).replace(u'′', '\'').replace(u'’', '\'');
}

/// Whether the value has a dimension. An exponent gives it none.
bool carriesUnit(const Expression& value)
{
    return value.operation == Operation::Power
               ? carriesUnit(value.left())
               : value.operation == Operation::WithUnit || std::ranges::any_of(value.operands, carriesUnit);
}

/// Descends from the loosest binding to the tightest. It reads on after an error, and keeps the first.
class Parser {
public:
    Parser(QString text, Notation notation) : m_rest(std::move(text)), m_isFormula(notation == Notation::Formula) {}

    std::variant<Expression, NumberError> whole()
    {
        Expression tree = loosest();
        if (!m_rest.trimmed().isEmpty()) {
            fail(NumberError::NotANumber);
        }
        if (m_error) {
            return *m_error;
        }
        return tree;
    }

private:
    Expression fail(NumberError error)
    {
        m_error = m_error.value_or(error);
        return {};
    }

    bool take(QStringView sign)
    {
        m_rest = std::move(m_rest).trimmed();
        const bool found = m_rest.startsWith(sign);
        m_rest.remove(0, found ? sign.size() : 0);
        return found;
    }

    QString take(const QRegularExpression& pattern)
    {
        QString found = pattern.match(m_rest).captured();
        m_rest.remove(0, found.size());
        return found;
    }

    std::optional<Operation> takeOperator(Binding binding)
    {
        for (const Operator& candidate : operators()) {
            if (candidate.binding == binding && take(candidate.sign)) {
                return candidate.operation;
            }
        }
        return std::nullopt;
    }

    /// Any number of parts, joined from the left.
    Expression chain(Binding binding, Expression (Parser::*part)())
    {
        Expression result = (this->*part)();
        while (const std::optional<Operation> operation = takeOperator(binding)) {
            result = {*operation, std::move(result), (this->*part)()};
        }
        return result;
    }

    Expression loosest() { return m_isFormula ? chain(Binding::Or, &Parser::conjunction) : sum(); }
    Expression conjunction() { return chain(Binding::And, &Parser::negation); }
    Expression negation() { return takeOperator(Binding::Not) ? Expression(Operation::Not, negation()) : comparison(); }
    Expression sum() { return chain(Binding::Sum, &Parser::product); }

    Expression comparison()
    {
        Expression left = sum();
        const std::optional<Operation> operation = takeOperator(Binding::Comparison);
        return operation ? Expression(*operation, std::move(left), sum()) : std::move(left);
    }

    Expression product()
    {
        Expression result = withUnit(power());
        while (const std::optional<Operation> operation = takeOperator(Binding::Product)) {
            // "1/2 kg" is half a kilogram, but "3 m / 2 s" is a speed.
            result = carriesUnit(result) ? Expression(*operation, std::move(result), withUnit(power()))
                                         : withUnit({*operation, std::move(result), power()});
        }
        return result;
    }

    Expression withUnit(Expression amount)
    {
        static const QRegularExpression symbols(
            R"(^\s*(?:[\p{L}°%]+(?:\^-?\d|(?:-1|(?<=s)-?2)\s*$)?(?:\s*[/*]?\s*(?=\p{L})(?![a-z]{3,}\())?)+)");
        const QString text = m_isFormula ? QString() : take(symbols);
        if (text.isEmpty()) {
            return amount;
        }
        const std::variant<Unit, NumberError> unit = readUnit(text);
        if (const auto* error = std::get_if<NumberError>(&unit)) {
            return fail(*error);
        }
        Expression result(Operation::WithUnit, std::move(amount));
        result.unit = std::get<Unit>(unit);
        return result;
    }

    Expression power()
    {
        if (take(u"-")) {
            return -power();
        }
        if (take(u"+")) {
            return power();
        }
        Expression base = operand();
        return take(u"^") ? Expression(Operation::Power, std::move(base), power()) : std::move(base);
    }

    Expression operand()
    {
        if (take(u"√")) {
            return root(operand());
        }
        if (take(u"(")) {
            Expression inner = loosest();
            return take(u")") ? std::move(inner) : fail(NumberError::NotANumber);
        }
        static const QRegularExpression letters("^[A-Za-z]+[0-9]*'?");
        if (const QString word = take(letters); !word.isEmpty()) {
            return functionOrName(word);
        }
        static const QRegularExpression numeral("^[0-9.]+(?:[eE][-+]?[0-9]+)?");
        const std::variant<double, NumberError> number = parseDecimal(take(numeral));
        const auto* error = std::get_if<NumberError>(&number);
        return error ? fail(*error) : std::get<double>(number);
    }

    Expression functionOrName(const QString& word)
    {
        if (const auto function = std::ranges::find(operators(), word, &Operator::sign);
            function != operators().end()) {
            return m_rest.trimmed().startsWith('(') ? Expression(function->operation, operand())
                                                    : fail(NumberError::NotANumber);
        }
        bool isNumber = false; // The words inf and nan are.
        const double number = word.toDouble(&isNumber);
        return !m_isFormula ? fail(NumberError::NotANumber) : (isNumber ? number : Expression(word));
    }

    QString m_rest;
    bool m_isFormula;
    std::optional<NumberError> m_error;
};

} // namespace

std::variant<Expression, NumberError> parseExpression(const QString& text, Notation notation)
{
    if (notation == Notation::Value && text.size() > longestValue) {
        return NumberError::NotANumber;
    }
    // A formula is read in every language, so nothing tells whether 1,500 has a mark between thousands.
    static const QRegularExpression unclearComma(R"((?<![\d.])[1-9]\d{0,2},\d{3}(?!\d))");
    if (notation == Notation::Formula && text.contains(unclearComma)) {
        return NumberError::SeveralMarks;
    }
    QString plain = normalised(text, notation);
    if (notation == Notation::Formula && plain.size() > longestFormula) {
        return NumberError::NotANumber;
    }
    return Parser(std::move(plain), notation).whole();
}

} // namespace carom
