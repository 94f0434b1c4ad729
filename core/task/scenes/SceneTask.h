#pragma once

#include "core/study/Outcome.h"
#include "core/task/TaskAnswer.h"

namespace carom {

/// The task of finding `sought`, in that unit, in the first collision or push of one or two balls. Its givens are the
/// start values that are not `hidden`, and the values that are `told`; all are names in formulas. Nothing if the run
/// is of another kind, or the task does not lead to the run's own values.
std::optional<TaskAnswer> taskOfRun(const Outcome& outcome, const QStringList& sought, const QStringList& told,
                                    const QStringList& hidden, const QString& unit);

} // namespace carom
