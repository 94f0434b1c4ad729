#pragma once

#include "core/model/BackgroundJob.h"
#include "core/task/scenes/TaskScene.h"
#include "core/text/Language.h"

#include <QCoreApplication>

#include <memory>

namespace carom {

class Experiment;

/// A task with all that is worked out for it, in one language.
struct SolvedTask {
    explicit SolvedTask(const Task& task) : asTyped(task), answer(task), built(TaskScene::of(answer)) {}

    Task asTyped;
    TaskAnswer answer;
    TaskScene built;
    Language language = currentLanguage();
};

/// The document's task. A change to it is an undo step, which also builds its scene.
class TaskKeeper {
    Q_DECLARE_TR_FUNCTIONS(carom::TaskKeeper)

public:
    explicit TaskKeeper(Experiment& experiment);

    /// That of a lesson's present question comes first. An empty one if there is none.
    /// The scene of a lesson cannot be replaced, so it is then about that.
    Task task() const;
    /// The task must not be about the document's scene.
    const SolvedTask& solved() const;
    /// Whether the task has become a lesson's question, and so must stay as it is.
    bool isLocked() const;
    /// Whether the run on the clock is the one that was built for the task.
    bool isShown() const;

    /// Returns why the text of the entry `typed` is refused, if it is; nothing has changed then.
    QString change(const Task& task, const QString& typed = {});

    /// Works a task out on another thread while it is still being typed, so that change() finds it done.
    void foresee(const Task& task);
    /// Replaces the document's scene by the task's, or by an empty one.
    void showOnlyTheTask();

private:
    const SolvedTask& solvedAs(const Task& task) const;

    Experiment& m_experiment;
    mutable std::unique_ptr<const SolvedTask> m_solved;
    Task m_typed; ///< The latest to foresee. It waits while the job is busy with another.
    Task m_inWork;
    mutable std::unique_ptr<const SolvedTask> m_foreseen; ///< Belongs to the job while that is running.
    mutable BackgroundJob m_foresight;
};

} // namespace carom
