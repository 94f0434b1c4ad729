#include "core/task/Letters.h"

#include "core/study/Formula.h"
#include "core/text/expression/Expression.h"
#include "core/text/numbers/NumberInput.h"

#include <QRegularExpression>

#include <Eigen/Dense>
#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// Exponents are whole numbers, halves or quarters.
double nearestQuarter(double exponent)
{
    return std::round(4 * exponent) / 4 + 0.0;
}

/// With the signs for "times" that books leave out.
QString withTimesSigns(const QString& text)
{
    static const QRegularExpression token(R"(sqrt|[0-9.]+(?:[eE][-+]?[0-9]+)?|[A-Za-z][0-9]?|\S)");
    QString formula;
    bool followsOperand = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(withPlainSigns(text).remove('_'))) {
        const QString part = match.captured() == "sqrt" ? QStringLiteral("√") : match.captured();
        const bool isWord = part.front().isLetterOrNumber();
        formula += (followsOperand && (isWord || part == "(" || part == "√") ? "*" : "") + part;
        followsOperand = isWord || part == ")";
    }
    return formula;
}

} // namespace

std::optional<Monomial> Monomial::read(const QString& text)
{
    static const QRegularExpression fraction("([¼-¾⅐-⅞])");
    const QString formula = withTimesSigns(QString(text).replace(fraction, "(\\1)"));
    const auto valueWith = [&](const QString& letter, double value, double ofOthers) {
        return evaluate(formula, [&](const QString& name) { return Estimate(name == letter ? value : ofOthers); })
            .value_or(0);
    };
    Monomial found{valueWith({}, 1, 1), {}};
    double degree = 0;
    for (const QString& letter : namesIn(formula)) {
        const double exponent = std::log2(valueWith(letter, 2, 1) / found.factor);
        if (!(std::abs(exponent - nearestQuarter(exponent)) < 1e-9) || exponent == 0) {
            return std::nullopt;
        }
        degree += found.letters.emplace_back(letter, nearestQuarter(exponent)).second;
    }
    const bool scales = std::abs(valueWith({}, 3, 3) / found.factor / std::pow(3, degree) - 1) < 1e-9;
    return scales && !found.letters.empty() ? std::optional(found) : std::nullopt;
}

std::optional<std::vector<double>> Letters::exponentsFor(const Unit::Powers& dimension) const
{
    // An angle is a plain number here.
    const Eigen::Vector3d wanted(dimension.data());
    Eigen::Matrix3d basis = Eigen::Matrix3d::Zero();
    for (std::size_t place = 0; place < m_basis.size(); ++place) {
        basis.col(static_cast<Eigen::Index>(place)) = Eigen::Vector3d(m_basis[place].second.data());
    }
    const Eigen::Vector3d exponents = basis.fullPivLu().solve(wanted);
    if (!((basis * exponents - wanted).norm() < 1e-9)) {
        return std::nullopt;
    }
    return std::vector{exponents[0], exponents[1], exponents[2]};
}

bool Letters::add(const QString& letter, const Unit::Powers& dimension)
{
    const bool isNew = !exponentsFor(dimension);
    if (isNew) {
        m_basis.emplace_back(letter, dimension);
    }
    return isNew;
}

Letters::Split Letters::split(const Unit::Powers& dimension) const
{
    Split parts{{}, dimension};
    const std::optional<std::vector<double>> exponents = isEmpty() ? std::nullopt : exponentsFor(dimension);
    for (std::size_t place = 0; exponents && place < m_basis.size(); ++place) {
        const auto& [letter, own] = m_basis[place];
        if (const double exponent = nearestQuarter(exponents->at(place)); !letter.isEmpty() && exponent != 0) {
            // The mass comes first, as in mu² and mgh.
            parts.letters.emplace(own[0] == 0 ? parts.letters.end() : parts.letters.begin(), letter, exponent);
            parts.rest = timesPower(parts.rest, own, -exponent);
        }
    }
    return parts;
}

bool Letters::isEmpty() const
{
    return m_basis.empty() || m_basis.back().first.isEmpty();
}

Unit::Powers timesPower(Unit::Powers dimension, const Unit::Powers& factor, double exponent)
{
    std::ranges::transform(dimension, factor, dimension.begin(), [&](double a, double b) { return a + exponent * b; });
    return dimension;
}

} // namespace carom
