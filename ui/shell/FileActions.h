#pragma once

#include "core/model/Lab.h"
#include "core/model/Settings.h"

#include <QAction>

class QMenu;

namespace carom {

/// New, open, save and the examples. None of them loses unsaved work without asking.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Lab& lab, Settings& settings, QWidget* window);

    QMenu* menu() const { return m_menu; }
    const QList<QAction*>& examples() const { return m_examples; }

    QAction* lessons() const { return m_lessons; }
    /// Where file dialogs start.
    QString folder() const;

    bool openLesson(const QString& id);
    /// A bad file gets a message, and leaves the open scene as it was.
    bool open(const QString& path);
    /// Asks about unsaved work; false if the user wants to go on with it.
    bool mayDiscard();

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void chooseAndOpen();
    void listRecentFiles(QMenu& menu);

    Lab& m_lab;
    Settings& m_settings;
    QWidget* m_window;
    QMenu* m_menu;
    QAction* m_lessons;
    QList<QAction*> m_examples;
};

} // namespace carom
