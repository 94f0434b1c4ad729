#include "core/study/Formula.h"

#include "core/scene/Limits.h"
#include "core/text/expression/Parser.h"

#include <QCache>

#include <mutex>

namespace carom {

namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

bool isAbout(double a, double b)
{
    const double allowed =
        a == 0 || b == 0 ? tolerance::aboutZero : tolerance::aboutEqual * std::max(std::abs(a), std::abs(b));
    return std::abs(a - b) <= allowed;
}

/// Values that cancel within their errors give zero. A zero is exact by the laws, so it cancels nothing.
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

Estimate power(Estimate base, double exponent)
{
    const double value = exponent == 0.5 ? std::sqrt(base.value) : std::pow(base.value, exponent);
    return {value, base.value == 0 ? 0 : std::abs(value * exponent / base.value) * base.error,
            exponent == 0.5 ? Sense::Magnitude : Sense::Signed};
}

/// The angle is in degrees.
Estimate arcSine(Estimate sine)
{
    const auto degrees = [](double value) { return std::asin(std::clamp(value, -1.0, 1.0)) * degreesPerRadian; };
    const double beyond = std::abs(sine.value) - 1;
    return {beyond <= sine.error ? degrees(beyond >= -sine.error ? std::copysign(1, sine.value) : sine.value)
                                 : std::nan(""),
            (degrees(sine.value + sine.error) - degrees(sine.value - sine.error)) / 2};
}

/// 1 or 0, or NaN if a side has no value.
double compared(Operation comparison, Estimate a, Estimate b)
{
    using enum Operation;
    const double excess = (a + -b).value;
    const bool isEqual = comparison == About ? isAbout(a.value, b.value) : excess == 0;
    const bool holds = isEqual      ? comparison != Less && comparison != Greater
                       : excess < 0 ? comparison == Less || comparison == AtMost
                                    : comparison == Greater || comparison == AtLeast;
    return std::isnan(excess) ? excess : static_cast<double>(holds);
}

/// An operation with one operand ignores `b`.
Estimate resultOfOperation(Operation operation, Estimate a, Estimate b)
{
    switch (operation) {
    case Operation::Negation:
        return -a;
    case Operation::Root:
        return power(a, 0.5);
    case Operation::Absolute:
        return {std::abs(a.value), a.error, Sense::Magnitude};
    case Operation::ArcSine:
        return arcSine(a);
    case Operation::ArcCosine:
        return Estimate(90, 0) + -arcSine(a);
    case Operation::ArcTangent:
        return {valueOf(operation, a.value, 0), degreesPerRadian * a.error / (1 + a.value * a.value)};
    case Operation::Sine:
    case Operation::Cosine: {
        const double ratio = valueOf(operation, a.value, 0);
        const double error = a.error / degreesPerRadian + tolerance::epsilon;
        return {std::abs(ratio) <= a.error / degreesPerRadian ? 0 : ratio, error};
    }
    case Operation::Degrees:
        return a;
    case Operation::Direction:
        return {valueOf(operation, a.value, b.value),
                degreesPerRadian * (a.error + b.error) / std::hypot(a.value, b.value), Sense::Direction};
    case Operation::Power:
        return power(a, b.value);
    case Operation::Product:
        return {a.value * b.value, a.error * std::abs(b.value) + b.error * std::abs(a.value), senseOfProduct(a, b)};
    case Operation::Quotient:
        return {a.value / b.value, (a.error + b.error * std::abs(a.value / b.value)) / std::abs(b.value),
                senseOfProduct(a, b)};
    case Operation::Sum:
        return a + b;
    case Operation::Difference:
        return a + -b;
    case Operation::Not:
        return std::isnan(a.value) ? a.value : static_cast<double>(a.value == 0);
    // In And and Or, a part that decides the whole makes up for another that has no value.
    case Operation::And:
        return a.value == 0 || b.value == 0 ? 0 : (std::isnan(a.value + b.value) ? a.value + b.value : 1);
    case Operation::Or:
        return std::abs(a.value) > 0 || std::abs(b.value) > 0 ? 1 : a.value + b.value;
    default:
        return compared(operation, a, b);
    }
}

/// Nothing if a name is unknown. The value need not be finite.
std::optional<Estimate> evaluated(const Expression& tree, const Variables& variables)
{
    if (tree.operands.empty()) {
        return tree.operation == Operation::Name ? variables(tree.name)
                                                 : Estimate(tree.number, tolerance::epsilon * tree.number);
    }
    const std::optional<Estimate> a = evaluated(tree.left(), variables);
    const std::optional<Estimate> b = tree.operands.size() > 1 ? evaluated(tree.right(), variables) : a;
    return a && b ? std::optional(resultOfOperation(tree.operation, *a, *b)) : std::nullopt;
}

} // namespace

std::shared_ptr<const Expression> treeOf(const QString& formula)
{
    // The solver, the search for versions and the marking of a class evaluate the same few formulas for every run.
    constexpr qsizetype mostCharactersKept = 20'000;
    static QCache<QString, std::shared_ptr<const Expression>> recent(mostCharactersKept);
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const auto* known = recent.object(formula)) {
        return *known;
    }
    std::variant<Expression, NumberError> parsed = parseExpression(formula, Notation::Formula);
    Expression* whole = std::get_if<Expression>(&parsed);
    auto tree = whole ? std::make_shared<const Expression>(std::move(*whole)) : nullptr;
    recent.insert(formula, new std::shared_ptr(tree), formula.size());
    return tree;
}

QStringList namesIn(const QString& formula)
{
    const std::shared_ptr<const Expression> tree = treeOf(formula);
    QStringList names = tree ? namesIn(*tree) : QStringList();
    names.removeDuplicates();
    return names;
}

std::optional<Estimate> estimate(const Expression& formula, const Variables& variables)
{
    const std::optional<Estimate> result = evaluated(formula, variables);
    return result && std::isfinite(result->value) ? result : std::nullopt;
}

std::optional<Estimate> estimate(const QString& formula, const Variables& variables)
{
    const std::shared_ptr<const Expression> tree = treeOf(formula);
    return tree ? estimate(*tree, variables) : std::nullopt;
}

std::optional<double> evaluate(const QString& formula, const Variables& variables)
{
    const std::optional<Estimate> result = estimate(formula, variables);
    return result ? std::optional(result->value + 0.0) : std::nullopt;
}

} // namespace carom
