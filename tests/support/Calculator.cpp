#include "tests/support/Calculator.h"

#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"

#include <QRegularExpression>

#include <numbers>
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
        for (bool times = false; (times = take(" · ")) || take(" / ");) {
            const Value next = times ? power() : Value{{1 / power().parts.x, 0}};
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
        if (take("π")) {
            return {{std::numbers::pi, 0}};
        }
        if (take("√")) {
            return {{std::sqrt(atom().parts.x), 0}};
        }
        if (take("\\text{arccos}(")) {
            return {{std::acos(closedBy(")").parts.x) * 180 / std::numbers::pi, 0}};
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

QString withoutUnit(QString markup)
{
    static const QRegularExpression unit(R"(\\text\{[^{}]*\}$)");
    return markup.remove(unit);
}

double placeOfShownDigits(double value)
{
    return std::pow(10.0, std::floor(std::log10(std::abs(value)) + 1e-12) + 1 - shownDigits());
}

/// The place value of the last digit that counts in a number. One that is exact is printed without its last zeros.
double lastPlaceOf(const QString& number)
{
    static const QRegularExpression parts("^−?[0-9]+(?:[.,]([0-9]+))?(×10.*)?$");
    const QRegularExpressionMatch match = parts.match(number);
    const double printed = calculate('1' + match.captured(2)).x / std::pow(10.0, match.capturedLength(1));
    return std::min(printed, placeOfShownDigits(calculate(number).x));
}

/// What a side would come to if nothing in it cancelled.
double sizeOf(QString side)
{
    return maxNorm(calculate(side.replace(" − ", " + ").remove(u'−')));
}

/// A half may go either way, since binary fractions decide which side of it a calculation ends on.
bool isRoundingOf(const QString& number, double calculated, const QString& side)
{
    const double printed = calculate(number).x;
    return printed == 0 ? std::abs(calculated) <= std::min(0.01 * sizeOf(side), 0.5)
                        : std::abs(calculated - printed) <= 0.500001 * lastPlaceOf(number);
}

/// A side of a lesson's equation in the signs of a working; empty if it has a symbol or a word.
QString numbersOf(QString side)
{
    static const QRegularExpression unit(R"((?<=[0-9⁰¹²³⁴⁵⁶⁷⁸⁹])\x{a0}(kg·m/s|m/s²|m/s|N·s|kg|mm|[NJsm]))");
    static const QRegularExpression square("(?<=\\))²");
    static const QRegularExpression letter(R"((?!π)\p{L})");
    side = side.remove(unit).replace(" × ", " · ").replace(square, "^{2}").replace("π·", "π · ").trimmed();
    return side.contains(letter) ? QString() : side.replace("−−", "");
}

/// Whether the last two sides are one value in two units.
bool endsInConversion(const Equation& line)
{
    const auto hasUnit = [](const QString& side) { return withoutUnit(side) != side; };
    return line.size() > 2 && std::all_of(line.end() - 2, line.end(), hasUnit);
}

/// The size of the side's unit in SI units and degrees, from a table of its own.
double sizeOfUnitIn(const QString& side)
{
    static const QMap<QString, double> sizes{{"kg", 1},
                                             {"t", 1000},
                                             {"g", 0.001},
                                             {"m", 1},
                                             {"cm", 0.01},
                                             {"s", 1},
                                             {"min", 60},
                                             {"m/s", 1},
                                             {"km/h", 1 / 3.6},
                                             {"cm/s", 0.01},
                                             {"mph", 1609.344 / 3600},
                                             {"m/s²", 1},
                                             {"cm/s²", 0.01},
                                             {"kg·m/s", 1},
                                             {"t·km/h", 1000 / 3.6},
                                             {"g·cm/s", 1e-5},
                                             {"N·s", 1},
                                             {"N", 1},
                                             {"J", 1},
                                             {"°", 1},
                                             {"rad", 180 / std::numbers::pi}};
    static const QMap<QChar, double> prefixes{{'G', 1e9},  {'M', 1e6},   {'k', 1e3},
                                              {'m', 1e-3}, {u'μ', 1e-6}, {'n', 1e-9}};
    const QString unit = side.section("\\text{", -1).chopped(1).trimmed();
    return sizes.value(unit, prefixes.value(unit.front(), std::nan("")) * sizes.value(unit.mid(1), std::nan("")));
}

/// Whether the numbers of `side`, times `factor`, give the number or the column in `result`.
bool leadsTo(const QString& side, double factor, const QString& result)
{
    static const QRegularExpression column(R"(^\\col\{(.*)\}\{(.*)\}$)");
    const Vec2 calculated = calculate(side) * factor;
    const QRegularExpressionMatch parts = column.match(withoutUnit(result));
    return parts.hasMatch() ? isRoundingOf(parts.captured(1), calculated.x, side) &&
                                  isRoundingOf(parts.captured(2), calculated.y, side)
                            : isRoundingOf(withoutUnit(result), calculated.x, side);
}

} // namespace

WorkedSolution inSiAlone(WorkedSolution working)
{
    std::erase_if(working, [](const SolutionStep& step) { return step.kind == SolutionStep::Kind::Conversion; });
    for (SolutionStep& step : working) {
        for (Equation& line : step.equations) {
            line.resize(line.size() - (endsInConversion(line) ? 1 : 0));
        }
    }
    return working;
}

void EquationCheck::add(const WorkedSolution& working)
{
    for (const SolutionStep& step : working) {
        for (const Equation& line : step.equations) {
            bool holds = true;
            qsizetype sides = line.size();
            if (endsInConversion(line)) {
                ++unitsConverted;
                --sides;
                holds =
                    leadsTo(line[sides - 1], sizeOfUnitIn(line[sides - 1]) / sizeOfUnitIn(line[sides]), line[sides]);
            }
            if (sides == 4) {
                ++sidesCalculated;
                holds = holds && sizeOfUnitIn(line[3]) == 1 && leadsTo(line[2], 1, line[3]);
            }
            if (!holds) {
                falseOnes << line.join(" = ");
            }
        }
    }
}

void EquationCheck::add(const QString& text)
{
    static const QRegularExpression betweenEquations("[;:⇒；：]");
    static const QRegularExpression betweenSides("[=≈]");
    static const QRegularExpression oneNumber("^−?[0-9.,]+(×10[^ ]*)?$");
    for (const QString& equation : text.split(betweenEquations)) {
        QStringList sides = equation.split(betweenSides);
        std::ranges::transform(sides, sides.begin(), numbersOf);
        sides.removeAll(QString());
        sidesCalculated += static_cast<int>(sides.size());
        for (qsizetype k = 0; k + 1 < sides.size(); ++k) {
            const double calculated = calculate(sides[k]).x;
            const double result = calculate(sides.back()).x;
            const double off = std::abs(calculated - result);
            const bool holds = equation.contains(u'≈')            ? off <= 0.01 * std::abs(result)
                               : sides.back().contains(oneNumber) ? isRoundingOf(sides.back(), calculated, sides[k])
                                                                  : off <= placeOfShownDigits(result);
            if (!holds) {
                falseOnes << equation.trimmed();
            }
        }
    }
}

Vec2 calculate(const QString& markup)
{
    Calculator calculator(withoutUnit(markup));
    const Vec2 result = calculator.sum().parts;
    if (!calculator.isDone()) {
        throw std::invalid_argument(("not all numbers: " + markup).toStdString());
    }
    return result;
}

} // namespace carom::test
