#pragma once

#include "core/model/Lab.h"
#include "ui/trials/TrialsPage.h"

#include <QLabel>
#include <QTabWidget>

namespace carom {

/// The charts and the table. Going to a collision brings up the table, and playing on goes back to what was there.
/// While a class predicts, a curtain hides them all.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultTabs(Lab& lab);

    Page page() const { return static_cast<Page>(currentIndex()); }
    /// Whether the present page is of no use in a narrow place.
    bool needsWidth() const { return page() == Page::Table || page() >= Page::Gas; }
    /// The commands of the trials' page, for a menu.
    const QList<QAction*>& studyCommands() const { return m_trials->commands(); }

protected:
    bool event(QEvent* event) override;

private:
    void addPage(Lab& lab, Page page, Text title);
    void showPage(Page page) { setCurrentIndex(placeOf(page)); }
    static int placeOf(Page page) { return static_cast<int>(page); }
    void addTrialsPage(Lab& lab);
    void fitTitles();
    void followLesson(const LessonRun& run);

    QWidget* m_displaced = nullptr;
    QLabel* m_curtain;
    TrialsPage* m_trials;
    bool m_hasPointedToTrials = false;
    BallIndex m_ballCount = 0; ///< Before the last edit.
};

} // namespace carom
