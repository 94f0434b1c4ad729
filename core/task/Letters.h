#pragma once

#include "core/text/numbers/Units.h"

#include <QString>

#include <optional>
#include <utility>
#include <vector>

namespace carom {

/// Letters with their exponents, in the order in which they are written.
using LetterPowers = std::vector<std::pair<QString, double>>;

/// A number times letters, such as 2u/3 or √(2gh). A letter is a Latin one, perhaps with a digit.
struct Monomial {
    /// Nothing for a text without letters, and for any sum of them.
    static std::optional<Monomial> read(const QString& text);

    double factor = 1;
    LetterPowers letters;
};

/// The letters that a task uses as its units. Since the laws hold in any units, a task is solved with 1 for each, and
/// the dimension of a result tells which of them it is a multiple of.
class Letters {
public:
    /// What a dimension is made of.
    struct Split {
        LetterPowers letters;
        Unit::Powers rest{}; ///< In SI units.
    };

    /// Tells that the task gives a number of this dimension. All numbers come before the first letter.
    void addNumber(const Unit::Powers& dimension) { add({}, dimension); }
    /// False if the numbers and the other letters already make that dimension: the letter is then an unknown.
    bool add(const QString& letter, const Unit::Powers& dimension);
    Split split(const Unit::Powers& dimension) const;
    bool isEmpty() const;

private:
    std::optional<std::vector<double>> exponentsFor(const Unit::Powers& dimension) const;

    std::vector<std::pair<QString, Unit::Powers>> m_basis; ///< A number has no name.
};

/// The product of the dimensions, the second raised to `exponent`.
Unit::Powers timesPower(Unit::Powers dimension, const Unit::Powers& factor, double exponent);

} // namespace carom
