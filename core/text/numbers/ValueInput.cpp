#include "core/text/numbers/ValueInput.h"

#include "core/scene/Rounding.h"
#include "core/text/expression/Parser.h"

#include <QCoreApplication>

#include <numbers>

namespace carom {

namespace {

/// In SI units if it has a dimension; otherwise as typed.
struct Amount {
    double value = 0;
    std::optional<Unit::Powers> dimension{};
};

/// The value with the dimension of `a` and `b`, each raised to its power.
Amount amountOf(double value, const Amount& a, double powerOfA, const Amount& b = {}, double powerOfB = 0)
{
    Unit::Powers dimension{};
    for (std::size_t base = 0; base < dimension.size(); ++base) {
        dimension.at(base) = a.dimension.value_or(Unit::Powers{}).at(base) * powerOfA +
                             b.dimension.value_or(Unit::Powers{}).at(base) * powerOfB;
    }
    return {value, a.dimension || b.dimension ? std::optional(dimension) : std::nullopt};
}

/// Evaluates a typed value with its units. It goes on after an error, and keeps the first.
class Calculation {
public:
    /// Without a `wanted` unit, the result may be of any kind, and is in SI units.
    explicit Calculation(const std::optional<Unit>& wanted) : m_wanted(wanted.value_or(Unit())), m_takesAnyKind(!wanted)
    {
    }

    /// In the wanted unit.
    std::variant<double, NumberError> resultOf(const QString& text)
    {
        const std::variant<Expression, NumberError> tree = parseExpression(text, Notation::Value);
        if (const auto* error = std::get_if<NumberError>(&tree)) {
            return *error;
        }
        const Amount whole = evaluated(std::get<Expression>(tree));
        require(!whole.dimension || whole.dimension == m_wanted.powers || m_takesAnyKind, NumberError::WrongUnit);
        require(std::isfinite(whole.value), NumberError::OutOfRange);
        if (m_error) {
            return *m_error;
        }
        return roundedToDigits(whole.dimension ? whole.value / m_wanted.toSi(1) : whole.value, 15);
    }

    /// The first unit in the text that is of the wanted kind.
    const std::optional<Unit>& typedUnit() const { return m_typed; }

private:
    void require(bool holds, NumberError error)
    {
        if (!holds && !m_error) {
            m_error = error;
        }
    }

    Amount evaluated(const Expression& tree)
    {
        const Amount a = tree.operands.empty() ? Amount{tree.number} : evaluated(tree.left());
        const Amount b = tree.operands.size() < 2 ? Amount() : evaluated(tree.right());
        switch (tree.operation) {
        case Operation::WithUnit:
            if (!m_typed && tree.unit.powers == m_wanted.powers) {
                m_typed = tree.unit;
            }
            return amountOf(tree.unit.toSi(a.value), a, 1, {1, tree.unit.powers}, 1);
        case Operation::Negation:
            return {-a.value, a.dimension};
        case Operation::Absolute:
            return {std::abs(a.value), a.dimension};
        case Operation::Root:
            require(!(a.value < 0), NumberError::NotANumber);
            return amountOf(std::sqrt(a.value), a, 0.5);
        case Operation::ArcSine:
        case Operation::ArcCosine:
        case Operation::ArcTangent:
            return angle(valueOf(tree.operation, a.value, 0), a);
        case Operation::Sine:
        case Operation::Cosine:
            require(!a.dimension || a.dimension == DisplayUnit(Dimension::Angle).unit().powers, NumberError::WrongUnit);
            return {valueOf(tree.operation, a.value, 0)};
        case Operation::Power:
            return amountOf(std::pow(a.value, b.value), a, b.value);
        case Operation::Product:
            return amountOf(a.value * b.value, a, 1, b, 1);
        case Operation::Quotient:
            require(b.value != 0, NumberError::DivisionByZero);
            return amountOf(a.value / b.value, a, 1, b, -1);
        case Operation::Sum:
            return sum(a, b);
        case Operation::Difference:
            return sum(a, {-b.value, b.dimension});
        default: // A typed value has no names and no conditions, so this is a number.
            return a;
        }
    }

    /// A bare number beside one with a unit is in the wanted unit.
    Amount sum(Amount a, Amount b)
    {
        if (a.dimension.has_value() != b.dimension.has_value()) {
            Amount& bare = a.dimension ? b : a;
            bare = {m_wanted.toSi(bare.value), m_wanted.powers};
        }
        require(a.dimension == b.dimension, NumberError::WrongUnit);
        return {a.value + b.value, a.dimension};
    }

    Amount angle(double degrees, const Amount& ratio)
    {
        require(ratio.dimension.value_or(Unit::Powers{}) == Unit::Powers{}, NumberError::WrongUnit);
        require(!std::isnan(degrees), NumberError::NotANumber);
        return {degrees, DisplayUnit(Dimension::Angle).unit().powers};
    }

    Unit m_wanted;
    bool m_takesAnyKind;
    std::optional<Unit> m_typed;
    std::optional<NumberError> m_error;
};

} // namespace

std::variant<EnteredValue, NumberError> readValue(const QString& text, const DisplayUnit& shown)
{
    Calculation calculation(shown.unit());
    // An author may ask for a number of "hits", which is no unit that the parser knows.
    const bool endsInWord = text.endsWith(shown.symbol()) && !parseUnit(shown.symbol());
    const QString bare = endsInWord ? text.chopped(shown.symbol().size()) : text;
    // A plain number keeps all its digits, while a calculation loses the last, which are rounding noise.
    std::variant<double, NumberError> number = parseNumber(bare);
    if (const auto* error = std::get_if<NumberError>(&number);
        error && (*error == NumberError::NotANumber || *error == NumberError::SeveralMarks)) {
        number = calculation.resultOf(bare);
    }
    if (const auto* error = std::get_if<NumberError>(&number)) {
        return *error;
    }
    const double value = shown.toSi(std::get<double>(number));
    const std::optional<Unit>& typed = calculation.typedUnit();
    return typed ? EnteredValue{shown.isSi() ? value : roundedToDigits(value, 14),
                                DisplayUnit::like(shown.dimension(), *typed)}
                 : EnteredValue{value};
}

std::optional<double> calculateInSi(const QString& text)
{
    const std::variant<double, NumberError> result = Calculation(std::nullopt).resultOf(text);
    return std::holds_alternative<double>(result) ? std::optional(std::get<double>(result)) : std::nullopt;
}

QString describe(NumberError error, QStringView unit)
{
    if (error != NumberError::WrongUnit) {
        return describe(error);
    }
    return describe(error) + ' ' +
           (unit.isEmpty() ? QCoreApplication::translate("Number", "It has no unit.")
                           : QCoreApplication::translate("Number", "It is measured in %1.").arg(unit));
}

} // namespace carom
