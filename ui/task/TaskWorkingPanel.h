#pragma once

#include "core/model/Lab.h"
#include "core/text/working/WorkedSolution.h"

#include <QWidget>

class QAbstractButton;
class QScrollArea;

namespace carom {

class SolutionSheet;

/// The working of the document's task, whole or line by line.
class TaskWorkingPanel : public QWidget {
    Q_OBJECT

public:
    explicit TaskWorkingPanel(Lab& lab);

    /// Shows so many lines more, or fewer. False unless it goes step by step, and has such a line.
    bool reveal(int lines);

    QSize sizeHint() const override;

signals:
    /// The symbols whose values may be seen; nothing if all may. Nothing else may tell where a working leads that goes
    /// step by step, or what a later question asks for.
    void revealed(const std::optional<QStringList>& symbols);

private:
    void refresh();
    void hideStartValues(bool hides);
    void showLines();
    void copy();

    Lab& m_lab;
    SolutionSheet* m_sheet;
    QScrollArea* m_area;
    QAbstractButton* m_stepwise;
    QAbstractButton* m_copy;
    QAbstractButton* m_derives;
    QAbstractButton* m_next;
    Task m_task;
    WorkedSolution m_working;
    bool m_hidesStartValues = false;
    int m_revealed = 0; ///< Lines after the givens and the sought.
};

} // namespace carom
