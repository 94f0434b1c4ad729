#include "tests/support/TaskCheck.h"

#include "core/task/solving/Fit.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"

#include <QRegularExpression>

#include <numbers>
#include <stdexcept>

namespace carom::test {

namespace {

/// The powers of kg, m and s.
using BasePowers = std::array<double, 3>;

struct Amount {
    double value = 0;
    BasePowers powers{};
    double slack = 0; ///< How far the rounding of its printed numbers may have moved it.
};

using Amounts = QMap<QString, Amount>;

constexpr double radiansPerDegree = std::numbers::pi / 180;

Amount raised(Amount base, double exponent)
{
    const double size = std::abs(base.value);
    const double slack = std::abs(std::pow(size + base.slack, exponent) - std::pow(size, exponent));
    std::ranges::for_each(base.powers, [&](double& power) { power *= exponent; });
    return {std::pow(base.value, exponent), base.powers, (exponent < 1 ? 2 : 1) * slack};
}

Amount times(Amount a, const Amount& b)
{
    std::ranges::transform(a.powers, b.powers, a.powers.begin(), std::plus());
    return {a.value * b.value, a.powers, a.slack * (std::abs(b.value) + b.slack) + b.slack * std::abs(a.value)};
}

/// A zero is written without its unit.
bool haveOneDimension(const Amount& a, const Amount& b)
{
    return a.powers == b.powers || a.value == 0 || b.value == 0;
}

Amount unitCalled(const QString& text)
{
    static const Amounts units{{"1", {1}},
                               {"°", {1}},
                               {"%", {0.01}},
                               {"g", {0.001, {1, 0, 0}}},
                               {"t", {1000, {1, 0, 0}}},
                               {"u", {1.66053907e-27, {1, 0, 0}}},
                               {"m", {1, {0, 1, 0}}},
                               {"s", {1, {0, 0, 1}}},
                               {"h", {3600, {0, 0, 1}}},
                               {"N", {1, {1, 1, -2}}},
                               {"J", {1, {1, 2, -2}}}};
    static const QMap<QChar, double> prefixes{{'G', 1e9},  {'M', 1e6},   {'k', 1e3}, {'c', 0.01},
                                              {'m', 1e-3}, {u'μ', 1e-6}, {'n', 1e-9}};
    static const QRegularExpression factor(R"((/?)([^/·²^\s\x{a0}\x{202f}]+)(²|\^[0-9.]+)?)");
    Amount whole{1};
    for (const QRegularExpressionMatch& match : factor.globalMatch(text)) {
        const QString name = match.captured(2);
        const Amount prefixed =
            times({prefixes.value(name.front(), std::nan(""))}, units.value(name.mid(1), {std::nan("")}));
        const double exponent =
            match.captured(3) == "²" ? 2 : (match.hasCaptured(3) ? match.captured(3).mid(1).toDouble() : 1);
        whole = times(whole, raised(units.value(name, prefixed), match.captured(1).isEmpty() ? exponent : -exponent));
    }
    return whole;
}

class SideReader {
public:
    SideReader(QString markup, const Amounts& symbols) : m_rest(std::move(markup)), m_symbols(symbols) {}

    Amount whole() { return upTo({}); }

    bool hasSymbols = false;
    int numbers = 0;

private:
    bool take(const QString& token)
    {
        const bool found = m_rest.startsWith(token);
        m_rest.remove(0, found ? token.size() : 0);
        return found;
    }
    QString takeMatch(const QRegularExpression& pattern)
    {
        const QString found = pattern.match(m_rest).captured();
        take(found);
        return found;
    }
    void require(bool holds, const QString& complaint) const
    {
        if (!holds) {
            throw std::invalid_argument(QString(complaint + " before “" + m_rest + "”").toStdString());
        }
    }

    Amount upTo(const QString& end)
    {
        Amount sum = product();
        for (bool plus = false; (plus = take(" + ") || take("+")) || take(" − ") || take("−");) {
            const Amount term = product();
            require(haveOneDimension(sum, term), "terms of two dimensions");
            sum = {sum.value + (plus ? term.value : -term.value), sum.value == 0 ? term.powers : sum.powers,
                   sum.slack + term.slack};
        }
        require(end.isEmpty() ? m_rest.isEmpty() : take(end), "no end");
        return sum;
    }

    Amount product()
    {
        static const QRegularExpression follows(R"(^(\p{L}|\\sqrt))");
        Amount result = power();
        while (take(" · ") || take("\u2009") || m_rest.contains(follows)) {
            result = times(result, power());
        }
        return result;
    }

    Amount power()
    {
        if (take("−")) {
            return times({-1}, power());
        }
        const Amount base = atom();
        return take("^{") ? raised(base, upTo("}").value) : base;
    }

    Amount function(const QString& name)
    {
        static const QMap<QString, double (*)(double)> functions{
            {"sin", [](double x) { return std::sin(x * radiansPerDegree); }},
            {"cos", [](double x) { return std::cos(x * radiansPerDegree); }},
            {"arcsin", [](double x) { return std::asin(std::clamp(x, -1.0, 1.0)) / radiansPerDegree; }},
            {"arccos", [](double x) { return std::acos(std::clamp(x, -1.0, 1.0)) / radiansPerDegree; }},
            {"arctan", [](double x) { return std::atan(x) / radiansPerDegree; }}};
        require(functions.contains(name) && take("}("), "no function");
        const Amount inner = upTo(")");
        require(haveOneDimension(inner, {1}), "a function of a dimension");
        const auto apply = functions.value(name);
        const double value = apply(inner.value);
        return {value,
                {},
                std::abs(apply(inner.value + inner.slack) - value) +
                    std::abs(apply(inner.value - inner.slack) - value) + 1e-9};
    }

    Amount number(const QString& digits)
    {
        static const QRegularExpression parts("^[0-9]+(?:[.,]([0-9]+))?(×10.*)?$");
        static const QRegularExpression unit(R"(^(\\text\{[^{}]*\}|°))");
        const QRegularExpressionMatch match = parts.match(digits);
        const double value = std::get<double>(parseNumber(digits));
        const double place =
            std::get<double>(parseNumber('1' + match.captured(2))) / std::pow(10.0, match.capturedLength(1));
        ++numbers;
        // A number with fewer digits than are shown is exact.
        return times(
            {value, {}, value < 0.999 * std::pow(10, shownDigits() - 1) * place ? 1e-9 * value : 0.500001 * place},
            unitCalled(takeMatch(unit).remove("\\text{").remove('}')));
    }

    Amount atom()
    {
        static const QRegularExpression numeral("^[0-9][0-9.,]*(×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?");
        static const QRegularExpression word("^[a-z]+");
        static const QRegularExpression symbol(R"(^Δ?\p{L}′*(_\{[^{}]*\})?\*?)");
        if (const QString digits = takeMatch(numeral); !digits.isEmpty()) {
            return number(digits);
        }
        if (take("½")) {
            return {0.5};
        }
        if (take("(")) {
            return upTo(")");
        }
        if (take("|")) {
            const Amount inner = upTo("|");
            return {std::abs(inner.value), inner.powers, inner.slack};
        }
        if (take("\\sqrt{")) {
            Amount inner = upTo("}");
            inner.value = inner.value >= -inner.slack ? std::abs(inner.value) : inner.value;
            return raised(inner, 0.5);
        }
        if (const bool isDirection = take("∠\\col{"); isDirection || take("\\frac{")) {
            const Amount first = upTo("}{");
            const Amount second = upTo("}");
            return isDirection ? Amount{std::atan2(second.value, first.value) / radiansPerDegree, {}, 1e-6}
                               : times(first, raised(second, -1));
        }
        if (take("\\text{")) {
            return function(takeMatch(word));
        }
        const QString name = takeMatch(symbol);
        require(m_symbols.contains(name), "the unknown symbol " + name);
        hasSymbols = true;
        return m_symbols.value(name);
    }

    QString m_rest;
    const Amounts& m_symbols;
};

/// What the task leaves open has the value of any one collision that fits it.
Amounts symbolsOf(const TaskAnswer& answer)
{
    Amounts symbols{{"m", {1, {1, 0, 0}}}, {"u", {1, {0, 1, -1}}}, {"g", {1, {0, 1, -2}}}, {"h", {1, {0, 1, 0}}}};
    const Fit fit(answer.shown());
    for (CellIndex index = 0; index < answer.theory().cells.size(); ++index) {
        const Cell& cell = answer.theory().cells[index];
        const StepPointer& step = answer.shown().stepOf(index);
        const Unit::Powers powers = DisplayUnit(cell.dimension).unit().powers;
        const double value =
            step ? step->value.value : (fit.samples().empty() ? std::nan("") : fit.samples().front().values[index]);
        // A body at rest may have any direction.
        symbols[cell.symbol] = {std::isnan(value) && cell.range == Cell::Range::FullTurn ? 0 : value,
                                {powers[0], powers[1], powers[2]},
                                std::isnan(value) ? 0 : 1e-9 * std::abs(value)};
    }
    return symbols;
}

QString faultIn(const Equation& line, const Amounts& symbols)
{
    std::optional<Amount> first;
    std::optional<double> calculated;
    for (const QString& side : line) {
        SideReader reader(side, symbols);
        const Amount amount = reader.whole();
        first = first.value_or(amount);
        // Directions that differ by a full turn are the same.
        const double apart = std::abs(amount.value - first->value);
        if (!(std::min(apart, std::abs(apart - 360)) <= 1.01 * (amount.slack + first->slack))) {
            return QStringLiteral("%1 is not %2").arg(amount.value, 0, 'g', 12).arg(first->value, 0, 'g', 12);
        }
        if (!haveOneDimension(amount, *first) && std::abs(amount.value) > amount.slack &&
            std::abs(first->value) > first->slack) {
            return "two dimensions";
        }
        if (const bool isResult = !reader.hasSymbols && reader.numbers == 1 && amount.value != 0;
            isResult && calculated &&
            std::abs(*calculated - amount.value) >
                amount.slack +
                    0.005 * std::abs(amount.value) * (amount.slack < 1e-8 * std::abs(amount.value) ? 1 : 0)) {
            return QStringLiteral("a calculator gives %1").arg(*calculated);
        }
        calculated = reader.hasSymbols ? std::nullopt : std::optional(amount.value);
    }
    return {};
}

} // namespace

Task taskWith(Task kind, const QStringList& entries)
{
    for (const QString& entry : entries) {
        kind = kind.with(entry.section('=', 0, 0), entry.contains('=') ? entry.section('=', 1) : "?");
    }
    return kind;
}

void TaskCheck::add(const TaskAnswer& answer, const WorkedSolution& working)
{
    Amounts symbols = symbolsOf(answer);
    for (const SolutionStep& step : working) {
        for (const Equation& line : step.equations) {
            try {
                // The coefficients of an equation for the one unknown are stated under it.
                for (const Equation& other : step.equations) {
                    if (other.size() > 1 && QStringList{"a", "b", "c"}.contains(other.front())) {
                        symbols[other.front()] = SideReader(other.back(), symbols).whole();
                    }
                }
                if (const QString fault = line.size() > 1 ? faultIn(line, symbols) : QString(); !fault.isEmpty()) {
                    falseLines << line.join(" = ") + ": " + fault;
                }
            } catch (const std::invalid_argument& error) {
                falseLines << line.join(" = ") + ": " + error.what();
            }
            lines += line.size() > 1 ? 1 : 0;
        }
    }
}

} // namespace carom::test
