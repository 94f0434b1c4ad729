#pragma once

#include "core/model/Lab.h"
#include "ui/task/TaskPage.h"
#include "ui/trials/TrialsPage.h"
#include "ui/widgets/FittingTabBar.h"

#include <QTabWidget>
#include <QToolButton>

namespace carom {

/// The charts and the table. Going to a collision brings up the table, and playing on goes back to what was there.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    ResultTabs(Lab& lab, QAction* working);

    Page page() const { return static_cast<Page>(currentIndex()); }
    /// The commands of the trials' page, for a menu.
    const QList<QAction*>& studyCommands() const { return m_trials->commands(); }

    TaskPage& taskPage() const { return *m_task; }

private:
    void addPage(Page page, QWidget* content, Text title);
    void showPage(Page page) { setCurrentIndex(placeOf(page)); }
    static int placeOf(Page page) { return static_cast<int>(page); }
    /// The gas has a tab only where there is one whose speeds can be shown.
    void offerPagesFor(const Playback& playback);
    void addTrialsPage(Lab& lab);
    void fitTitles();
    void followLesson(const Lab& lab);

    bool m_tableCameUp = false; ///< By itself, in place of the first page.
    FittingTabBar* m_titles;
    TrialsPage* m_trials;
    TaskPage* m_task;
    bool m_hasPointedToTrials = false;
    BallIndex m_ballCount = 0; ///< Before the last edit.
};

} // namespace carom
