#pragma once

#include "core/task/TaskAnswer.h"
#include "ui/task/CellForm.h"

namespace carom {

/// Shows a task as a table of the bodies before and after, over the values of the collision and of its phases.
/// With fewer `columns`, energies and then momenta go below.
void showTask(CellForm& form, const TaskAnswer& answer, int columns, bool isLocked,
              const std::optional<QStringList>& onlySymbols);

/// The task with that text typed into the cell. A bare number gets its unit, so that the cell shows how it was read.
Task withTyped(const TaskAnswer& answer, QString name, QString text);

} // namespace carom
