#pragma once

#include "core/task/TaskWorking.h"
#include "tests/support/TaskCheck.h"
#include "tests/ui/trials/TaskSteps.h"

#include <QMenu>

namespace carom::test {

/// The window with its Task tab open.
struct TaskDesk : Desk {
    /// The kind, the space and the phases are chosen as a user does.
    explicit TaskDesk(const Task& kind, const QStringList& entries = {}, const QStringList& phases = {})
    {
        showTab("results", static_cast<int>(Page::Task));
        TaskSteps::choose(*this, "taskBodies", 2 - kind.bodies());
        if (const QString button = "taskKind" + QString::number(static_cast<int>(kind.kind));
            find<QWidget>(button)->isVisible()) {
            click(button);
        } else {
            TaskSteps::choose(*this, "taskKind", find<QComboBox>("taskKind")->findData(static_cast<int>(kind.kind)));
        }
        TaskSteps::choose(*this, "taskSpace", static_cast<int>(kind.space));
        for (const QString& phase : phases) {
            addPhase(phase);
        }
        enter(entries);
    }

    void enter(const QStringList& entries) { TaskSteps::typeCells(*this, entries); }
    QString cell(const QString& name) { return text("task:" + name); }
    QString status() { return text("taskStatus"); }
    QString working()
    {
        return find<QWidget>("taskWorking")->findChild<SolutionSheet*>()->accessibleDescription().simplified();
    }
    /// Empty if each line of the working holds, and there is one.
    QString falseLines()
    {
        const TaskAnswer& answer = lab().task().solved().answer;
        TaskCheck check;
        check.add(answer, workingOf(answer, ElasticFormulas::Derived));
        return check.lines == 0 ? "no working" : check.falseLines.join('\n');
    }
    /// In the run, once the collision or the force is over.
    Vec2 velocityAtEnd(BallIndex ball)
    {
        return Outcome(lab().startScene(), lab().task().solved().built.end).after().balls.at(ball).velocity;
    }

private:
    void addPhase(const QString& words)
    {
        for (QMenu* menu : {find<QMenu>("taskBefore"), find<QMenu>("taskAfter")}) {
            emit menu->aboutToShow();
            const QList<QAction*> choices = menu->actions();
            if (const auto found = std::ranges::find(choices, words, &QAction::text); found != choices.end()) {
                (*found)->trigger();
                settle();
                return;
            }
        }
        throw std::invalid_argument("no phase is called " + words.toStdString());
    }
};

} // namespace carom::test
