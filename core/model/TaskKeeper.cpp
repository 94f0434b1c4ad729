#include "core/model/TaskKeeper.h"

#include "core/model/Experiment.h"

namespace carom {

namespace {

ScenePointer emptySceneFor(const Task& task)
{
    Scene empty;
    empty.track = !task.isInPlane();
    empty.arena = {6, empty.track ? 2.0 : 4.0, Boundary::Open};
    return std::make_shared<const Scene>(std::move(empty));
}

} // namespace

TaskKeeper::TaskKeeper(Experiment& experiment) : m_experiment(experiment)
{
    QObject::connect(&m_foresight, &BackgroundJob::finished,
                     [this] { m_typed == m_inWork ? void() : foresee(m_typed); });
}

Task TaskKeeper::task() const
{
    if (const LessonState& lesson = m_experiment.lesson(); lesson.leads() && lesson.question().task) {
        return lesson.question().task.value_or(Task());
    }
    const Revision& revision = m_experiment.document().revision();
    if (revision.task && (!revision.lesson || revision.task->end || isLocked())) {
        return *revision.task;
    }
    return {.end = revision.lesson ? std::optional(m_experiment.document().trials().end) : std::nullopt};
}

bool TaskKeeper::isLocked() const
{
    const Revision& revision = m_experiment.document().revision();
    return revision.lesson && ((revision.task && !revision.task->end) || m_experiment.lesson().leads()) &&
           std::ranges::any_of(revision.lesson->questions,
                               [](const Question& question) { return question.task.has_value(); });
}

const SolvedTask& TaskKeeper::solvedAs(const Task& task) const
{
    const auto fits = [&](const std::unique_ptr<const SolvedTask>& solved) {
        return solved && solved->asTyped == task && solved->language == currentLanguage();
    };
    if (!fits(m_solved)) {
        const bool isForeseen = m_inWork == task;
        isForeseen ? m_foresight.drop() : void(); // It waits for the work, which does not heed a request to stop.
        m_solved = isForeseen && fits(m_foreseen) ? std::move(m_foreseen) : std::make_unique<const SolvedTask>(task);
    }
    return *m_solved;
}

void TaskKeeper::foresee(const Task& task)
{
    m_typed = task;
    if (!m_foresight.isRunning()) {
        m_inWork = task;
        m_foresight.start([this](const ReportProgress&) { m_foreseen = std::make_unique<const SolvedTask>(m_inWork); });
    }
}

const SolvedTask& TaskKeeper::solved() const
{
    return solvedAs(task());
}

bool TaskKeeper::isShown() const
{
    const ScenePointer& built = solved().built.scene;
    return built && moveAlike(*built, *m_experiment.startScene()) && m_experiment.changes().empty();
}

void TaskKeeper::showOnlyTheTask()
{
    const ScenePointer built = solved().built.scene;
    m_experiment.setTask(LIVE_TR("Edit the task"), std::make_shared<const Task>(task()),
                         built ? built : emptySceneFor(task()));
}

QString TaskKeeper::change(const Task& task, const QString& typed)
{
    ScenePointer scene;
    if (!task.end) {
        const bool wasShown = !this->task().end && (isShown() || m_experiment.startScene()->balls.empty());
        const SolvedTask& next = solvedAs(task);
        if (const auto refusal = next.answer.givens().refusals.find(typed);
            refusal != next.answer.givens().refusals.end()) {
            return refusal->second;
        }
        scene = next.built.scene;
        // An earlier scene must not pass for this task's. One of the user's own stays until the task is complete.
        scene = !scene && (wasShown || !next.built.notes.isEmpty()) ? emptySceneFor(task) : scene;
    }
    m_experiment.setTask(LIVE_TR("Edit the task"), std::make_shared<const Task>(task), scene);
    return {};
}

} // namespace carom
