#pragma once

// MainWindow joins the views to one Lab. Workspace says where they stand, with the ToolRow, the StatusLine, the
// SidePanel, the ResultTabs and the BottomRow; the menus come from the Actions classes. files/ opens, saves, recovers
// and exports. presenting/ adapts the window to a projector, a remote and a finger. classroom/ has the dialogs for
// students' names, handing in, worksheets and the class's results.

#include "core/model/FileWatcher.h"
#include "core/model/Lab.h"
#include "core/model/Settings.h"
#include "ui/arena/ArenaView.h"
#include "ui/arena/NoticeBar.h"
#include "ui/editors/EditActions.h"
#include "ui/lesson/LessonActions.h"
#include "ui/playback/ClockActions.h"
#include "ui/shell/BottomRow.h"
#include "ui/shell/GalleryActions.h"
#include "ui/shell/ResultTabs.h"
#include "ui/shell/StatusLine.h"
#include "ui/shell/ViewActions.h"
#include "ui/shell/files/ExportActions.h"
#include "ui/shell/files/FileMenu.h"
#include "ui/shell/presenting/Presentation.h"
#include "ui/shell/presenting/Remote.h"
#include "ui/task/TaskWorkingPanel.h"

#include <QMainWindow>

namespace carom {

/// Puts together the views and the commands of one lab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Lab& lab, Settings& settings, Translation& translation);
    ~MainWindow() override;

    void welcome() { m_notices->welcome(); }
    SceneOpener& opener() { return m_opener; }
    Presentation& presentation() { return m_presentation; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    BottomRow* makeBottomRow();
    void addMenus(Translation& translation);
    QMenu* makeLanguageMenu(Translation& translation);
    void showTitle();
    void offerReload();

    Lab& m_lab;
    Settings& m_settings;
    ArenaView* m_arena;
    NoticeBar* m_notices;
    StatusLine* m_status;
    QAction* m_working;
    SolutionPanel* m_workingPanel;
    TaskWorkingPanel* m_taskWorking;
    ResultTabs* m_results;
    QObject* m_keyRouter = nullptr;
    ClockActions m_clock;
    EditActions m_edit;
    ViewActions m_view;
    Recovery m_recovery;
    SceneSaver m_saver;
    SceneOpener m_opener;
    FileWatcher m_watcher;
    ExportActions m_exports;
    FileMenu m_files;
    GalleryActions m_galleryActions;
    LessonActions m_lesson;
    Presentation m_presentation;
    Remote m_remote;
};

} // namespace carom
