#pragma once

#include "core/task/Task.h"
#include "core/text/expression/Expression.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QHash>

#include <bitset>

namespace carom {

using CellIndex = std::size_t;
/// Enough for the largest kind of task, with a letter in each of its entries.
using CellSet = std::bitset<256>;

/// A quantity of a task.
struct Cell {
    enum class Range : std::uint8_t {
        Any,
        Positive,
        NotNegative,
        FullTurn, ///< A direction, above -180° and up to 180°.
        HalfTurn, ///< From 0° to 180°.
    };
    enum class Rank : std::uint8_t {
        Basic, ///< What tasks mostly give or ask for.
        Usual,
        Auxiliary, ///< It serves only a working.
    };

    QString name{};
    QString symbol{}; ///< Markup.
    QString words{};
    Dimension dimension = Dimension::None;
    Range range = Range::Any;
    Rank rank = Rank::Usual;
    /// The sign that a task means if it tells only the size; 0 for a value that its mirror image has too.
    int lean = 0;
    /// Some collisions have no such value, so a law tells nothing by it unless it is known.
    bool mayLackValue = false;
    std::optional<Expression> existsUnlessNegative{};
    /// In terms of other cells. Those without one are free, and any values of theirs make a collision.
    std::optional<Expression> definition{};
    bool isLetter = false;
    bool isShare = false; ///< It is shown in per cent.
};

/// An equation between cells, whose Names are those of the cells.
struct Law {
    QString name;
    Expression left;
    Expression right;
    int cost = 1; ///< A working takes the way with the least sum.
    /// A law of nature, as opposed to a definition or a consequence. A contradiction is put down to these first.
    bool isPrinciple = false;
    bool combines = false;                      ///< With another such law, it is solved for two unknowns.
    std::optional<Expression> unlessNegative{}; ///< It is used only where this is known, and is not negative.
    bool isElasticFormula = false;
};

/// What is true of the values beside the laws.
struct Condition {
    enum class Strength : std::uint8_t {
        Must,
        Event,      ///< Without it nothing happens. A solution that fails it gives way to any that does not.
        Habit,      ///< Likewise, but its failure is a collision too.
        Convention, ///< Likewise, and it goes without saying.
    };

    Expression amount; ///< It must not be negative.
    QString otherwise; ///< A sentence, with %1 for the size of the amount if that tells anything.
    Strength strength = Strength::Must;
    bool excludesZero = false;
    Dimension dimension = Dimension::None;
};

/// A value that goes without saying in this kind of task.
struct Constant {
    CellIndex cell = 0;
    double value = 0;
    QString reason; ///< Empty if the task may give another value.
};

/// All that holds in one kind of task, in the present language. Quantities that are equal by that kind are one cell
/// with several names.
struct Theory {
    /// The task must be tidied.
    static Theory of(const Task& task);

    std::optional<CellIndex> find(const QString& name) const;
    CellIndex indexOf(const QString& name) const { return names.value(name); }
    CellSet cellsIn(const Expression& expression) const;
    /// Those that decide whether the law applies.
    CellSet cellsDeciding(std::size_t law) const { return cellsIn(laws[law].unlessNegative.value_or(0)); }
    Unit::Powers powersOf(const Expression& expression) const;
    /// Returns its Name.
    Expression add(Cell cell);

    std::vector<Cell> cells;
    QHash<QString, CellIndex> names;
    QHash<QString, QString> reasonsForAliases; ///< By the further name.
    std::vector<Law> laws;
    std::vector<Condition> conditions;
    std::vector<Constant> constants;
};

/// The dimension with these powers, if Carom has one.
std::optional<Dimension> dimensionWith(const Unit::Powers& powers);
/// Such as m²/s².
QString siUnitWith(const Unit::Powers& powers);

} // namespace carom
