#pragma once

#include "core/lesson/Lesson.h"
#include "core/task/scenes/TaskScene.h"

namespace carom {

/// Those of the task's scene that would give an answer away.
QStringList ungivenStartValues(const TaskAnswer& answer, const Scene& scene);

/// A lesson in the present language that asks for each value that the task's working leads to. The scene shows "?" for
/// the start values that the task does not give.
Lesson lessonOf(const TaskAnswer& answer, const TaskScene& built);

} // namespace carom
