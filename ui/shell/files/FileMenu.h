#pragma once

#include "ui/shell/files/SceneOpener.h"

#include <QAction>

class QMenu;

namespace carom {

/// The File menu and its commands. None of them loses unsaved work without asking.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(Lab& lab, Settings& settings, SceneOpener& opener, SceneSaver& saver, QWidget* window);

    QMenu* menu() const { return m_menu; }
    /// Puts that menu after the commands that save.
    void addExports(QMenu* exports);

    QAction* newAction() const { return m_new; }
    QAction* pasteAction() const { return m_paste; }

private:
    void offerSetUps(Lab& lab, QWidget* window);
    void listRecentFiles(QMenu& menu);

    Settings& m_settings;
    SceneOpener& m_opener;
    SceneSaver& m_saver;
    QMenu* m_menu;
    QAction* m_new;
    QAction* m_paste;
};

} // namespace carom
