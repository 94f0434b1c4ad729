#pragma once

#include "core/task/TaskAnswer.h"
#include "core/text/working/WorkedSolution.h"

namespace carom::test {

/// A task of that kind with entries such as "m1=2 kg", or "vx1'" for one that is sought.
Task taskWith(Task kind, const QStringList& entries);

/// Evaluates every side of every equation in a task's working as it is printed, with a reader and units of its own.
struct TaskCheck {
    /// The sides must have one value and one dimension, and the numbers put in must give the result's digits.
    void add(const TaskAnswer& answer, const WorkedSolution& working);

    QStringList falseLines;
    int lines = 0;
};

} // namespace carom::test
