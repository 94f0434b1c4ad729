#pragma once

#include "ui/shell/FileActions.h"

namespace carom {

/// The commands that write something other than the scene.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Lab& lab, const FileActions& files, Translation& translation, QWidget* window);

    QAction* worksheet() const { return m_worksheet; }

private:
    void saveWorksheet();

    Lab& m_lab;
    const FileActions& m_files;
    Translation& m_translation;
    QWidget* m_window;
    QAction* m_worksheet;
};

} // namespace carom
