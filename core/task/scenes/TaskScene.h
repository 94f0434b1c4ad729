#pragma once

#include "core/scene/Scene.h"
#include "core/task/TaskAnswer.h"

#include <QStringList>

namespace carom {

/// A scene whose run shows a task, and has been seen to give the task's values.
struct TaskScene {
    static TaskScene of(const TaskAnswer& answer);

    ScenePointer scene{}; ///< Null if too little is known, or no run can show the task.
    Moment end{};         ///< That of the collision, or of the force.
    /// Sentences on what was chosen or left out for the run. Without a scene, why there can be none; nothing if too
    /// little is known.
    QStringList notes{};
    QString confirmation{}; ///< A sentence with the values of the run.
};

} // namespace carom
