#pragma once

#include "core/text/numbers/DisplayUnit.h"

#include <QStringList>

namespace carom {

/// A quantity that the author of a lesson can pick in words, in place of writing its formula.
struct QuantityChoice {
    enum class Group : std::uint8_t { Start, End, Change };

    QString formula;
    QString words;
    DisplayUnit unit;  ///< The formula's value is in this unit.
    DisplayUnit shown; ///< The scene shows such values in this unit.
    Group group = Group::Start;
};

/// All that can be said about these balls and the scene, by groups.
std::vector<QuantityChoice> quantityChoices(const Scene& scene, const std::vector<BallIndex>& balls);
/// The symbols of its own unit, and then of the others of its dimension.
QStringList unitsFor(const QuantityChoice& quantity);
/// For a formula whose value is in `own`, the formula that gives it in the unit with that symbol.
QString formulaIn(const QString& formula, const DisplayUnit& own, const QString& unit);
QString formulaIn(const QuantityChoice& quantity, const QString& unit);

} // namespace carom
