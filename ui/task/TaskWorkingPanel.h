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
    /// While the working goes step by step, nothing else may tell where it leads.
    void withholdingChanged(bool withholds);

private:
    void refresh();
    void withhold(bool withholds);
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
    bool m_withholds = false;
    int m_revealed = 0; ///< Lines after the givens and the sought.
};

} // namespace carom
