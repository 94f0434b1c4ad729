#pragma once

#include "core/text/expression/Expression.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace carom {

/// Of one unknown, and at most of the second degree.
struct Polynomial {
    struct Coefficient {
        QString symbol;
        double value = 0;
        int power = 0;
    };

    /// The equation "polynomial = 0" as a book would write it, with letters for its coefficients.
    struct Solved {
        Expression left;
        Expression right;
        Expression root;
        std::vector<Coefficient> coefficients;
    };

    /// Nothing if the function is no such polynomial around `place`.
    static std::optional<Polynomial> through(const std::function<double(double)>& function, double place);

    /// `sizeMarkup` writes the size of the coefficient of a power.
    QString markup(const QString& unknown, const std::function<QString(double size, int power)>& sizeMarkup) const;
    /// With the formula for the root that has this value. It must not be constant.
    Solved solvedFor(const QString& unknown, double value) const;

    std::array<double, 3> coefficients{}; ///< By power.
};

} // namespace carom
