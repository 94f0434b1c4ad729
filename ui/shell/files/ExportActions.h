#pragma once

#include "ui/print/PictureFiles.h"
#include "ui/shell/ResultTabs.h"
#include "ui/shell/files/SceneSaver.h"

namespace carom {

/// The commands that write something other than the scene.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Lab& lab, SceneSaver& saver, Translation& translation, const ResultTabs& results, QWidget* window);

    QAction* worksheet() const { return m_worksheet; }
    QAction* classResults() const { return m_classResults; }
    QMenu* menu() const { return m_menu; }

private:
    Picture arena() const;
    Picture charts() const;
    void save(const Picture& picture);
    void saveTable(bool samples);
    void saveWorksheet();

    Lab& m_lab;
    SceneSaver& m_saver;
    Translation& m_translation;
    const ResultTabs& m_results;
    QWidget* m_window;
    QAction* m_worksheet;
    QAction* m_classResults;
    QMenu* m_menu;
};

} // namespace carom
