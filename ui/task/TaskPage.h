#pragma once

#include "ui/task/KindBar.h"
#include "ui/task/SceneTable.h"

#include <QWidget>

// The TaskPage is the tab in which a task is typed. Its KindBar says what the task is about, and its CellForm has the
// TaskCells, which TaskTable fills for a textbook's task, and SceneTable for the document's own scene. The
// TaskWorkingPanel beside it shows the working.

class QAbstractButton;
class QLabel;
class QScrollArea;

namespace carom {

class TaskPage : public QWidget {
    Q_OBJECT

public:
    explicit TaskPage(Lab& lab);

    /// Pixels in which nothing has to be scrolled.
    int heightWanted() const;
    /// Leaves empty each cell that was not typed and has none of these symbols. With nothing, it shows all.
    void reveal(const std::optional<QStringList>& symbols);

signals:
    /// The task has more rows or fewer, or has gained or lost its working.
    void shapeChanged();

private:
    QWidget* makeTools();
    void refresh();
    QString statusOf(const SolvedTask& solved) const;
    QString accept(const QString& name, const QString& text);
    void makeQuestion();

    Lab& m_lab;
    QAbstractButton* m_other = nullptr;
    QAbstractButton* m_longer = nullptr;
    QAbstractButton* m_rebuild = nullptr;
    QAbstractButton* m_question = nullptr;
    QAbstractButton* m_unlock = nullptr;
    QAbstractButton* m_clear = nullptr;
    KindBar* m_kinds;
    CellForm* m_form;
    SceneTable m_sceneTable;
    QScrollArea* m_area;
    QLabel* m_status;
    int m_columns = 0;
    std::optional<QStringList> m_revealed;
    std::tuple<int, bool, Language> m_shape; ///< With the rows, and whether the task is about the scene.
};

} // namespace carom
