#pragma once

#include "core/study/Formula.h"
#include "core/task/Theory.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace carom {

/// A law without the terms that are zero in this task.
struct ReducedLaw {
    std::size_t law = 0; ///< Its place in the Theory.
    Expression left;
    Expression right;
    CellSet cells{};   ///< Those that are left.
    CellSet dropped{}; ///< Those whose values made terms vanish.
};

struct Step;
using StepPointer = std::shared_ptr<const Step>;

/// How one cell gets its value.
struct Step {
    enum class Kind : std::uint8_t {
        Given,
        Law,        ///< The one law is solved for it.
        Pair,       ///< The second law is solved for `other` by `ofOther`, which is put into the first.
        Pivot,      ///< The chain gives other cells in terms of it, and the one law then has no other unknown.
        Cancelling, ///< The chain leads to it in terms of `other`, which cancels.
        Numeric,    ///< The laws determine it only together.
    };

    Kind kind = Kind::Given;
    CellIndex cell = 0;
    Estimate value = 0;
    Expression formula{}; ///< Of a Law or a Pair, in known cells.
    std::vector<std::shared_ptr<const ReducedLaw>> laws{};
    CellSet needs{};     ///< The known cells that it uses.
    CellSet ancestors{}; ///< Those, and all that they come from.
    int cost = 0;
    int totalCost = 0; ///< With that of its ancestors.
    CellIndex other = 0;
    Expression ofOther{};
    std::vector<StepPointer> chain{};
    double valueOfOther = 0; ///< Of a Cancelling: one for which the chain holds.
};

/// What no values can fulfil.
struct Conflict {
    enum class Kind : std::uint8_t {
        Unequal,    ///< The sides of the law are `left` and `right`.
        OutOfRange, ///< By the law, the cell would be `left`.
        NoRoot,     ///< No value of the cell fits the law.
        Condition,  ///< Its amount is `left`.
        Unknown,
    };

    Kind kind = Kind::Unknown;
    std::size_t place = 0; ///< Of the law or the condition in the Theory.
    CellIndex cell = 0;
    double left = 0;
    double right = 0;
    CellSet ancestors{}; ///< The cells that take part.
};

} // namespace carom
