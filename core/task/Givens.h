#pragma once

#include "core/task/Letters.h"
#include "core/task/Theory.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace carom {

struct TaskGiven {
    CellIndex cell = 0;
    double value = 0; ///< In SI units, with 1 for each letter.
    QString entry{};  ///< The name under which it was typed; none for a value that goes without saying.
    std::optional<DisplayUnit> unit{};
};

/// What the entries of a task say.
struct Givens {
    /// Adds to the theory what an entry says that is not the value of a cell: a letter that is unknown, or a second
    /// value for the same cell. The theory's constants become laws.
    static Givens read(const Task& task, Theory& theory);

    const TaskGiven* find(CellIndex cell) const;

    std::vector<TaskGiven> values;
    Letters letters;
    std::map<CellIndex, DisplayUnit> soughtUnits; ///< As in "? km/h".
    std::map<QString, QString> refusals;          ///< By entry: why its text cannot be read.
    QStringList strangers;                        ///< Entries that are no cells of this kind of task.
    bool hasFractions = false;
    bool usesCompass = false;
};

/// A direction above -180° and up to 180°.
double withinFullTurn(double degrees);
bool isInRange(const Cell& cell, double value);

} // namespace carom
