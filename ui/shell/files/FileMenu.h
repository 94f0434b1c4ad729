#pragma once

#include "ui/shell/files/SceneOpener.h"

#include <QAction>
#include <QCoreApplication>

class QMenu;

namespace carom {

/// The File menu and its commands. None of them loses unsaved work without asking.
struct FileMenu {
    Q_DECLARE_TR_FUNCTIONS(carom::FileMenu)

public:
    FileMenu(Lab& lab, const Settings& settings, SceneOpener& opener, SceneSaver& saver, QMenu* exports,
             QWidget* window);

    QMenu* menu;
    QAction* newSetUp;
};

} // namespace carom
