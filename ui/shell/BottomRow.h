#pragma once

#include "core/model/Lab.h"
#include "ui/lesson/LessonActions.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace carom {

/// The lowest row of the window, which can be reached on a board. A lesson's buttons have its two ends, so that they
/// never move. In a presentation it also holds the clock, and the buttons that stand in for the menu bar.
class BottomRow : public QWidget {
    Q_OBJECT

public:
    struct PresenterActions {
        QList<QAction*> spare; ///< They give way to a lesson's buttons.
        QList<QAction*> needed;
    };

    BottomRow(const Lab& lab, const LessonActions& lesson, const PresenterActions& presenter, QWidget* student);

    /// `clock` is null except in a presentation.
    void arrange(QWidget* clock);

private:
    const Lab& m_lab;
    QWidget* m_student;
    QToolButton* m_hands = nullptr;
    QBoxLayout* m_middle;
    QToolButton* m_previous;
    QToolButton* m_restore;
    QToolButton* m_next;
    QToolButton* m_nextLesson;
    QList<QWidget*> m_spare;
    QList<QWidget*> m_needed;
};

} // namespace carom
