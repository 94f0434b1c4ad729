#pragma once

#include "core/task/Letters.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace carom {

/// (whole + multiple · √radicand) / denominator, in small whole numbers.
struct ExactForm {
    /// Nothing unless the value is such a number to eleven digits.
    static std::optional<ExactForm> of(double value);

    /// Times the letters, as markup: 8u over 9.
    QString markupWith(const LetterPowers& letters) const;
    /// Times the letters, as a formula: 8*u/9.
    QString formulaWith(const LetterPowers& letters) const;
    /// Whether a book would print it as a decimal number, as it does 0.36 but not 2/3 or 3/4.
    bool isDecimal() const;

    std::int64_t whole = 0;
    std::int64_t multiple = 0;
    std::int64_t radicand = 1;
    std::int64_t denominator = 1;
};

} // namespace carom
