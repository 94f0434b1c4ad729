#include "core/text/numbers/ValueInput.h"

#include "core/scene/Rounding.h"
#include "core/text/numbers/Units.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace carom {

namespace {

/// In SI units if it has a dimension; otherwise as typed.
struct Amount {
    double value = 0;
    std::optional<Unit::Powers> dimension{};
};

/// It also bounds the depth of the recursion.
constexpr qsizetype longestCalculation = 200;

QString withSignsOfCalculation(QString text)
{
    // Without its brackets, √¼ would be the root of 1, over 4.
    static const QRegularExpression fraction("([¼-¾⅐-⅞])");
    static const QRegularExpression times(R"([×·⋅]|(?<=[\d)\s])x(?=[\s\d(]))");
    return withPlainSigns(text.replace(fraction, "(\\1)")).replace(times, "*").replace("sqrt", "√");
}

/// It reads on after an error, and keeps the first.
class Calculation {
public:
    /// Without a `wanted` unit, the result may be of any kind, and is in SI units.
    Calculation(const QString& text, const std::optional<Unit>& wanted)
        : m_rest(withSignsOfCalculation(text)), m_wanted(wanted.value_or(Unit())), m_takesAnyKind(!wanted)
    {
    }

    std::variant<double, NumberError> result()
    {
        const Amount whole = sum();
        if (!m_rest.trimmed().isEmpty()) {
            fail(NumberError::NotANumber);
        } else if (whole.dimension && whole.dimension != m_wanted.powers && !m_takesAnyKind) {
            fail(NumberError::WrongUnit);
        } else if (!std::isfinite(whole.value)) {
            fail(NumberError::OutOfRange);
        }
        if (m_error) {
            return *m_error;
        }
        const double value = whole.dimension ? whole.value / m_wanted.toSi(1) : whole.value;
        return roundedToDigits(value, 15) + 0.0;
    }

    /// The first unit in the text that is of the wanted kind.
    const std::optional<Unit>& typedUnit() const { return m_typed; }

private:
    void fail(NumberError error) { m_error = m_error.value_or(error); }

    bool take(QChar sign)
    {
        m_rest = m_rest.trimmed();
        const bool found = m_rest.startsWith(sign);
        m_rest.remove(0, found ? 1 : 0);
        return found;
    }

    QString take(const QRegularExpression& pattern)
    {
        QString found = pattern.match(m_rest).captured();
        m_rest.remove(0, found.size());
        return found;
    }

    static Amount combined(double value, const Amount& a, double powerOfA, const Amount& b = {}, double powerOfB = 0)
    {
        Unit::Powers dimension{};
        for (std::size_t base = 0; base < dimension.size(); ++base) {
            dimension.at(base) = a.dimension.value_or(Unit::Powers{}).at(base) * powerOfA +
                                 b.dimension.value_or(Unit::Powers{}).at(base) * powerOfB;
        }
        return {value, a.dimension || b.dimension ? std::optional(dimension) : std::nullopt};
    }

    Amount sum()
    {
        Amount total = product();
        for (bool plus = take('+'); plus || take('-'); plus = take('+')) {
            Amount next = product();
            if (total.dimension.has_value() != next.dimension.has_value()) {
                Amount& bare = total.dimension ? next : total;
                bare = {m_wanted.toSi(bare.value), m_wanted.powers};
            }
            if (total.dimension != next.dimension) {
                fail(NumberError::WrongUnit);
            }
            total.value += plus ? next.value : -next.value;
        }
        return total;
    }

    Amount product()
    {
        Amount total = withUnit(power());
        for (bool times = take('*'); times || take('/'); times = take('*')) {
            // "1/2 kg" is half a kilogram, but "3 m / 2 s" is a speed.
            const bool unitIsOfWhole = !total.dimension;
            const Amount next = unitIsOfWhole ? power() : withUnit(power());
            if (!times && next.value == 0) {
                fail(NumberError::DivisionByZero);
            }
            total =
                combined(times ? total.value * next.value : total.value / next.value, total, 1, next, times ? 1 : -1);
            total = unitIsOfWhole ? withUnit(total) : total;
        }
        return total;
    }

    Amount withUnit(const Amount& amount)
    {
        static const QRegularExpression symbols(
            R"(^\s*(?:[\p{L}°%]+(?:\^-?\d|(?:-1|(?<=s)-?2)\s*$)?(?:\s*[/*]?\s*(?=\p{L}))?)+)");
        const QString text = take(symbols);
        if (text.isEmpty()) {
            return amount;
        }
        const std::variant<Unit, NumberError> found = readUnit(text);
        const Unit* unit = std::get_if<Unit>(&found);
        if (!unit) {
            fail(std::get<NumberError>(found));
            return amount;
        }
        if (!m_typed && unit->powers == m_wanted.powers) {
            m_typed = *unit;
        }
        return combined(unit->toSi(amount.value), amount, 1, {1, unit->powers}, 1);
    }

    Amount power()
    {
        if (take('-')) {
            const Amount inner = power();
            return {-inner.value, inner.dimension};
        }
        if (take('+')) {
            return power();
        }
        const Amount base = atom();
        if (!take('^')) {
            return base;
        }
        const double exponent = power().value;
        return combined(std::pow(base.value, exponent), base, exponent);
    }

    Amount atom()
    {
        if (take(u'√')) {
            const Amount square = atom();
            if (square.value < 0) {
                fail(NumberError::NotANumber);
            }
            return combined(std::sqrt(square.value), square, 0.5);
        }
        if (take('(')) {
            const Amount inner = sum();
            if (!take(')')) {
                fail(NumberError::NotANumber);
            }
            return inner;
        }
        static const QRegularExpression numeral("^[0-9.]+(?:[eE][-+]?[0-9]+)?");
        const auto number = parseNumber(take(numeral));
        if (const auto* error = std::get_if<NumberError>(&number)) {
            fail(*error == NumberError::Empty ? NumberError::NotANumber : *error);
            return {};
        }
        return {std::get<double>(number)};
    }

    QString m_rest;
    Unit m_wanted;
    std::optional<Unit> m_typed;
    bool m_takesAnyKind;
    std::optional<NumberError> m_error;
};

} // namespace

std::variant<double, NumberError> parseValue(const QString& text, QStringView unit)
{
    const std::optional<Unit> wanted = parseUnit(unit.toString());
    const QString typed = !wanted && text.endsWith(unit) ? text.chopped(unit.size()) : text;
    const auto plain = parseNumber(typed);
    const auto* error = std::get_if<NumberError>(&plain);
    if (!error || (*error != NumberError::NotANumber && *error != NumberError::SeveralMarks) ||
        typed.size() > longestCalculation) {
        return plain;
    }
    return Calculation(typed, wanted.value_or(Unit())).result();
}

std::variant<EnteredValue, NumberError> readValue(const QString& text, const DisplayUnit& shown)
{
    Calculation calculation(text.left(longestCalculation), shown.unit());
    calculation.result();
    const std::optional<Unit> typed = calculation.typedUnit();
    const std::variant<double, NumberError> number = parseValue(text, shown.symbol());
    if (const auto* error = std::get_if<NumberError>(&number)) {
        return *error;
    }
    const double value = shown.toSi(std::get<double>(number));
    return typed ? EnteredValue{shown.isSi() ? value : roundedToDigits(value, 14),
                                DisplayUnit::like(shown.dimension(), *typed)}
                 : EnteredValue{value};
}

std::optional<double> calculateInSi(const QString& text)
{
    if (text.size() > longestCalculation) {
        return std::nullopt;
    }
    const std::variant<double, NumberError> result = Calculation(text, std::nullopt).result();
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
