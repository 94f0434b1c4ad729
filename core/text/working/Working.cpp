#include "core/text/working/Working.h"

#include "core/text/expression/Typesetting.h"
#include "core/text/numbers/Digits.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

#include <numbers>

namespace carom {

namespace {

struct WorkingWords {
    Q_DECLARE_TR_FUNCTIONS(carom::WorkedSolution)
};

using SymbolValue = Working::Value;

Vec2 withoutSigns(Vec2 vector)
{
    return {std::abs(vector.x), std::abs(vector.y)};
}

/// A part gets at least `digits`. A start value keeps all its own, and a part that lies at a half gets one more place.
int digitsOfPart(const SymbolValue& value, double part, int digits)
{
    return std::max({digits, digitsClearOfHalf(part, shownDigits()),
                     value.origin == Working::Origin::Typed ? digitsOfGiven(part) : 0});
}

QString numberMarkup(const SymbolValue& value, int digits)
{
    const auto written = [&](double part) { return formatNumber(part, digitsOfPart(value, part, digits)); };
    return value.isVector ? QStringLiteral("\\col{%1}{%2}").arg(written(value.parts.x), written(value.parts.y))
                          : written(value.parts.x);
}

QString withUprightUnit(const QString& number, const DisplayUnit& unit)
{
    return unit.symbol().isEmpty() ? number : number + "\\text{" + withUnit({}, unit.symbol()) + '}';
}

/// The value that quantityMarkup() shows.
Vec2 asPrinted(const SymbolValue& value, int digits)
{
    if (!value.spelling.exact.isEmpty()) {
        return value.parts;
    }
    const auto rounded = [&](double part) { return asFormatted(part, digitsOfPart(value, part, digits)); };
    return {rounded(value.parts.x), rounded(value.parts.y)};
}

/// What a formula comes to.
struct Calculated {
    Vec2 parts;
    Vec2 uncancelled; ///< What it would come to if no number took away from another.
    double size = 0;
    bool isVector = false;

    /// Whether a calculator that shows this shows `result`, once it is rounded as that is printed.
    bool readsAs(const SymbolValue& result, int digits) const
    {
        const auto holdsIn = [&](double Vec2::* part) {
            const double wanted = result.parts.*part;
            const int allowed = digitsOfPart(result, wanted, digits);
            const int printed = result.origin == Working::Origin::Typed ? digitsInUse(wanted, allowed) : allowed;
            return roundsTo(parts.*part, wanted, printed, uncancelled.*part);
        };
        return holdsIn(&Vec2::x) && holdsIn(&Vec2::y);
    }
};

/// The operations that workings use. One with a single operand ignores `b`.
Calculated applyOperation(Operation operation, const Calculated& a, const Calculated& b)
{
    const auto by = [&](const auto& function, double size, bool isVector) {
        return Calculated{function(a.parts, b.parts), withoutSigns(function(a.uncancelled, b.uncancelled)), size,
                          isVector};
    };
    switch (operation) {
    case Operation::Negation:
        return {-a.parts, a.uncancelled, a.size, a.isVector};
    case Operation::Sum:
        return by(std::plus(), a.size + b.size, a.isVector);
    case Operation::Difference:
        return {a.parts - b.parts, a.uncancelled + b.uncancelled, a.size + b.size, a.isVector};
    case Operation::Product:
        return by([&](Vec2 u, Vec2 v) { return !a.isVector ? v * u.x : (b.isVector ? Vec2{dot(u, v), 0} : u * v.x); },
                  std::max(a.size * maxNorm(b.parts), b.size * maxNorm(a.parts)), a.isVector != b.isVector);
    case Operation::Quotient:
        return by([](Vec2 u, Vec2 v) { return u / v.x; }, a.size / std::abs(b.parts.x), a.isVector);
    case Operation::Power:
        return by([](Vec2 u, Vec2 v) { return Vec2{std::pow(u.x, v.x), 0}; }, std::pow(a.size, b.parts.x), false);
    case Operation::Root:
        return by([](Vec2 u, Vec2) { return Vec2{std::sqrt(u.x), 0}; }, std::sqrt(a.size), false);
    case Operation::Absolute:
    case Operation::Degrees:
        return {{valueOf(operation, a.parts.x, 0), 0}, a.uncancelled, a.size};
    default: {
        const double size = operation == Operation::Sine || operation == Operation::Cosine ? 1 : 180;
        const double value = valueOf(operation, a.parts.x, b.parts.x);
        return {{value, 0}, {value == 0 ? size : std::abs(value), 0}, size};
    }
    }
}

/// With the values as they are printed at so many digits, or without `digits` as they are. A symbol without a value
/// counts as a scalar 0.
Calculated calculated(const Expression& formula, const std::map<QString, SymbolValue>& values,
                      std::optional<int> digits)
{
    if (!formula.operands.empty()) {
        const Calculated a = calculated(formula.left(), values, digits);
        return applyOperation(formula.operation, a,
                              formula.operands.size() > 1 ? calculated(formula.right(), values, digits) : a);
    }
    const auto known = values.find(formula.name);
    if (known == values.end()) {
        return {{formula.number, 0}, {std::abs(formula.number), 0}, std::abs(formula.number)};
    }
    const SymbolValue& value = known->second;
    return {digits ? asPrinted(value, *digits) : value.parts, withoutSigns(value.parts), value.size, value.isVector};
}

/// The value with its parts as numbers of `unit`.
SymbolValue inUnit(SymbolValue value, const DisplayUnit& unit)
{
    value.parts = {unit.fromSi(value.parts.x), unit.fromSi(value.parts.y)};
    return value;
}

/// The fewest digits of `from` that make "from = to" true as printed. Nothing if there is nothing to convert.
std::optional<int> digitsToConvert(const SymbolValue& from, const SymbolValue& to)
{
    if (from.parts == to.parts) {
        return std::nullopt;
    }
    const double factor = maxNorm(to.parts) / maxNorm(from.parts);
    return fewestDigitsThat([&](int digits) {
        // No formula leads reliably to a result that lies at a half.
        const bool isClear = digits == shownDigits() || (digitsClearOfHalf(from.parts.x, digits) == digits &&
                                                         digitsClearOfHalf(from.parts.y, digits) == digits);
        return isClear && Calculated{asPrinted(from, digits) * factor, {}}.readsAs(to, shownDigits());
    });
}

/// How a result ends: in SI units, and then perhaps in the unit in which the scene shows it.
struct ResultSides {
    int digitsInSi = shownDigits();
    Equation sides;
};

ResultSides sidesOfResult(const SymbolValue& result, const DisplayUnit& unit)
{
    const SymbolValue shown = inUnit(result, unit);
    const std::optional<int> needed = digitsToConvert(result, shown);
    const int digits = needed.value_or(shownDigits());
    Equation sides{quantityMarkup(result, digits)};
    if (needed) {
        sides << withUprightUnit(numberMarkup(shown, shownDigits()), unit);
    }
    return {digits, sides};
}

const Scene& sceneWithoutUnits()
{
    static const Scene scene;
    return scene;
}

/// The unit that the user has chosen, or one with a prefix. A power of ten is left to the number.
DisplayUnit finalUnitOf(const Scene& scene, const SymbolValue& result)
{
    if (result.spelling.unit) {
        return *result.spelling.unit;
    }
    const DisplayUnit unit = unitIn(scene, result.dimension, maxNorm(result.parts));
    return std::ranges::count(DisplayUnit::all(result.dimension), unit) > 0 ? unit : DisplayUnit(result.dimension);
}

} // namespace

Working::Working() : m_scene(sceneWithoutUnits()) {}

QString quantityMarkup(const Working::Value& value, int digits)
{
    const auto& [exact, letters, unit, shown, known] = value.spelling;
    QString number = numberMarkup(value, digits);
    if (!exact.isEmpty() || letters.isEmpty()) {
        return exact.isEmpty()
                   ? withUprightUnit(number, value.dimension == Dimension::None ? DisplayUnit(unit) : value.dimension)
                   : exact;
    }
    if (unit.isEmpty()) {
        return number + u'\u2009' + letters;
    }
    const QString sign = number.startsWith(u'−') ? "−" : "";
    return sign + letters + " · " + withUprightUnit(number.remove(0, sign.size()), DisplayUnit(unit));
}

Expression Working::know(const QString& symbol, Value value)
{
    if (const auto own = m_spellings.find(symbol); own != m_spellings.end()) {
        value.spelling = own->second;
        value.parts.x = own->second.value.value_or(value.parts.x);
    }
    const Vec2 exact = value.parts;
    value.parts = withoutNoise(exact, {value.size, value.size});
    value.size = std::max(value.size, maxNorm(exact));
    m_values[symbol] = value;
    return Expression(symbol);
}

Expression Working::scalar(const QString& symbol, double value, Dimension dimension, Origin origin, double size)
{
    return know(symbol, {{value, 0}, false, dimension, origin, size});
}

Expression Working::vector(const QString& symbol, Vec2 value, Dimension dimension, Origin origin, double size)
{
    return know(symbol, {value, true, dimension, origin, size});
}

Expression Working::angle(const QString& symbol, Vec2 unit)
{
    constexpr double fewTurns = 1e3; // Degrees. An angle that is noise beside them reads 0.
    return scalar(symbol, degreesOf(unit), Dimension::Angle, Origin::Found, fewTurns);
}

Expression Working::ratio(const QString& function, const QString& angle, double value)
{
    return scalar("\\text{" + function + "}\u2009" + angle, value, Dimension::None, Origin::Found, 1);
}

QString Working::symbolsOf(const Expression& expression) const
{
    const auto isVector = [this](const Expression& part) { return calculated(part, m_values, {}).isVector; };
    const auto needsDot = [&](const Expression& product) { return std::ranges::all_of(product.operands, isVector); };
    return markupOf(expression, {std::identity(), needsDot});
}

void Working::convertGivensIn(const Expression& expression)
{
    for (const QString& symbol : namesIn(expression)) {
        const Value& given = m_values[symbol];
        if (given.origin == Origin::Found ||
            std::ranges::any_of(m_conversions, [&](const Equation& done) { return done.front() == symbol; })) {
            continue;
        }
        const DisplayUnit unit = unitIn(m_scene, given.dimension);
        const Value shown = inUnit(given, unit);
        if (const std::optional<int> digits = digitsToConvert(shown, given)) {
            m_conversions.push_back({symbol, withUprightUnit(numberMarkup(shown, *digits), unit),
                                     withUprightUnit(numberMarkup(given, shownDigits()), given.dimension)});
        }
    }
}

Expression Working::state(const Expression& symbol)
{
    convertGivensIn(symbol);
    const Value& value = m_values[symbol.name];
    if (const std::optional<DisplayUnit>& typed = value.spelling.unit; typed && value.origin != Origin::Found) {
        const Value shown = inUnit(value, *typed);
        if (const std::optional<int> digits = digitsToConvert(shown, value)) {
            write({symbol.name, withUprightUnit(numberMarkup(shown, *digits), *typed),
                   quantityMarkup(value, shownDigits())});
            return symbol;
        }
    }
    const DisplayUnit unit = value.origin == Origin::Found ? finalUnitOf(m_scene, value) : value.dimension;
    write(Equation{symbol.name} + sidesOfResult(value, unit).sides);
    return symbol;
}

void Working::stateGivens(const std::vector<Expression>& givens)
{
    if (isUpright(m_scene)) {
        begin(m_scene.sections.front().slope > 0 ? WorkingWords::tr("Given, with up as positive:")
                                                 : WorkingWords::tr("Given, with down as positive:"));
    } else {
        begin(m_scene.track ? WorkingWords::tr("Given, with right as positive:")
                            : WorkingWords::tr("Given at the moment of contact:"));
    }
    for (const Expression& given : givens) {
        state(given);
    }
}

Expression Working::define(const QString& symbol, const Expression& formula, Dimension dimension, bool isFinal)
{
    convertGivensIn(formula);
    const Calculated exact = calculated(formula, m_values, {});
    know(symbol,
         {{exact.parts.x, exact.isVector ? exact.parts.y : 0}, exact.isVector, dimension, Origin::Found, exact.size});
    const Value& result = m_values[symbol];
    const ResultSides end = sidesOfResult(result, isFinal ? finalUnitOf(m_scene, result) : dimension);
    Equation equation{symbol, symbolsOf(formula)};
    // Where too much cancels, no digits lead to the result.
    if (const std::optional<int> needed = fewestDigitsThat(
            [&](int digits) { return calculated(formula, m_values, digits).readsAs(result, end.digitsInSi); })) {
        const auto number = [&, digits = *needed](const QString& name) {
            return (m_spellings.empty() ? numberMarkup : quantityMarkup)(m_values.at(name), digits);
        };
        const QString numbers = markupOf(formula, {number, [](const Expression&) { return true; }});
        if (numbers != numberMarkup(result, end.digitsInSi) && numbers != end.sides.front()) {
            equation << numbers;
        }
    }
    write(equation + end.sides);
    return Expression(symbol);
}

WorkedSolution Working::steps() const
{
    WorkedSolution all = m_steps;
    if (!m_conversions.empty()) {
        all.insert(all.begin(),
                   {WorkingWords::tr("Convert to SI units:"), m_conversions, SolutionStep::Kind::Conversion});
    }
    return all;
}

} // namespace carom
