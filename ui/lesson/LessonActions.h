#pragma once

#include "core/model/Lab.h"

#include <QAction>
#include <QCoreApplication>

namespace carom {

/// The commands that lead through a lesson.
struct LessonActions {
    Q_DECLARE_TR_FUNCTIONS(carom::LessonActions)

public:
    /// `isSameStudent` asks, since a restart is how the next student begins.
    LessonActions(Lab& lab, QWidget* window, QAction* toNextLesson, const std::function<bool()>& isSameStudent);

    QAction* next;
    QAction* previous;
    QAction* restore;
    QAction* run;   ///< Checked while the lesson is active.
    QAction* hands; ///< Checked while the class answers by a show of hands.
    QAction* edit;
    QAction* nextLesson; ///< Takes the place of `next` at the end, if it is enabled.
};

} // namespace carom
