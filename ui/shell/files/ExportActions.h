#pragma once

#include "ui/shell/ResultTabs.h"
#include "ui/shell/files/SceneSaver.h"

#include <QCoreApplication>

namespace carom {

/// The commands that write something other than the scene.
struct ExportActions {
    Q_DECLARE_TR_FUNCTIONS(carom::ExportActions)

public:
    ExportActions(Lab& lab, SceneSaver& saver, Translation& translation, const ResultTabs& results, QWidget* window);

    QAction* labReport;
    QAction* worksheet;
    QAction* classResults;
    QMenu* menu;
};

} // namespace carom
