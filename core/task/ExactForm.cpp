#include "core/task/ExactForm.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>
#include <numeric>

namespace carom {

namespace {

constexpr double exactShare = 1e-11;

/// By its continued fraction. With larger numbers than these, any value would seem to be a fraction.
std::optional<ExactForm> fractionNear(double value)
{
    constexpr double largestProduct = 2e7;
    std::array<double, 2> upper{1, 0};
    std::array<double, 2> lower{0, 1};
    for (double rest = std::abs(value); std::isfinite(rest); rest = 1 / (rest - std::floor(rest))) {
        upper = {std::floor(rest) * upper[0] + upper[1], upper[0]};
        lower = {std::floor(rest) * lower[0] + lower[1], lower[0]};
        if (upper[0] * lower[0] > largestProduct) {
            break;
        }
        if (std::abs(upper[0] / lower[0] - std::abs(value)) <= exactShare * std::abs(value)) {
            return ExactForm{std::llround(std::copysign(upper[0], value)), 0, 1, std::llround(lower[0])};
        }
    }
    return std::nullopt;
}

std::optional<ExactForm> rootNear(double value)
{
    constexpr std::int64_t largestRadicand = 9999;
    const std::optional<ExactForm> square = fractionNear(value * value);
    if (!square) {
        return std::nullopt;
    }
    ExactForm form{0, value < 0 ? -1 : 1, square->whole * square->denominator, square->denominator};
    for (std::int64_t factor = 2; factor * factor <= form.radicand; ++factor) {
        for (; form.radicand % (factor * factor) == 0; form.radicand /= factor * factor) {
            form.multiple *= factor;
        }
    }
    const std::int64_t common = std::gcd(form.multiple, form.denominator);
    form.multiple /= common;
    form.denominator /= common;
    return form.radicand <= largestRadicand ? std::optional(form) : std::nullopt;
}

/// The roots are those of the usual angles, and of small quadratic equations.
std::optional<ExactForm> sumNear(double value)
{
    constexpr int largest = 24;
    for (int denominator = 1; denominator <= largest && std::abs(value) < largest; ++denominator) {
        for (const int radicand : {2, 3, 5, 6, 7}) {
            for (int multiple = -largest; multiple <= largest; ++multiple) {
                const double whole = value * denominator - multiple * std::sqrt(radicand);
                if (std::abs(whole - std::round(whole)) <= exactShare * std::abs(value)) {
                    return ExactForm{std::llround(whole), multiple, radicand, denominator};
                }
            }
        }
    }
    return std::nullopt;
}

/// How the parts of a product are written.
struct ProductStyle {
    QString times;
    QString root;
    QString power;
    QString fraction;
    QString subscript;
    QString minus;
};

QString writtenProduct(const ExactForm& form, const LetterPowers& letters, const ProductStyle& style)
{
    std::array<QStringList, 2> sides; // Above and below the line.
    const bool isSum = form.whole != 0 && form.multiple != 0;
    const std::int64_t count = std::abs(form.multiple == 0 ? form.whole : form.multiple);
    sides[0] += count == 1 ? QStringList() : QStringList{QString::number(count)};
    sides[0] += form.multiple == 0 ? QStringList() : QStringList{style.root.arg(form.radicand)};
    if (isSum) {
        const QString sign = (form.whole < 0) == (form.multiple < 0) ? "+" : style.minus;
        sides[0] = {'(' + QString::number(std::abs(form.whole)) + sign + sides[0].join(style.times) + ')'};
    }
    sides[1] += form.denominator == 1 ? QStringList() : QStringList{QString::number(form.denominator)};
    std::array<QStringList, 2> underRoot;
    for (const auto& [letter, exponent] : letters) {
        const QString name = letter.size() > 1 ? style.subscript.arg(letter.left(1), letter.mid(1)) : letter;
        const bool isWhole = exponent == std::round(exponent);
        const double size = std::abs(exponent) * (isWhole ? 1 : 2);
        (isWhole ? sides : underRoot).at(exponent > 0 ? 0 : 1) << (size == 1 ? name : style.power.arg(name).arg(size));
    }
    for (const std::size_t side : {0U, 1U}) {
        if (!underRoot.at(side).isEmpty()) {
            sides.at(side) << style.root.arg(underRoot.at(side).join(style.times));
        }
    }
    const QString upper = sides[0].isEmpty() ? "1" : sides[0].join(style.times);
    const bool needsBrackets = sides[1].size() > 1 && !style.times.isEmpty();
    const QString lower = needsBrackets ? '(' + sides[1].join(style.times) + ')' : sides[1].join(style.times);
    const bool isNegative = (form.whole == 0 ? form.multiple : form.whole) < 0;
    return (isNegative ? style.minus : QString()) + (lower.isEmpty() ? upper : style.fraction.arg(upper, lower));
}

} // namespace

std::optional<ExactForm> ExactForm::of(double value)
{
    std::optional<ExactForm> form = fractionNear(value);
    form = form ? form : rootNear(value);
    return form ? form : sumNear(value);
}

QString ExactForm::markupWith(const LetterPowers& letters) const
{
    // A gap shows where a root ends.
    static const QRegularExpression rootBeforeLetter(R"((\\sqrt\{[0-9]+\})(?=[A-Za-z\\]))");
    return writtenProduct(*this, letters, {{}, "\\sqrt{%1}", "%1^{%2}", "\\frac{%1}{%2}", "%1_{%2}", "−"})
        .replace(rootBeforeLetter, "\\1\u2009");
}

QString ExactForm::formulaWith(const LetterPowers& letters) const
{
    return writtenProduct(*this, letters, {"*", "sqrt(%1)", "%1^%2", "%1/%2", "%1%2", "-"});
}

bool ExactForm::isDecimal() const
{
    return multiple == 0 && denominator > 20 && 10'000 % denominator == 0;
}

} // namespace carom
