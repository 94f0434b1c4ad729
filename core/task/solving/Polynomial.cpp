#include "core/task/solving/Polynomial.h"

#include <cmath>

namespace carom {

std::optional<Polynomial> Polynomial::through(const std::function<double(double)>& function, double place)
{
    constexpr double noise = 1e-8;
    const double step = (place == 0 ? 1 : std::abs(place)) / 64; // A root in the formula may soon lose its value.
    const std::array values{function(place - step), function(place), function(place + step)};
    const double curvature = (values[0] - 2 * values[1] + values[2]) / (2 * step * step);
    const double slope = (values[2] - values[0]) / (2 * step);
    Polynomial found{{values[1] - slope * place + curvature * place * place, slope - 2 * curvature * place, curvature}};
    const double size = std::abs(values[0]) + std::abs(values[2]);
    const double between = place + 0.6 * step;
    double rest = function(between);
    for (int power = 0; double& coefficient : found.coefficients) {
        coefficient = std::abs(coefficient) * std::pow(64 * step, power) < noise * size ? 0 : coefficient;
        rest -= coefficient * std::pow(between, power++);
    }
    return std::abs(rest) <= 10 * noise * size ? std::optional(found) : std::nullopt;
}

QString Polynomial::markup(const QString& unknown, const std::function<QString(double, int)>& sizeMarkup) const
{
    QString text;
    for (int power = 2; power >= 0; --power) {
        if (const double coefficient = coefficients.at(power); coefficient != 0) {
            const QString size = sizeMarkup(std::abs(coefficient), power);
            const QString factor = power == 2 ? unknown + "^{2}" : unknown;
            text += text.isEmpty() ? (coefficient < 0 ? "−" : "") : (coefficient < 0 ? " − " : " + ");
            text += power == 0 ? size : (size == "1" ? factor : size + " · " + factor);
        }
    }
    return text.isEmpty() ? "0" : text;
}

Polynomial::Solved Polynomial::solvedFor(const QString& unknown, double value) const
{
    const double sign = (coefficients[2] != 0 ? coefficients[2] : coefficients[1]) < 0 ? -1 : 1;
    const double constant = sign * coefficients[0];
    const double linear = sign * coefficients[1];
    const double quadratic = sign * coefficients[2];
    const Expression x(unknown);
    const Expression a(QStringLiteral("a"));
    const Expression b(QStringLiteral("b"));
    const Expression c(QStringLiteral("c"));
    if (quadratic == 0) {
        return {a * x, b, b / a, {{a.name, linear, 1}, {b.name, -constant, 0}}};
    }
    if (linear == 0) {
        return {a * squared(x),
                b,
                value < 0 ? -root(b / a) : root(b / a),
                {{a.name, quadratic, 2}, {b.name, -constant, 0}}};
    }
    if (constant == 0 && value != 0) {
        return {a * squared(x), b * x, b / a, {{a.name, quadratic, 2}, {b.name, -linear, 1}}};
    }
    const Expression spread = root(squared(b) - 4 * a * c);
    return {a * squared(x) + b * x + c,
            0,
            (2 * quadratic * value + linear < 0 ? -b - spread : -b + spread) / (2 * a),
            {{a.name, quadratic, 2}, {b.name, linear, 1}, {c.name, constant, 0}}};
}

} // namespace carom
