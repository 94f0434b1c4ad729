#pragma once

#include "ui/editors/EditActions.h"
#include "ui/lesson/LessonActions.h"
#include "ui/results/TotalsBox.h"

#include <QTabWidget>
#include <QWidget>

namespace carom {

/// The editors and the list of collisions in tabs, over the totals.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Lab& lab, const EditActions& actions, const LessonActions& lessonActions);
    /// Without the editors, it shows only the lesson or else the key numbers.
    void setEditing(bool editing);
    QSize sizeHint() const override;

private:
    static QWidget* makeBallsPage(Lab& lab, const EditActions& actions);

    void choosePages();

    Lab& m_lab;
    QTabWidget* m_tabs;
    QWidget* m_lessonPage;
    QWidget* m_numbers;
    TotalsBox* m_totals;
    bool m_editing = true;
};

} // namespace carom
